//===--- Rule.h - What all tables of rules share ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_RULE_H
#define LOGTIDY_POLICY_RULE_H

#include "policy/Confidence.h"
#include "solver/Program.h"

namespace clang::tidy::logtidy {

enum class Truth : uint8_t { No, Unknown, Yes };

/// One answer, with the place that shows it and what to call the thing there.
struct Fact {
  Truth Is = Truth::No;
  Location Where;
  std::string Subject;

  bool yes() const { return Is == Truth::Yes; }
  bool no() const { return Is == Truth::No; }
  bool unknown() const { return Is == Truth::Unknown; }
};

/// What must be shown for a finding.
enum class Requirement : uint8_t {
  // Of a repeat.
  IsLog,
  Hot,
  TextRepeats,
  GoesOn,
  Unlimited,
  Standing,
  /// A run shows the repeat, which settles all from Hot to Unlimited.
  Seen,

  // Of a value that is out of scope.
  LacksValue,
  Feasible,
  Misleads,

  // Of a once-guard.
  IsGuard,
  Fails,

  // Of start-up noise.
  IsRoutine,
  IsNoise,
  AtStartUp
};

/// As `explain` and the manual call it.
llvm::StringRef nameOf(Requirement Condition);

/// What a row of a table says.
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

  /// Whether it decides in place of \p Earlier, which may be null. The first
  /// veto decides, else the first doubt, else the last support.
  bool overrules(const Rule *Earlier) const;
  /// The outcome if it decides.
  Confidence outcome() const;
  /// Its sentence about \p Subject, at \p Log unless that has a place.
  LocatedNote describe(const Fact &Subject, const Location &Log) const;

  llvm::StringLiteral Id;
  Requirement Condition;
  Effect Does;
  llvm::StringLiteral Sentence;
};

/// A row, with the test by which it reads the \p Facts of a site.
template <typename Facts> struct RuleOver : Rule {
  /// The fact whose place is shown, and whose subject fills the sentence.
  Fact Facts::*About;
  bool (*Holds)(const Facts &);
};

#define LOGTIDY_RULE(Facts, Id, Condition, Effect, About, Sentence, Test)      \
  {{Id, Requirement::Condition, Rule::Effect, Sentence},                       \
   &Facts::About,                                                              \
   [](const Facts &F) -> bool { return Test; }}

/// A rule that holds for a site.
struct Reason {
  const Rule *Applied = nullptr;
  LocatedNote Says;
};

/// All the rules of one check that hold for a site, in their table's order.
struct Judgement {
  /// Null if there are no reasons.
  const Reason *decisive() const;
  Confidence outcome() const;

  Location Log;
  std::vector<Reason> Reasons;
};

template <typename Facts>
Judgement judgeBy(llvm::ArrayRef<RuleOver<Facts>> Table, const Facts &F) {
  Judgement Result{F.Log.Where, {}};
  for (const RuleOver<Facts> &Row : Table)
    if (Row.Holds(F))
      Result.Reasons.push_back({&Row, Row.describe(F.*Row.About, Result.Log)});
  return Result;
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_RULE_H
