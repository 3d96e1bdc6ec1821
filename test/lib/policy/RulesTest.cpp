//===--- RulesTest.cpp - The rules for repeats, on facts alone ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Assessment.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"
#include <random>

namespace clang::tidy::logtidy {
namespace {

constexpr Truth Yes = Truth::Yes;
constexpr Truth Unknown = Truth::Unknown;

/// A constant warning in a loop, under a test that cannot change.
RepeatFacts plainRepeat() {
  RepeatFacts F;
  F.Severity = Level::Warning;
  F.Hot.Is = F.HasTest.Is = Yes;
  return F;
}

/// One change to that repeat, and the rule that must then decide.
struct Case {
  llvm::StringRef Id;
  Confidence Outcome;
  void (*Change)(RepeatFacts &);
};

constexpr Confidence Silent = Confidence::Silent;
constexpr Confidence Low = Confidence::Low;
constexpr Confidence High = Confidence::High;
constexpr Confidence Observed = Confidence::Observed;

// clang-format off
constexpr Case Cases[] = {
  {"fixed-condition", High, [](auto &) {}},
  {"plumbing", Silent, [](auto &F) { F.Exempt = Exemption::Plumbing; }},
  {"compile-error", Silent, [](auto &F) { F.Exempt = Exemption::CompileError; }},
  {"tracing", Silent, [](auto &F) { F.Severity = Level::Debug; }},
  {"fixed-condition", High, [](auto &F) { F.Severity = Level::Debug; F.Says = SaysLostCapability; }},
  {"layout", Silent, [](auto &F) { F.Says = IsLayout; }},
  {"printer", Silent, [](auto &F) { F.Roles = IsPrinter; F.Severity = Level::Info; }},
  {"fixed-condition", High, [](auto &F) { F.Roles = IsPrinter; }},
  {"program-output", Silent, [](auto &F) { F.IsOnStdout = true; F.Severity = Level::Info; F.Hot.Is = Unknown; }},
  {"maybe-output", Low, [](auto &F) { F.IsOnStdout = true; F.Severity = Level::Info; }},
  {"unreachable", Silent, [](auto &F) { F.Exempt = Exemption::Unreachable; }},
  {"cold", Silent, [](auto &F) { F.Roles = IsCold; }},
  {"not-hot", Silent, [](auto &F) { F.Hot = {}; }},
  {"outside-caller", Low, [](auto &F) { F.Hot.Is = Unknown; }},
  {"dispatch", Low, [](auto &F) { F.LookedUp.Is = F.UniformPasses.Is = Yes; }},
  {"remote", Low, [](auto &F) { F.ChangingCalls = 2; F.UniformPasses.Is = Yes; }},
  {"uniform-passes", High, [](auto &F) { F.ChangingCalls = 1; F.UniformPasses.Is = F.TestChanges.Is = Yes; }},
  {"varying-argument", Silent, [](auto &F) { F.TextVaries.Is = Yes; }},
  {"unknown-argument", Low, [](auto &F) { F.TextVaries.Is = Unknown; }},
  {"ends-program", Silent, [](auto &F) { F.EndsProgram.Is = Yes; }},
  {"caller-stops", Silent, [](auto &F) { F.Stops.Is = Yes; }},
  {"fixed-condition", High, [](auto &F) { F.Stops.Is = Yes; F.Roles = IsPredicate; F.Says = SaysLostCapability; }},
  {"unknown-result", Low, [](auto &F) { F.Stops.Is = Unknown; }},
  {"unknown-caller", Low, [](auto &F) { F.UnsureCall.Is = Yes; }},
  {"reported-failure", Low, [](auto &F) { F.ReturnsFailure.Is = Yes; }},
  {"reported-failure", Low, [](auto &F) { F.ReturnsFailure.Is = Unknown; F.IsPassedUp = true; }},
  {"fixed-condition", High, [](auto &F) { F.ReturnsFailure.Is = Unknown; F.IsPassedUp = true; F.Roles = IsPredicate; }},
  {"guarded", Silent, [](auto &F) { F.Limited.Is = Yes; }},
  {"opt-in", Silent, [](auto &F) { F.OptIn.Is = Yes; }},
  {"maybe-guarded", Low, [](auto &F) { F.Limited.Is = Unknown; }},
  {"event", Silent, [](auto &F) { F.Says = SaysEvent; }},
  {"flood", High, [](auto &F) { F.Says = SaysEvent; F.IsPoll = true; F.TestChanges.Is = Yes; }},
  {"error-report", Silent, [](auto &F) { F.TestChanges.Is = F.ReturnsFailure.Is = Yes; }},
  {"counted", Silent, [](auto &F) { F.TestChanges.Is = Yes; F.IsCounted = true; }},
  {"no-evidence", Silent, [](auto &F) { F.Hot.Is = Unknown; F.Severity = Level::Info; }},
  {"changing-test", Low, [](auto &F) { F.TestChanges.Is = Yes; F.Says = SaysLostCapability; }},
  {"data-test", Low, [](auto &F) { F.TestsData.Is = F.UniformPasses.Is = Yes; F.Depth = 1; F.Severity = Level::Error; }},
  {"uniform-passes", High, [](auto &F) { F.TestsData.Is = F.UniformPasses.Is = Yes; F.Depth = 1; }},
  {"changing-path", Low, [](auto &F) { F.PathChanges.Is = Yes; }},
  {"early-exit", Low, [](auto &F) { F.CallerMayLeave.Is = Yes; F.Depth = 3; }},
  {"fixed-condition", High, [](auto &F) { F.CallerMayLeave.Is = Yes; F.Depth = 2; }},
  {"distant-loop", Low, [](auto &F) { F.Depth = 4; }},
  {"distant-loop", Low, [](auto &F) { F.UniformPasses.Is = Yes; F.Depth = 3; F.Severity = Level::Error; }},
  {"uniform-passes", High, [](auto &F) { F.UniformPasses.Is = Yes; F.Depth = 3; }},
  {"data-test", Low, [](auto &F) { F.UniformPasses.Is = F.TestsData.Is = Yes; F.Depth = 3; }},
  {"precondition", Low, [](auto &F) { F.IsPrecondition = true; }},
  {"precondition", Low, [](auto &F) { F.Severity = Level::Error; }},
  {"fixed-condition", High, [](auto &F) { F.Severity = Level::Error; F.Says = SaysLostCapability; }},
  {"fixed-condition", High, [](auto &F) { F.TestsArguments = true; }},
  {"per-record", Low, [](auto &F) { F.HasTest = {}; F.FetchesRecords.Is = Yes; }},
  {"stub", Low, [](auto &F) { F.HasTest.Is = Truth::No; F.ReturnsFailure.Is = Truth::Unknown; }},
  {"stub", Low, [](auto &F) { F.HasTest.Is = Truth::No; F.Roles = IsVirtualStub; F.Says = SaysLostCapability; }},
  {"per-call", Low, [](auto &F) { F.Depth = 1; F.Severity = Level::Info; }},
  {"per-call", Low, [](auto &F) { F.HasTest.Is = Truth::No; F.Depth = 1; F.Severity = Level::Info; }},
  {"set-up", Low, [](auto &F) { F.IsInSetUp.Is = Yes; F.Severity = Level::Info; }},
  {"per-item", Low, [](auto &F) { F.TextChanges.Is = Yes; F.Severity = Level::Info; }},
  {"short-loop", Low, [](auto &F) { F.GoesOverList.Is = Yes; F.Severity = Level::Info; }},
  {"fixed-condition", High, [](auto &F) { F.GoesOverList.Is = Yes; }},
  {"version-1", High, [](auto &F) { F.IsFromVersion1 = true; F.TestChanges.Is = Yes; F.Says = SaysLostCapability; }},
  {"observed", Observed, [](auto &F) { F.Seen.Is = F.TextVaries.Is = F.Stops.Is = Yes; F.Hot = {}; }},
  {"tracing", Silent, [](auto &F) { F.Seen.Is = Yes; F.Severity = Level::Debug; }},
  {"layout", Silent, [](auto &F) { F.Seen.Is = Yes; F.Says = IsLayout; }},
  {"ineffective-guard", Observed, [](auto &F) { F.Seen.Is = F.Limited.Is = Yes; }},
  {"several-sites", Observed, [](auto &F) { F.Seen.Is = F.Rival.Is = Yes; }},
  {"fixed-condition", High, [](auto &F) { F.Rival.Is = Yes; }},
  {"observed-error", Observed, [](auto &F) { F.Seen.Is = Yes; F.Severity = Level::Error; }},
  {"observed", Observed, [](auto &F) { F.Seen.Is = Yes; F.Severity = Level::Error; F.Says = SaysAdvice; }},
  {"observed-event", Observed, [](auto &F) { F.Seen.Is = Yes; F.Says = SaysEvent; }},
  {"observed-output", Observed, [](auto &F) { F.Seen.Is = Yes; F.IsOnStdout = true; F.Severity = Level::Info; F.Hot = {}; }},
};
// clang-format on

TEST(Rules, EachDecidesItsCase) {
  for (const Case &C : Cases) {
    RepeatFacts F = plainRepeat();
    C.Change(F);
    const Assessment A(F);
    EXPECT_EQ(A.Decisive->Id.str(), C.Id.str());
    EXPECT_EQ(A.Outcome, C.Outcome) << C.Id.str();
  }
}

TEST(Rules, EachVetoAndDoubtHasACaseAndItsOwnId) {
  llvm::StringSet<> Ids;
  for (const Rule &R : repeatRules()) {
    EXPECT_TRUE(Ids.insert(R.Id).second) << R.Id.str();
    EXPECT_TRUE(
        R.Does > Rule::Doubt ||
        llvm::any_of(Cases, [&](const Case &C) { return C.Id == R.Id; }))
        << R.Id.str();
  }
}

TEST(Rules, WordingAndAGuardedSiblingRaiseTheRank) {
  RepeatFacts F = plainRepeat();
  F.TestChanges.Is = Yes;
  const int Bare = Assessment(F).Rank;
  F.Says = SaysLostCapability;
  const int Worded = Assessment(F).Rank;
  F.GuardedSibling.Is = Yes;
  EXPECT_LT(Bare, Worded);
  EXPECT_LT(Worded, Assessment(F).Rank);
}

TEST(Rules, ASentenceNamesItsSubjectAndItsPlace) {
  RepeatFacts F = plainRepeat();
  F.TextVaries = {Unknown, {"a.c", 7, 3}, "'size'"};
  const Assessment A(F);
  EXPECT_EQ(A.describe(*A.Decisive).Text, "'size' may take many values");
  EXPECT_EQ(A.describe(*A.Decisive).Where.Line, 7U);
}

/// Unknown is not evidence, in any mix of the cases.
TEST(Rules, HighNeedsSupportForEveryCondition) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must recur.
  std::mt19937 Random(1);
  unsigned Highs = 0;
  for (unsigned Run = 0; Run < 20000; ++Run) {
    RepeatFacts F = plainRepeat();
    for (unsigned Changes = Random() % 4; Changes > 0; --Changes)
      Cases[Random() % std::size(Cases)].Change(F);
    const Assessment A(F);
    if (A.Outcome != High)
      continue;
    ++Highs;
    for (const Fact *Known : {&F.Hot, &F.TextVaries, &F.Stops, &F.Limited})
      ASSERT_FALSE(Known->unknown());
    for (const Requirement Condition : llvm::drop_begin(AllRequirements))
      ASSERT_TRUE(llvm::any_of(A.Rules, [&](const Rule *R) {
        return R->Condition == Condition && R->Does == Rule::Support;
      })) << nameOf(Condition).str();
  }
  EXPECT_GT(Highs, 1000U);
}

} // namespace
} // namespace clang::tidy::logtidy
