//===--- ScopeRules.cpp - The rules for values out of scope ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/ScopeRules.h"

namespace clang::tidy::logtidy {

using Placeholder = ScopeFacts::Placeholder;

static bool holds(const ScopeFacts &F, Placeholder Value) {
  return F.Lacks == Lack::Placeholder && F.Holds == Value;
}

/// Whether a reader would take the placeholder for the result of the work.
static bool looksLikeResult(const ScopeFacts &F) {
  if (F.Holds == Placeholder::EmptyText)
    return F.IsLabelled && !F.IsPiecedTogether;
  return F.Holds == Placeholder::Sentinel || F.IsLabelled || F.IsFloating ||
         F.SaysMeasurement;
}

/// A plain zero is often the true value of a case that the program tells apart.
static bool mayShowState(const ScopeFacts &F) {
  return F.Severity <= Level::Debug ||
         (F.Holds != Placeholder::Sentinel && !F.IsFloating &&
          !F.IsSkippedByFlag && !F.SaysMeasurement);
}

#define RULE(...) LOGTIDY_RULE(ScopeFacts, __VA_ARGS__)

// clang-format off
static constexpr RuleOver<ScopeFacts> Table[] = {
RULE("work-limit", LacksValue, Veto, Log,
     "the search reached its work limit before it found a path that lacks a value",
     F.Lacks == Lack::None && F.RanOutOfWork),
RULE("has-values", LacksValue, Veto, Log,
     "no path was found on which a value that it prints is missing",
     F.Lacks == Lack::None && !F.RanOutOfWork),
RULE("always-discarded", LacksValue, Veto, AlwaysDiscarded,
     "its macro discards {} in every build",
     F.AlwaysDiscarded.yes()),
RULE("unassigned", LacksValue, Support, Value,
     "a path reaches it on which {} was never set",
     F.Lacks == Lack::Unassigned),
RULE("placeholder", LacksValue, Support, Value,
     "a path reaches it on which {} still holds 0, -1, NaN or nothing",
     F.Lacks == Lack::Placeholder),
RULE("null", LacksValue, Support, Value,
     "it reads through {} where the function has found or made that null",
     F.Lacks == Lack::Null),
RULE("past-end", LacksValue, Support, Value,
     "it reads through {} where the function has found or put that at the end",
     F.Lacks == Lack::PastEnd),
RULE("no-element", LacksValue, Support, Value,
     "it reads an element of {} where the function has found or left that empty",
     F.Lacks == Lack::NoElement),
RULE("tested-late", LacksValue, Support, LateTest,
     "the next statement tests whether {} can be read",
     F.LateTest.yes()),
RULE("shadowed", LacksValue, Support, Value,
     "an inner declaration took the value that was meant for {}",
     F.Lacks == Lack::Shadowed),
RULE("dangling", LacksValue, Support, Value,
     "{} points into storage that has ended",
     F.Lacks == Lack::Dangling),
RULE("undeclared", LacksValue, Support, Value,
     "{} is not declared there, in some build that compiles the log",
     F.Lacks == Lack::Undeclared),

RULE("unread-test", Feasible, Doubt, UnreadTest,
     "{} may rule that path out, in a way that cannot be seen",
     F.UnreadTest.yes()),
RULE("disabled-assertion", Feasible, Doubt, Assertion,
     "an assertion on {}, which this build compiles out, may rule that path out",
     F.Assertion.yes()),
RULE("trusted-pointer", Feasible, Doubt, TrustingRead,
     "this reads through the pointer too, so its test may be only a habit",
     F.TrustingRead.yes()),
RULE("missed-default", Feasible, Doubt, MissedDefault,
     "this replaces a null, and callers may see to it that it always can",
     F.MissedDefault.yes()),
RULE("empty-array", Feasible, Doubt, LoopOverElements,
     "the array may be null only when this loop makes no pass",
     F.LoopOverElements.yes()),
RULE("fruitless-search", Feasible, Doubt, FruitlessSearch,
     "this loop may always find what it looks for",
     F.FruitlessSearch.yes()),
RULE("trusted-call", Feasible, Doubt, TrustedCall,
     "the outcome of {} is not tested, so it may be known to pass its own checks",
     F.TrustedCall.yes()),
RULE("earlier-pass", Feasible, Doubt, EarlierPass,
     "an earlier pass of this loop may always set it, in another branch",
     F.EarlierPass.yes()),
RULE("negative-code", Feasible, Doubt, NegativeCode,
     "this test catches the failure, unless a call fails with a positive code",
     F.NegativeCode.yes()),
RULE("lasting-state", Feasible, Doubt, LastingState,
     "{} reads a member or a global, which other code may keep in step with the value",
     F.LastingState.yes()),
RULE("further-test", Feasible, Doubt, FurtherTest,
     "it is behind {} too, which may not hold on that path",
     F.FurtherTest.yes() && (F.Severity < Level::Error || F.Lacks == Lack::Null)),
RULE("predefined-macro", Feasible, Doubt, Predefined,
     "the toolchain may define {} in every build that compiles the log",
     F.Predefined.yes()),

RULE("null-text", Misleads, Doubt, Value,
     "the project's logger takes {} for a parameter of its own, in a routine line or through a macro, and may be meant to print null",
     F.Lacks == Lack::Null && F.LoggerMayTakeNull),
RULE("legend", Misleads, Veto, Log,
     "the message says what the placeholder means",
     F.Lacks == Lack::Placeholder && F.HasLegend),
RULE("real-default", Misleads, Veto, Value,
     "{} is a status or a setting, and starts at its default",
     F.Lacks == Lack::Placeholder && (F.IsStatus || F.IsParsed)),
RULE("tally", Misleads, Veto, Value,
     "{} is a tally, for which zero is true",
     holds(F, Placeholder::Zero) && F.SaysTally),
RULE("no-input", Misleads, Veto, NoInput,
     "{} tests whether there is any input, so zero or nothing is true",
     !holds(F, Placeholder::Sentinel) && F.NoInput.yes()),
RULE("stands-for-none", Misleads, Doubt, NoInput,
     "{} tests whether there is any input, so the first value may be meant as 'none'",
     holds(F, Placeholder::Sentinel) && F.NoInput.yes() && !F.SaysMeasurement),
RULE("state-dump", Misleads, Doubt, Value,
     "it may be meant to show {} as it is, set or not",
     F.Lacks == Lack::Placeholder && mayShowState(F)),
RULE("picked-pass", Misleads, Veto, PickedPass,
     "{} picks a pass of a loop, so the first value stands for the first pass, or for none",
     F.PickedPass.yes()),
RULE("no-result", Misleads, Veto, Value,
     "nothing presents {} as the result of the work that was skipped",
     F.Lacks == Lack::Placeholder && !looksLikeResult(F)),
};
// clang-format on

llvm::ArrayRef<RuleOver<ScopeFacts>> scopeRules() { return Table; }

} // namespace clang::tidy::logtidy
