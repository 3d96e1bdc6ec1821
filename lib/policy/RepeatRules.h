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

/// What a user who disagrees with \p Applied can configure. It may be empty.
llvm::StringRef hintFor(const Rule &Applied);

/// An outcome, and the rules that led to it.
struct Assessment {
  explicit Assessment(RepeatFacts Known);

  /// The sentence of \p Applied, at the place that it is about.
  LocatedNote describe(const RepeatRule &Applied) const;

  /// Whether it stays silent, however often a run prints it.
  bool isNoLog() const;

  RepeatFacts Facts;
  Confidence Outcome = Confidence::High;
  /// What the outcome would be with no log.
  Confidence FromCode = Confidence::High;
  /// All that hold, in the order of the table, and the one that decides.
  llvm::SmallVector<const RepeatRule *, 8> Rules;
  const RepeatRule *Decisive = nullptr;
  /// The more evidence, the higher.
  int Rank = 0;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_REPEATRULES_H
