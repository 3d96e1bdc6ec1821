//===--- StartupPolicy.h - Which start-up logs are noise --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_STARTUPPOLICY_H
#define LOGTIDY_POLICY_STARTUPPOLICY_H

#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

/// The message and the witness, if \p Instance, whose text \p C found to be
/// noise, is printed at start-up by default.
std::optional<Verdict> judgeStartup(const Program &P, SiteInstance Instance,
                                    const Claim &C);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_STARTUPPOLICY_H
