//===--- Rules.h - Rules, and the assessments that they give ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_RULES_H
#define LOGTIDY_POLICY_RULES_H

#include "policy/Confidence.h"
#include "policy/RepeatFacts.h"

namespace clang::tidy::logtidy {

/// What must be shown of a repeat.
enum class Requirement : uint8_t {
  IsLog,
  Hot,
  TextRepeats,
  GoesOn,
  Unlimited,
  Standing,
  /// A run shows the repeat, which settles all from Hot to Unlimited.
  Seen
};

/// Those that the code can show.
constexpr Requirement AllRequirements[] = {
    Requirement::IsLog,  Requirement::Hot,       Requirement::TextRepeats,
    Requirement::GoesOn, Requirement::Unlimited, Requirement::Standing};

/// As `explain` and the manual call it.
llvm::StringRef nameOf(Requirement Condition);

/// One row of RepeatRules.def.
struct Rule {
  enum Effect : uint8_t {
    /// It rules a finding out.
    Veto,
    /// It makes a finding `low` at best.
    Doubt,
    /// It shows that its condition holds.
    Support,
    /// It only ranks a finding among the `low` ones.
    Weight,
    /// It puts the fix of an `observed` finding on a note.
    Caveat
  };

  llvm::StringLiteral Id;
  Requirement Condition;
  Effect Does;
  Fact RepeatFacts::*About;
  llvm::StringLiteral Sentence;
  bool (*Holds)(const RepeatFacts &);
};

llvm::ArrayRef<Rule> repeatRules();

/// What a user who disagrees with \p Applied can configure. It may be empty.
llvm::StringRef hintFor(const Rule &Applied);

/// An outcome, and the rules that led to it.
struct Assessment {
  explicit Assessment(RepeatFacts Known);

  /// The sentence of \p Applied, at the place that it is about.
  LocatedNote describe(const Rule &Applied) const;

  /// Whether it stays silent, however often a run prints it.
  bool isNoLog() const;

  RepeatFacts Facts;
  Confidence Outcome = Confidence::High;
  /// What the outcome would be with no log.
  Confidence FromCode = Confidence::High;
  /// All that hold, in the order of the table, and the one that decides.
  llvm::SmallVector<const Rule *, 8> Rules;
  const Rule *Decisive = nullptr;
  /// The more evidence, the higher.
  int Rank = 0;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_RULES_H
