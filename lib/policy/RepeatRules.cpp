//===--- RepeatRules.cpp - The rules for repeats --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/RepeatRules.h"
#include "llvm/ADT/StringSwitch.h"

namespace clang::tidy::logtidy {

/// Even where each pass does the same work, a function behind more changing
/// tests than this is a rare branch.
static constexpr unsigned MaxChangingCalls = 1;

/// How many calls may lie between a site and what repeats it.
static constexpr unsigned NearDepth = 1;
static constexpr unsigned FarDepth = 3;

/// Whether the line presents itself as more than information.
static bool complains(const RepeatFacts &F) {
  return F.Severity >= Level::Warning ||
         F.says(SaysSeverity | SaysLostCapability);
}

static bool hasFixedCondition(const RepeatFacts &F) {
  return F.TestChanges.no() && F.PathChanges.no();
}

/// Textures and video streams have layers too. So the names in a loop's head
/// vouch only for the code close to it.
static bool hasUniformPasses(const RepeatFacts &F) {
  const unsigned Reach = F.Severity >= Level::Error ? NearDepth : NearDepth + 1;
  return F.UniformPasses.yes() && (!F.IsUniformByName || F.Depth <= Reach);
}

/// Each pass does the same work, but a general helper does it on other data.
static bool testsOtherData(const RepeatFacts &F) {
  const bool IsHelper = F.Depth > NearDepth + 1 ||
                        (F.IsUniformByName && F.Severity >= Level::Error);
  return hasUniformPasses(F) && F.TestsData.yes() &&
         !F.says(SaysLostCapability) &&
         (IsHelper || (F.IsOnStdout && !complains(F)));
}

/// Per-layer code gives its results in other ways.
static bool mayBeOutput(const RepeatFacts &F) {
  return F.IsOnStdout && !complains(F) && !hasUniformPasses(F) && !F.IsPoll;
}

/// `return false` and the like are a failure, and no refusal, after an error.
static bool fails(const RepeatFacts &F) {
  return F.ReturnsFailure.yes() ||
         (F.ReturnsFailure.unknown() && F.Severity >= Level::Error);
}

/// With no caller in sight, only the name and the wording can tell a
/// predicate's refusal from a failure.
static bool isPresumedFallback(const RepeatFacts &F) {
  return F.Depth == 0 && F.isIn(IsPredicate) && !fails(F) &&
         F.says(SaysLostCapability);
}

/// Version 1 took every unseen query to change, and knew no loops over layers.
static bool heldInVersion1(const RepeatFacts &F) {
  return F.IsFromVersion1 && F.ChangingCalls <= 1 &&
         (F.says(SaysLostCapability | SaysAdvice) ||
          (F.says(SaysMarker) && F.Severity != Level::Info));
}

/// So the tests that it counted say little about a path in per-layer code.
static bool isRemote(const RepeatFacts &F) {
  return F.ChangingCalls > MaxChangingCalls &&
         !(F.IsFromVersion1 && hasUniformPasses(F));
}

static bool needsFixedCondition(const RepeatFacts &F) {
  return !hasUniformPasses(F) && !F.IsPoll && !heldInVersion1(F);
}

/// Whether nothing in the structure speaks for a standing condition. Such a
/// site is listed for an audit only if it is like those that maintainers guard.
static bool isUnproven(const RepeatFacts &F) {
  return needsFixedCondition(F) && (!hasFixedCondition(F) || F.Hot.unknown());
}

/// Whether it reports an error, and is not plainly the same line, passed over
/// by a loop close by.
static bool isOrdinaryError(const RepeatFacts &F) {
  const bool IsPassedOver =
      F.Hot.yes() && F.TextVaries.no() && F.Stops.no() &&
      (F.Depth <= NearDepth || F.says(SaysLostCapability));
  return F.ReturnsFailure.yes() ||
         (F.Severity >= Level::Error && !IsPassedOver);
}

/// Some libraries send advice through their error macro.
static bool isError(const RepeatFacts &F) {
  return F.EndsProgram.yes() || F.IsPrecondition ||
         ((F.Severity >= Level::Error || F.ReturnsFailure.yes()) &&
          !F.says(SaysAdvice));
}

/// With no caller in sight, only a warning that carries on is worth a look.
static bool isRoutineForOutsider(const RepeatFacts &F) {
  return F.Hot.unknown() && !F.says(SaysLostCapability | SaysAdvice) &&
         (!complains(F) || F.says(SaysFailure) || F.Stops.unknown());
}

llvm::ArrayRef<RepeatRule> repeatRules() {
  static constexpr RepeatRule Table[] = {
#define RULE(...) LOGTIDY_RULE(RepeatFacts, __VA_ARGS__),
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
