//===--- RepeatVerdict.h - The words of a finding of a repeat ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_REPEATVERDICT_H
#define LOGTIDY_POLICY_REPEATVERDICT_H

#include "policy/RepeatPolicy.h"
#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

/// "printed 1,600 times, in 2 distinct forms"
std::string describeCounts(const Observation &Seen);

/// The finding for \p A, which is not silent. \p Remedy says what to do.
Verdict describeRepeat(const Program &P, const RepeatAssessment &A,
                       llvm::StringRef Remedy);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_REPEATVERDICT_H
