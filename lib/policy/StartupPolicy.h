//===--- StartupPolicy.h - When a line is start-up noise --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_STARTUPPOLICY_H
#define LOGTIDY_POLICY_STARTUPPOLICY_H

#include "policy/StartupRules.h"
#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

/// What the whole program adds to \p C, a claim that a text is noise.
struct StartupAssessment {
  Judgement Rules;
  std::optional<Program::CallPath> Path;
};

/// The best for any instantiation of the site. It has no rules if there is
/// none.
StartupAssessment assessStartup(const Program &P, const Claim &C);

std::optional<Verdict> judgeStartup(const Program &P, const Claim &C);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_STARTUPPOLICY_H
