//===--- RepeatFacts.h - What is known about a repeat -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_REPEATFACTS_H
#define LOGTIDY_POLICY_REPEATFACTS_H

#include "policy/Rule.h"

namespace clang::tidy::logtidy {

/// All that the rules for repeats may ask about a site, on its best path. The
/// facts do not judge.
struct RepeatFacts {
  // The statement.
  Level Severity = Level::Unlevelled;
  Exemption Exempt = Exemption::None;
  bool IsOnStdout = false;
  uint16_t Says = 0;
  /// Its place, for a rule that has no better one.
  Fact Log;
  /// The function that holds it, and that one's Role bits.
  Fact Function;
  uint16_t Roles = 0;

  /// It runs again and again. Unknown if its callers are out of sight.
  Fact Hot;
  /// Each pass does the same work: it is in per-layer code or a kernel.
  Fact UniformPasses;
  /// All that makes it per-layer code is the names in a loop's head.
  bool IsUniformByName = false;
  /// How many calls lie between it and what repeats it.
  unsigned Depth = 0;
  /// What repeats it fetches one record, message or request after another.
  Fact FetchesRecords;
  /// That loop goes over a list, and nothing shows that this is long.
  Fact GoesOverList;
  /// Set-up code runs that loop.
  Fact IsInSetUp;

  /// It prints a value that takes many values.
  Fact TextVaries;
  /// It takes few values, but not one.
  Fact TextChanges;
  /// A value or a test is taken not to change, though that cannot be seen.
  Fact Presumption;

  /// After it, execution ends or leaves its function with a failure.
  Fact EndsProgram;
  Fact ReturnsFailure;
  /// Its caller returns a failure in its turn.
  bool IsPassedUp = false;
  /// What repeats it stops once it has printed.
  Fact Stops;

  Fact Limited;
  /// It prints only if the user asks for it.
  Fact OptIn;
  /// Another log of its function is limited.
  Fact GuardedSibling;

  /// It has a test in its own function. An earlier exit is one.
  Fact HasTest;
  Fact TestChanges;
  /// The test reads data or the outcome of an action, and not only settings.
  Fact TestsData;
  /// It reads nothing but arguments that its caller passes.
  bool TestsArguments = false;
  /// A caller can leave before its call, by a test that can change.
  Fact CallerMayLeave;
  /// A test around a call on the way, or the target of one, can change.
  Fact PathChanges;
  unsigned ChangingCalls = 0;
  Fact LookedUp;
  /// A call on the way may be limited, or its caller may stop.
  Fact UnsureCall;
  bool IsPoll = false;
  /// A loop of its own function, and not one over layers, runs it again.
  bool IsInPlainLoop = false;
  bool IsCounted = false;
  bool IsPrecondition = false;
  /// Its function or its path was summarised in version 1.
  bool IsFromVersion1 = false;

  /// The log of a run shows it to repeat.
  Fact Seen;
  /// Those lines fit another site just as well.
  Fact Rival;

  /// Why its function is hot. A site in a loop of its own needs no path.
  std::optional<Program::CallPath> Path;

  bool says(unsigned Kinds) const { return (Says & Kinds) != 0; }
  bool isIn(Role R) const { return (Roles & R) != 0; }
};

/// What \p Site shows by itself. What needs its callers is at its best.
RepeatFacts factsOf(const SiteSummary &Site);

/// What \p P shows of \p Instance, for one source of heat.
RepeatFacts factsOf(const Program &P, SiteInstance Instance, Heat Source);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_REPEATFACTS_H
