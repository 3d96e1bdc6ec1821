//===--- RepeatRules.cpp - The rules for repeats --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/RepeatRules.h"

namespace clang::tidy::logtidy {

static bool saysLoss(const RepeatFacts &F) {
  return F.says(SaysLostCapability);
}

static bool namesEvent(const RepeatFacts &F) {
  return F.says(SaysEvent) && !saysLoss(F);
}

/// Whether the line presents itself as more than information.
static bool complains(const RepeatFacts &F) {
  return F.Severity >= Level::Warning || F.says(SaysSeverity) || saysLoss(F);
}

static bool isPlainOutput(const RepeatFacts &F) {
  return F.IsOnStdout && !complains(F);
}

/// Some libraries send advice through their error macro.
static bool isError(const RepeatFacts &F) {
  return F.EndsProgram.yes() || F.IsPrecondition || F.ReturnsFailure.yes() ||
         (F.Severity >= Level::Error && !F.says(SaysAdvice));
}

/// Whether it tells of a state that the program can live with.
static bool warns(const RepeatFacts &F) {
  return saysLoss(F) || F.says(SaysAdvice) || (complains(F) && !isError(F));
}

/// Whether it reads as progress. On standard error, a test makes a complaint of
/// a line with no level.
static bool isRoutine(const RepeatFacts &F) {
  if (F.HasTest.no())
    return F.IsOnStdout || !warns(F);
  return !warns(F) && (F.IsOnStdout || F.Severity == Level::Info);
}

/// Whether what it returns is a failure, and no refusal for its caller to work
/// around. False and null may be either, and an error code must say so.
static bool fails(const RepeatFacts &F) {
  return !F.ReturnsFailure.no() &&
         (F.Severity >= Level::Error ||
          ((F.IsPassedUp || (F.says(SaysFailure) && !saysLoss(F))) &&
           !F.isIn(IsPredicate)) ||
          (F.ReturnsFailure.yes() && !saysLoss(F)));
}

/// With no caller in sight, only its name and its words show a refusal.
static bool isPresumedFallback(const RepeatFacts &F) {
  return F.Depth == 0 && F.isIn(IsPredicate) && saysLoss(F) && !fails(F);
}

static bool isNear(const RepeatFacts &F) { return F.Depth <= 2; }

/// Textures have layers too, so the names in a loop's head vouch only for the
/// code that is near.
static bool isUniform(const RepeatFacts &F) {
  return F.UniformPasses.yes() && (!F.IsUniformByName || isNear(F));
}

static bool isFixed(const RepeatFacts &F) {
  return F.TestChanges.no() && F.PathChanges.no();
}

/// Version 1 took every unseen query to change, and knew no loops over layers.
static bool heldInVersion1(const RepeatFacts &F) {
  return F.IsFromVersion1 &&
         (F.says(SaysLostCapability | SaysAdvice) ||
          (F.says(SaysMarker) && F.Severity != Level::Info));
}

/// Whether only a fixed condition can show that it is no event.
static bool inPlainLoop(const RepeatFacts &F) {
  return !isUniform(F) && !F.IsPoll && !heldInVersion1(F);
}

/// The more calls lie on the way, the more the line must say for itself: its
/// callers may see to it that its test never holds.
static bool isTooFar(const RepeatFacts &F) {
  if (F.Depth > 3 &&
      (inPlainLoop(F) || F.HasTest.no() || isError(F) || !saysLoss(F)))
    return true;
  if (warns(F) || heldInVersion1(F))
    return false;
  return !isNear(F) || (F.Depth > 1 && F.PathChanges.yes() && F.HasTest.yes());
}

/// Such a site is listed only if it is like those that maintainers guard.
static bool isUnproven(const RepeatFacts &F) {
  return inPlainLoop(F) && (!isFixed(F) || F.Hot.unknown());
}

/// Whether a loop close by plainly goes on, and prints the same line again.
static bool isPassedOver(const RepeatFacts &F) {
  return F.Hot.yes() && F.TextVaries.no() && F.Stops.no() &&
         !F.ReturnsFailure.yes() && !F.IsPrecondition &&
         (F.Depth <= 1 || saysLoss(F));
}

/// Whether it is worth a look with no caller in sight.
static bool standsOut(const RepeatFacts &F) {
  return (F.HasTest.no() || F.TextVaries.no()) &&
         (F.says(SaysLostCapability | SaysAdvice) ||
          (complains(F) && !F.says(SaysFailure) && F.Stops.no()));
}

llvm::ArrayRef<RepeatRule> repeatRules() {
  static constexpr RepeatRule Table[] = {
#define RULE(...) LOGTIDY_RULE(RepeatFacts, __VA_ARGS__),
#include "policy/RepeatRules.def"
#undef RULE
  };
  return Table;
}

} // namespace clang::tidy::logtidy
