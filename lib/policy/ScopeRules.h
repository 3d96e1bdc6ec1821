//===--- ScopeRules.h - The rules for values out of scope -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_SCOPERULES_H
#define LOGTIDY_POLICY_SCOPERULES_H

#include "policy/Rule.h"

namespace clang::tidy::logtidy {

/// How a logged value may be missing.
enum class Lack : uint8_t {
  None,
  Unassigned,
  /// It still holds the placeholder that it was initialised with.
  Placeholder,
  /// A null pointer, or an empty optional.
  Null,
  /// An iterator at the end.
  PastEnd,
  /// An element of an empty container.
  NoElement,
  Shadowed,
  Dangling,
  Undeclared
};

/// All that the rules of `logtidy-out-of-scope` may ask about one value of a
/// log, on a path that lacks it.
struct ScopeFacts {
  Fact Log;
  Level Severity = Level::Unlevelled;
  Lack Lacks = Lack::None;
  Fact Value;
  /// A search ended at its work limit.
  bool RanOutOfWork = false;

  /// The only sign that it can be missing is a test after the log.
  Fact LateTest;
  /// A test that the log stands behind, and that the solver cannot read, is
  /// about what the path depends on.
  Fact UnreadTest;
  /// So is an assertion that this build compiles out.
  Fact Assertion;
  /// The function reads through the pointer here, whatever its test found.
  Fact TrustingRead;
  /// This replaces a null that was found, and the path needs it to be skipped.
  Fact MissedDefault;
  /// The log is in this loop over the elements of what was found null.
  Fact LoopOverElements;
  /// The path needs a loop to end without what it looks for.
  Fact FruitlessSearch;
  /// This call leaves it unset only if a check at its start fails, and its
  /// outcome is not tested.
  Fact TrustedCall;
  /// Another branch of this loop around the log sets it.
  Fact EarlierPass;
  /// The path gets past this test only if a call fails with a positive code.
  Fact NegativeCode;
  /// The finding rests on this test of a member or a global.
  Fact LastingState;
  /// Once the value is missing, this must also hold for the log to run.
  Fact FurtherTest;
  /// It is a text for the project's own logger, as a parameter or in a routine
  /// line.
  bool LoggerMayTakeNull = false;
  /// Its declaration needs a macro of the toolchain, and the log another macro.
  Fact Predefined;
  /// The macro that discards a name discards it in every definition.
  Fact AlwaysDiscarded;

  // The rest is about a placeholder.
  enum class Placeholder : uint8_t { Zero, Sentinel, EmptyText };
  Placeholder Holds = Placeholder::Zero;
  bool IsFloating = false;
  /// One plain flag decides whether it is set.
  bool IsSkippedByFlag = false;
  /// The text in front of it says what it is, as `limit=` does.
  bool IsLabelled = false;
  bool SaysMeasurement = false;
  bool SaysTally = false;
  /// The message says what the placeholder means.
  bool HasLegend = false;
  bool IsStatus = false;
  /// Its real value is read from text, or is pieced together from texts.
  bool IsParsed = false;
  bool IsPiecedTogether = false;
  /// It is set on the passes that this test picks, by what their loop changes.
  Fact PickedPass;
  /// The test that skips it is of an input's size, or an attribute's presence.
  Fact NoInput;
};

llvm::ArrayRef<RuleOver<ScopeFacts>> scopeRules();

inline Judgement judge(const ScopeFacts &F) { return judgeBy(scopeRules(), F); }

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_SCOPERULES_H
