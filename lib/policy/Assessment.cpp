//===--- Assessment.cpp - The rules that hold for a repeat ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Assessment.h"

namespace clang::tidy::logtidy {

Assessment::Assessment(RepeatFacts Known) : Facts(std::move(Known)) {
  const RepeatRule *FromRun = nullptr;
  for (const RepeatRule &Next : repeatRules()) {
    if (!Next.Holds(Facts))
      continue;
    Rules.push_back(&Next);
    if (Next.Condition == Requirement::Seen) {
      FromRun = FromRun ? FromRun : &Next;
      continue;
    }
    Rank += Next.Does <= Rule::Doubt ? -1 : 1;
    if (Next.overrules(Decisive))
      Decisive = &Next;
  }
  // Each condition has a rule for every value of its facts, so one does hold.
  FromCode = Outcome = Decisive->outcome();
  if (FromRun && !isNoLog()) {
    Outcome = Confidence::Observed;
    Decisive = FromRun;
  }
}

bool Assessment::isNoLog() const {
  return Facts.Exempt != Exemption::None ||
         llvm::any_of(Rules, [](const Rule *R) {
           return R->Condition == Requirement::IsLog && R->Does == Rule::Veto;
         });
}

LocatedNote Assessment::describe(const RepeatRule &Applied) const {
  return Applied.describe(Facts.*Applied.About, Facts.Log.Where);
}

} // namespace clang::tidy::logtidy
