//===--- Folding.h - One finding for one convention -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_FOLDING_H
#define LOGTIDY_CLI_RESULTS_FOLDING_H

#include "results/Findings.h"

namespace clang::tidy::logtidy::cli {

/// Where the \p Findings of one check are a convention of the logs in \p Units,
/// gives all but the first low confidence.
void foldConventions(MutableArrayRef<Finding> Findings,
                     ArrayRef<const UnitSummary *> Units);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_FOLDING_H
