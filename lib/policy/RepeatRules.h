//===--- RepeatRules.h - The rules for repeats ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_REPEATRULES_H
#define LOGTIDY_POLICY_REPEATRULES_H

#include "policy/RepeatFacts.h"

namespace clang::tidy::logtidy {

/// What the code can show of a repeat.
constexpr Requirement AllRequirements[] = {
    Requirement::IsLog,  Requirement::Hot,       Requirement::TextRepeats,
    Requirement::GoesOn, Requirement::Unlimited, Requirement::Standing};

/// One row of RepeatRules.def.
using RepeatRule = RuleOver<RepeatFacts>;

llvm::ArrayRef<RepeatRule> repeatRules();

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_REPEATRULES_H
