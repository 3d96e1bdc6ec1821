//===--- GuardRules.h - The rules for once-guards ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_GUARDRULES_H
#define LOGTIDY_POLICY_GUARDRULES_H

#include "policy/Rule.h"

namespace clang::tidy::logtidy {

/// What may be wrong with a once-guard.
enum class GuardFault : uint8_t {
  None,
  NeverSet,
  ResetEachPass,
  /// A constant decides its condition, as in `!Warned || true`.
  Overruled,
  SkipsEffect,
  HidesValues,
  SharesFlag,
  Races
};

/// All that the rules of `logtidy-once-misuse` may ask about one suspicion.
struct GuardFacts {
  Fact Log;
  bool HasGuard = false;
  /// It guards other work than logs too.
  bool GuardsWork = false;
  GuardFault Suspected = GuardFault::None;
  /// The flag or the argument. Unknown if its effect cannot be seen.
  Fact Culprit;

  /// It prints only punctuation, as the separator of a list does.
  bool IsPunctuation = false;
  /// The text says that it will not be printed again.
  bool SaysOnlyOnce = false;
  /// The other message of its flag has a word of substance in common with it.
  Fact SameSubject;
  /// Code other than guards reads the flag, whose name does not speak of logs.
  Fact OtherUse;
  /// A macro that promises no limit tests this variable, which it does not
  /// declare.
  Fact LoggerState;
};

llvm::ArrayRef<RuleOver<GuardFacts>> guardRules();

inline Judgement judge(const GuardFacts &F) { return judgeBy(guardRules(), F); }

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_GUARDRULES_H
