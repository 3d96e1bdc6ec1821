//===--- Observations.h - Keeps observations across edits -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_OBSERVATIONS_H
#define LOGTIDY_SUMMARY_OBSERVATIONS_H

#include "summary/Summary.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang::tidy::logtidy {

/// Gives each site of \p Fresh what a run showed of the same site in \p Stored.
/// A site is the same wherever it has moved to, as long as it keeps its file,
/// its function, its text and its guard. So a fix ends an observation.
void carryObservations(llvm::ArrayRef<const UnitSummary *> Stored,
                       UnitSummary &Fresh);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_OBSERVATIONS_H
