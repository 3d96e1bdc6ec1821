//===--- GuardRules.cpp - The rules for once-guards -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/GuardRules.h"

namespace clang::tidy::logtidy {

static bool hides(const GuardFacts &F) {
  return F.Suspected == GuardFault::HidesValues ||
         F.Suspected == GuardFault::SharesFlag;
}

#define RULE(...) LOGTIDY_RULE(GuardFacts, __VA_ARGS__)

// clang-format off
static constexpr RuleOver<GuardFacts> Table[] = {
RULE("no-guard", IsGuard, Veto, Log,
     "it has no once-guard",
     !F.HasGuard),
RULE("one-time-work", IsGuard, Veto, Log,
     "its guard is for one-time work, of which the log is only a part",
     F.GuardsWork),
RULE("punctuation", IsGuard, Veto, Log,
     "it prints only punctuation, so its flag lays out a list",
     F.IsPunctuation),
RULE("state-flag", IsGuard, Doubt, OtherUse,
     "{} is also read here, so it may be a state of the program, and no guard",
     F.OtherUse.yes()),
RULE("logger-state", IsGuard, Doubt, LoggerState,
     "its macro promises no limit, so {} may be the logger's own state",
     F.LoggerState.yes()),

RULE("sound-guard", Fails, Veto, Log,
     "no fault was found in its guard",
     F.HasGuard && !F.GuardsWork && F.Suspected == GuardFault::None),
RULE("says-once", Fails, Veto, Log,
     "its text says that no more will come, so nothing is hidden",
     hides(F) && F.SaysOnlyOnce),
RULE("same-failure", Fails, Veto, SameSubject,
     "the other message of its flag words the same failure",
     F.SameSubject.yes()),
RULE("unseen-effect", Fails, Veto, Culprit,
     "{} is not seen to change anything that other code reads",
     F.Suspected == GuardFault::SkipsEffect && F.Culprit.unknown()),
RULE("flag-never-set", Fails, Support, Culprit,
     "{} never changes",
     F.Suspected == GuardFault::NeverSet),
RULE("flag-reset", Fails, Support, Culprit,
     "{} starts afresh on every pass",
     F.Suspected == GuardFault::ResetEachPass),
RULE("flag-overruled", Fails, Support, Culprit,
     "a constant decides the test, whatever {} holds",
     F.Suspected == GuardFault::Overruled),
RULE("skipped-effect", Fails, Support, Culprit,
     "the side effect of {} is skipped with the message",
     F.Suspected == GuardFault::SkipsEffect && F.Culprit.yes()),
RULE("hidden-values", Fails, Support, Culprit,
     "{} differs from one message to the next",
     F.Suspected == GuardFault::HidesValues),
RULE("shared-flag", Fails, Support, Culprit,
     "{} also guards another message",
     F.Suspected == GuardFault::SharesFlag),
RULE("racy-flag", Fails, Support, Culprit,
     "several threads test and set {}, which is not atomic",
     F.Suspected == GuardFault::Races),
};
// clang-format on

llvm::ArrayRef<RuleOver<GuardFacts>> guardRules() { return Table; }

} // namespace clang::tidy::logtidy
