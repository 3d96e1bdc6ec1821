//===--- Rules.cpp - Rules, and the assessments that they give ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Rules.h"
#include "llvm/ADT/StringSwitch.h"

namespace clang::tidy::logtidy {

/// Even where each pass does the same work, a function behind more changing
/// tests than this is a rare branch.
static constexpr unsigned MaxChangingCalls = 2;

/// Whether the line presents itself as more than information.
static bool complains(const RepeatFacts &F) {
  return F.Severity >= Level::Warning ||
         F.says(SaysSeverity | SaysLostCapability);
}

/// Per-layer code gives its results in other ways.
static bool mayBeOutput(const RepeatFacts &F) {
  return F.IsOnStdout && !complains(F) && !F.UniformPasses.yes() && !F.IsPoll;
}

static bool hasFixedCondition(const RepeatFacts &F) {
  return F.TestChanges.no() && F.PathChanges.no();
}

/// Version 1 took every unseen query to change, and knew no loops over layers.
static bool heldInVersion1(const RepeatFacts &F) {
  return F.IsFromVersion1 && F.ChangingCalls <= 1 &&
         F.says(SaysLostCapability | SaysAdvice | SaysMarker);
}

static bool needsFixedCondition(const RepeatFacts &F) {
  return !F.UniformPasses.yes() && !F.IsPoll && !heldInVersion1(F);
}

/// Whether a site that no structure speaks for is not even worth an audit.
static bool isOrdinaryReport(const RepeatFacts &F) { return false; }

llvm::ArrayRef<Rule> repeatRules() {
  static constexpr Rule Table[] = {
#define RULE(Id, Condition, Effect, About, Sentence, Test)                     \
  {Id,           Requirement::Condition,                                       \
   Rule::Effect, &RepeatFacts::About,                                          \
   Sentence,     [](const RepeatFacts &F) -> bool { return Test; }},
#include "policy/RepeatRules.def"
  };
  return Table;
}

llvm::StringRef hintFor(const Rule &Applied) {
  return llvm::StringSwitch<llvm::StringRef>(Applied.Id)
#define HINT(Id, Text) .Case(Id, Text)
#include "policy/RepeatRules.def"
      .Default("");
}

llvm::StringRef nameOf(Requirement Condition) {
  static constexpr llvm::StringLiteral Names[] = {
      "is a log", "hot", "text repeats", "goes on", "unlimited", "standing"};
  return Names[static_cast<size_t>(Condition)];
}

Assessment::Assessment(RepeatFacts Known) : Facts(std::move(Known)) {
  for (const Rule &Next : repeatRules()) {
    if (!Next.Holds(Facts))
      continue;
    Rules.push_back(&Next);
    Rank += Next.Does <= Rule::Doubt ? -1 : 1;
    const bool Decides =
        !Decisive || Next.Does < Decisive->Does ||
        (Next.Does == Rule::Support && Decisive->Does == Rule::Support);
    if (Decides)
      Decisive = &Next;
  }
  // Each condition has a rule for every value of its facts, so one does hold.
  if (Decisive->Does != Rule::Support)
    Outcome =
        Decisive->Does == Rule::Veto ? Confidence::Silent : Confidence::Low;
}

LocatedNote Assessment::describe(const Rule &Applied) const {
  const Fact &About = Facts.*Applied.About;
  const auto [Before, After] = Applied.Sentence.split("{}");
  return {About.Where.Line != 0 ? About.Where : Facts.Log.Where,
          Applied.Sentence.contains("{}")
              ? (Before + About.Subject + After).str()
              : Before.str()};
}

} // namespace clang::tidy::logtidy
