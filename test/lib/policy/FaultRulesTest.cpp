//===--- FaultRulesTest.cpp - The other checks' rules ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Checks.h"
#include "policy/GuardRules.h"
#include "policy/Judgements.h"
#include "policy/ScopeRules.h"
#include "policy/StartupRules.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"

namespace clang::tidy::logtidy {

namespace {

constexpr Truth Yes = Truth::Yes;

/// One change to a plain finding, and the rule that must then decide.
template <typename Facts> struct Case {
  llvm::StringRef Id;
  void (*Change)(Facts &);
};

template <typename Facts, size_t Count>
void expectDecisions(llvm::StringRef Check, const Facts &Plain,
                     const Case<Facts> (&Cases)[Count]) {
  for (const Case<Facts> &C : Cases) {
    Facts F = Plain;
    C.Change(F);
    const Judgement J = judge(F);
    ASSERT_TRUE(J.decisive()) << C.Id.str();
    EXPECT_EQ(J.decisive()->Applied->Id.str(), C.Id.str());
    EXPECT_EQ(checkOf(J).str(), Check.str());
  }
  for (const Rule *R : rulesOf(Check))
    EXPECT_TRUE(llvm::any_of(Cases, [&](const Case<Facts> &C) {
      return C.Id == R->Id;
    })) << R->Id.str();
}

TEST(FaultRules, OutOfScope) {
  using Placeholder = ScopeFacts::Placeholder;
  ScopeFacts Plain;
  Plain.Lacks = Lack::Placeholder;
  Plain.IsLabelled = Plain.IsSkippedByFlag = true;
  // clang-format off
  static constexpr Case<ScopeFacts> Cases[] = {
    {"placeholder", [](auto &) {}},
    {"has-values", [](auto &F) { F = {}; }},
    {"work-limit", [](auto &F) { F = {}; F.RanOutOfWork = true; }},
    {"unassigned", [](auto &F) { F.Lacks = Lack::Unassigned; F.HasLegend = true; }},
    {"null", [](auto &F) { F.Lacks = Lack::Null; }},
    {"past-end", [](auto &F) { F.Lacks = Lack::PastEnd; }},
    {"no-element", [](auto &F) { F.Lacks = Lack::NoElement; }},
    {"tested-late", [](auto &F) { F.Lacks = Lack::Null; F.LateTest.Is = Yes; }},
    {"shadowed", [](auto &F) { F.Lacks = Lack::Shadowed; }},
    {"dangling", [](auto &F) { F.Lacks = Lack::Dangling; }},
    {"undeclared", [](auto &F) { F.Lacks = Lack::Undeclared; }},
    {"always-discarded", [](auto &F) { F.Lacks = Lack::Undeclared; F.AlwaysDiscarded.Is = Yes; }},
    {"unread-test", [](auto &F) { F.UnreadTest.Is = Yes; }},
    {"disabled-assertion", [](auto &F) { F.Assertion.Is = Yes; }},
    {"fruitless-search", [](auto &F) { F.FruitlessSearch.Is = Yes; }},
    {"further-test", [](auto &F) { F.FurtherTest.Is = Yes; F.Severity = Level::Error; F.Lacks = Lack::Null; }},
    {"trusted-pointer", [](auto &F) { F.TrustingRead.Is = Yes; }},
    {"missed-default", [](auto &F) { F.MissedDefault.Is = Yes; }},
    {"empty-array", [](auto &F) { F.LoopOverElements.Is = Yes; }},
    {"trusted-call", [](auto &F) { F.TrustedCall.Is = Yes; }},
    {"earlier-pass", [](auto &F) { F.EarlierPass.Is = Yes; }},
    {"negative-code", [](auto &F) { F.NegativeCode.Is = Yes; }},
    {"lasting-state", [](auto &F) { F.LastingState.Is = Yes; }},
    {"null-text", [](auto &F) { F.Lacks = Lack::Null; F.LoggerMayTakeNull = true; }},
    {"further-test", [](auto &F) { F.FurtherTest.Is = Yes; }},
    {"placeholder", [](auto &F) { F.FurtherTest.Is = Yes; F.Severity = Level::Error; }},
    {"state-dump", [](auto &F) { F.Severity = Level::Debug; }},
    {"state-dump", [](auto &F) { F.IsSkippedByFlag = false; }},
    {"placeholder", [](auto &F) { F.IsSkippedByFlag = false; F.SaysMeasurement = true; }},
    {"predefined-macro", [](auto &F) { F.Predefined.Is = Yes; }},
    {"legend", [](auto &F) { F.HasLegend = true; F.UnreadTest.Is = Yes; }},
    {"real-default", [](auto &F) { F.IsParsed = true; }},
    {"tally", [](auto &F) { F.SaysTally = true; }},
    {"no-input", [](auto &F) { F.NoInput.Is = Yes; }},
    {"stands-for-none", [](auto &F) { F.SaysTally = true; F.NoInput.Is = Yes; F.Holds = Placeholder::Sentinel; }},
    {"placeholder", [](auto &F) { F.SaysMeasurement = true; F.NoInput.Is = Yes; F.Holds = Placeholder::Sentinel; }},
    {"picked-pass", [](auto &F) { F.PickedPass.Is = Yes; }},
    {"no-result", [](auto &F) { F.IsLabelled = false; }},
    {"placeholder", [](auto &F) { F.IsLabelled = false; F.IsFloating = true; }},
    {"no-result", [](auto &F) { F.Holds = Placeholder::EmptyText; F.IsPiecedTogether = true; }},
  };
  // clang-format on
  expectDecisions(OutOfScopeName, Plain, Cases);
}

TEST(FaultRules, OnceMisuse) {
  GuardFacts Plain;
  Plain.HasGuard = true;
  Plain.Suspected = GuardFault::SharesFlag;
  Plain.Culprit.Is = Yes;
  // clang-format off
  static constexpr Case<GuardFacts> Cases[] = {
    {"shared-flag", [](auto &) {}},
    {"no-guard", [](auto &F) { F = {}; }},
    {"one-time-work", [](auto &F) { F.GuardsWork = true; }},
    {"punctuation", [](auto &F) { F.IsPunctuation = true; }},
    {"logger-state", [](auto &F) { F.LoggerState.Is = Yes; }},
    {"state-flag", [](auto &F) { F.OtherUse.Is = Yes; }},
    {"sound-guard", [](auto &F) { F.Suspected = GuardFault::None; }},
    {"says-once", [](auto &F) { F.SaysOnlyOnce = true; }},
    {"same-failure", [](auto &F) { F.SameSubject.Is = Yes; }},
    {"flag-never-set", [](auto &F) { F.Suspected = GuardFault::NeverSet; F.SaysOnlyOnce = true; }},
    {"flag-reset", [](auto &F) { F.Suspected = GuardFault::ResetEachPass; }},
    {"flag-overruled", [](auto &F) { F.Suspected = GuardFault::Overruled; }},
    {"skipped-effect", [](auto &F) { F.Suspected = GuardFault::SkipsEffect; }},
    {"unseen-effect", [](auto &F) { F.Suspected = GuardFault::SkipsEffect; F.Culprit.Is = Truth::Unknown; }},
    {"hidden-values", [](auto &F) { F.Suspected = GuardFault::HidesValues; }},
    {"racy-flag", [](auto &F) { F.Suspected = GuardFault::Races; }},
  };
  // clang-format on
  expectDecisions(OnceMisuseName, Plain, Cases);
}

TEST(FaultRules, StartupNoise) {
  StartupFacts Plain;
  Plain.About = Topic::Dump;
  // clang-format off
  static constexpr Case<StartupFacts> Cases[] = {
    {"dump", [](auto &) {}},
    {"not-info", [](auto &F) { F.IsInfo = false; }},
    {"on-failure", [](auto &F) { F.IsOnFailure = true; }},
    {"asked-for", [](auto &F) { F.IsAskedFor = true; }},
    {"info-is-opt-in", [](auto &F) { F.IsMuted = true; }},
    {"no-lower-level", [](auto &F) { F.HasLowerLevel = false; }},
    {"kept", [](auto &F) { F.IsKept = true; }},
    {"essential", [](auto &F) { F.About = Topic::Essential; }},
    {"trouble", [](auto &F) { F.About = Topic::Trouble; }},
    {"result", [](auto &F) { F.About = Topic::Result; }},
    {"in-run", [](auto &F) { F.RunStart.Is = Yes; }},
    {"default", [](auto &F) { F.About = Topic::Default; }},
    {"narration", [](auto &F) { F.About = Topic::Item; }},
    {"not-start-up", [](auto &F) { F.Reached = {}; }},
    {"some-starts", [](auto &F) { F.Reached.Is = Yes; F.IsConditional = true; }},
    {"start-up", [](auto &F) { F.Reached.Is = Yes; }},
  };
  // clang-format on
  expectDecisions(StartupNoiseName, Plain, Cases);
}

TEST(FaultRules, AnIdNamesOneRule) {
  llvm::StringSet<> Ids;
  for (const CheckInfo &Check : allChecks())
    for (const Rule *R : rulesOf(Check.Name))
      EXPECT_TRUE(Ids.insert(R->Id).second) << R->Id.str();
}

TEST(FaultRules, AStoredJudgementLosesOnlyRulesThatAreGone) {
  ScopeFacts F;
  F.Lacks = Lack::Null;
  F.UnreadTest = {Yes, {"a.c", 7, 3}, "'ready(p)'"};
  llvm::json::Value Stored = toJSON(judge(F));
  llvm::json::Path::Root Root;
  Judgement Read;
  ASSERT_TRUE(fromJSON(Stored, Read, Root));
  EXPECT_EQ(Read.outcome(), Confidence::Low);
  EXPECT_EQ(Read.decisive()->Says.Where.Line, 7U);

  (*Stored.getAsObject()->getArray("reasons")->back().getAsObject())["rule"] =
      "gone";
  ASSERT_TRUE(fromJSON(Stored, Read, Root));
  EXPECT_EQ(Read.outcome(), Confidence::High);
}

} // namespace

} // namespace clang::tidy::logtidy
