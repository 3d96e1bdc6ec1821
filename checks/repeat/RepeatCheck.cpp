//===--- RepeatCheck.cpp - Logs that repeat in hot code -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "repeat/RepeatCheck.h"
#include "fixes/GuardFix.h"
#include "fixes/LevelFix.h"
#include "policy/RepeatPolicy.h"

namespace clang::tidy::logtidy {

/// Calls \p Visit on each line of a message, in all its instantiations. Returns
/// false if they disagree about where the lines end.
static bool forEachLine(const MessageInstances &Instances,
                        llvm::function_ref<void(ArrayRef<Line>)> Visit) {
  const auto SitesPerLine = [](const Message *M) {
    return llvm::to_vector(llvm::map_range(
        M->Lines, [](const Line &L) { return L.Sites.size(); }));
  };
  if (!llvm::all_equal(llvm::map_range(Instances, SitesPerLine)))
    return false;
  for (size_t Index = 0; Index < Instances.front()->Lines.size(); ++Index)
    Visit(llvm::to_vector(llvm::map_range(
        Instances, [&](const Message *M) { return M->Lines[Index]; })));
  return true;
}

/// Guards each line on its own, and all of them or none.
static Fix guardLines(const MessageInstances &Instances,
                      llvm::function_ref<Fix(ArrayRef<Line>)> Guard) {
  Fix All;
  if (!forEachLine(Instances,
                   [&](ArrayRef<Line> Lines) { All.add(Guard(Lines)); }))
    return Fix::blocked(
        "the instantiations of the template need different guards");
  return All;
}

static std::string logOnceAdvice(PrintAnalysis &Printer,
                                 const MessageInstances &Instances) {
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Values;
  // The keys stop short at a value that cannot be one.
  bool AreAll = true;
  forEachLine(Instances, [&](ArrayRef<Line> Lines) {
    const Keys Needed = keysOf(Printer, Lines);
    AreAll &= Needed.Safety.Obstacle.empty();
    Values.insert(Needed.Expressions.begin(), Needed.Expressions.end());
  });
  constexpr size_t MaxNamed = 4;
  if (!AreAll || Values.size() > MaxNamed)
    return "log each distinct line once";
  return Values.empty()
             ? "log it once"
             : "log it once per distinct " + quotedList(Values.getArrayRef());
}

static void addRepair(Diagnosis &F, RepeatKind Kind,
                      const MessageInstances &Instances, Analysis &A,
                      GuardWriter &Guards) {
  const Message &M = *Instances.front();
  const auto LogOnce = [&] {
    F.Title = "Log each distinct line once";
    return guardLines(Instances, [&](ArrayRef<Line> Lines) {
      return Guards.logOnce(Lines,
                            [&] { return A.whyShared(*M.Within).has_value(); });
    });
  };
  switch (Kind) {
  case RepeatKind::Standing:
    F.Repair = LogOnce();
    F.Pending->Detail = logOnceAdvice(A.printer(), Instances);
    return;
  case RepeatKind::Flood:
    F.Repair = guardLines(Instances, [&](ArrayRef<Line> Lines) {
      return Guards.limitRate(Lines);
    });
    F.Pending->Detail = "limit its rate";
    F.Title = "Log at most once a second";
    F.Advice =
        "print it at most once a second, if the lines in between add nothing";
    return;
  case RepeatKind::SwallowedError:
    F.Repair = LogOnce();
    F.Pending->Detail = "it reports an error, and the code carries on";
    F.Advice = "return the error to the caller or, if carrying on is right, " +
               logOnceAdvice(A.printer(), Instances);
    return;
  case RepeatKind::LeftoverDebugging:
    const Demotion Lower =
        demote(A.unit(), llvm::to_vector(llvm::make_pointer_range(M.Sites)));
    F.Title = "Log at DEBUG";
    F.Repair = Lower.IsPossible ? Lower.Repair : LogOnce();
    F.Pending->Detail = "it looks like leftover debugging";
    F.Advice = Lower.IsPossible
                   ? adviceFor(Lower, "it")
                   : "remove it, move it to a logger's debug level, or " +
                         logOnceAdvice(A.printer(), Instances);
    return;
  }
}

/// Only a run can show that such a message repeats.
static StringRef whyNoGuard(const Message &M) {
  if (M.Summary.Severity == Level::Fatal)
    return "the statement also ends the program, or throws";
  if (M.Summary.Guard == GuardKind::Limiter &&
      (M.Limit.Once || M.Sites.front().Limited != Limit::None))
    return "it has a guard already";
  return {};
}

static const Suppression *suppressionOf(const Message &M, Analysis &A) {
  const SourceLocation Loc = M.Sites.front().Loc;
  if (M.Summary.Severity <= Level::Debug && !A.settings().reportsDebug())
    return &suppressed::ByLevel;
  if (M.Limit.Once && M.Limit.Once->State.Is != Flag::Works &&
      A.isEnabled(OnceMisuseName))
    return &suppressed::ByOtherCheck;
  if (A.isSuppressed(PerLayerName, Loc) || A.isSuppressed(HotLoopName, Loc))
    return &suppressed::ByComment;
  return nullptr;
}

void RepeatCheck::checkUnit(Analysis &A) {
  // Where both checks apply, one finding is enough, and per-layer's says more.
  std::vector<std::string> Checks;
  for (const StringRef Check : {PerLayerName, HotLoopName})
    if (A.isEnabled(Check))
      Checks.emplace_back(Check);
  if (Checks.empty() || Checks.front() != name())
    return;

  GuardWriter Guards(A.printer());
  for (const MessageInstances &Instances : A.messages()) {
    const auto FirstSuspect = [&](bool MayBeObserved) {
      return llvm::find_if(Instances, [&](const Message *M) {
        return classifyRepeat(M->Summary, MayBeObserved).has_value();
      });
    };
    const auto *Suspect = FirstSuspect(/*MayBeObserved=*/false);
    if (Suspect == Instances.end() && A.mayBeObserved())
      Suspect = FirstSuspect(/*MayBeObserved=*/true);
    if (Suspect == Instances.end())
      continue;
    const Message &M = **Suspect;
    if (const Suppression *Why = suppressionOf(M, A)) {
      A.noteSuppression(M.Summary.Where, *Why);
      continue;
    }
    Diagnosis F;
    F.Loc = M.Sites.front().Loc;
    F.Pending = Claim{Checks, M.Summary.Where, {}, false};
    if (!A.mayHold(*F.Pending))
      continue;
    for (const Line &Next : ArrayRef(M.Lines).drop_front())
      F.Notes.push_back({Next.Sites.front().Loc, "the message goes on here"});
    addRepair(F, *classifyRepeat(M.Summary, /*MayBeObserved=*/true), Instances,
              A, Guards);
    if (const StringRef Obstacle = whyNoGuard(M); !Obstacle.empty()) {
      F.Repair = Fix::blocked(Obstacle);
      F.Advice.clear();
    }
    report(std::move(F));
  }
}

} // namespace clang::tidy::logtidy
