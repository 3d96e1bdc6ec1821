//===--- RepeatPolicy.cpp - Which repeats are worth a finding -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/RepeatPolicy.h"

namespace clang::tidy::logtidy {

/// Whether the text of \p Site has any of the kinds of wording in \p Kinds.
static bool says(const SiteSummary &Site, unsigned Kinds) {
  return (Site.Says & Kinds) != 0;
}

/// Words that mark a standing condition, whatever the code around them.
static constexpr unsigned SaysStanding =
    SaysLostCapability | SaysRemedy | SaysAdvice;

static bool isIdlePoll(const SiteSummary &Site) {
  const bool TellsOfWork = says(Site, SaysEvent)
                               ? says(Site, SaysRecord | SaysFailure)
                               : says(Site, SaysRecord) && !Site.Conditional;
  return Site.LoopIs == LoopKind::Poll && says(Site, SaysIdle) && !TellsOfWork;
}

/// Standard output carries a program's results, unless the text is plainly a
/// complaint or a marker.
static bool isProgramOutput(const SiteSummary &Site) {
  return Site.Output == Destination::Stdout && !isIdlePoll(Site) &&
         !says(Site, SaysSeverity | SaysStanding | SaysMarker);
}

std::optional<RepeatKind> classifyRepeat(const SiteSummary &Site) {
  const bool GoesOn = Site.After.Repeats || Site.After.Exits != 0;
  if (!GoesOn || Site.Guard != GuardKind::None ||
      Site.Arguments.Own == Variation::Varies || Site.Severity == Level::Fatal)
    return std::nullopt;
  if (says(Site, IsLayout | SaysFrequency) || isProgramOutput(Site))
    return std::nullopt;
  // Tracing is what these levels are for.
  if (Site.Severity <= Level::Debug) {
    if (Site.Conditional && says(Site, SaysLostCapability))
      return RepeatKind::Standing;
    return std::nullopt;
  }

  if (says(Site, LooksLikeDebugPrint))
    return RepeatKind::LeftoverDebugging;
  if (isIdlePoll(Site))
    return RepeatKind::Flood;
  if (says(Site, SaysRemedy | SaysAdvice))
    return RepeatKind::Standing;
  const bool Complains =
      says(Site, SaysLostCapability | SaysFailure | SaysSeverity);
  if (!Complains &&
      (!Site.Conditional || (says(Site, SaysMarker) && !says(Site, SaysState))))
    return RepeatKind::LeftoverDebugging;
  const bool AlwaysFails =
      !Site.After.Repeats && Site.After.Exits == setOf(Signal::Failure);
  if (Site.Severity == Level::Error ||
      (AlwaysFails && !says(Site, SaysLostCapability)))
    return RepeatKind::SwallowedError;
  if (Site.LoopIs == LoopKind::Elements && !says(Site, SaysStanding))
    return RepeatKind::Flood;
  return RepeatKind::Standing;
}

namespace {

/// How a site comes to run again.
struct Repetition {
  /// Why its function is hot. A site in a loop of its own needs no reason.
  std::optional<Program::CallPath> Path;
  /// It is printed on every pass, or on none.
  bool EveryPass = false;
  /// It is in inference code or a kernel, where each pass does the same work.
  /// An arbitrary loop may be handling one record after another.
  bool UniformPasses = false;
  /// Its condition tests data, which takes many values, and not only settings.
  bool TestsData = false;
  /// The loop is one of `main`, and so most likely over the program's inputs.
  bool PerInput = false;
};

} // namespace

/// With no caller in sight, only the name and the wording can tell a
/// predicate's refusal from a failure.
static bool isPresumedFallback(const CallGraph::Node &Function,
                               const SiteSummary &Site) {
  return Function.Callers == 0 && Function.is(IsPredicate) &&
         Site.Severity < Level::Error && says(Site, SaysStanding) &&
         (Site.After.Exits & setOf(Signal::Zero)) != 0;
}

/// Whether a loop is a poor reason to expect \p Path to be taken often. Nearly
/// all of a server or a game can be reached from some loop.
static bool isRemote(const Program &P, const Program::CallPath &Path,
                     bool EveryPass) {
  constexpr unsigned MaxChangingConditions = 1;
  // Set-up code looks up one handler for each option or driver.
  const auto LooksUp = [&](const Reach::Step &Step) {
    return Step.Call && Step.Call->Kind == CallKind::Indirect &&
           (P.node(Step.Caller).is(IsSetUp) || P.node(Step.Node).is(IsSetUp));
  };
  return Path.ChangingConditions > MaxChangingConditions ||
         (!EveryPass && (LooksUp(Path.first()) || LooksUp(Path.last())));
}

static std::optional<Repetition>
findRepetition(const Program &P, SiteInstance Instance, Heat Reason) {
  const SiteSummary &Site = *Instance.Site;
  Repetition Found;
  Found.EveryPass = !P.changes(Site.Condition, Instance.Node);
  Found.TestsData = P.varies(Site.Condition, Instance.Node);
  Found.UniformPasses =
      Reason == Heat::EntryPoint || P.node(Instance.Node).is(IsKernel);
  if (Site.After.Repeats && Reason == Heat::Loop)
    return Found;

  SignalSet Signals = Site.After.Exits;
  if (Site.After.Repeats || isPresumedFallback(P.node(Instance.Node), Site))
    Signals |= setOf(Signal::None);
  Found.Path = P.whyHot(Instance.Node, Reason, Signals);
  if (!Found.Path)
    return std::nullopt;
  Found.EveryPass &= Found.Path->ChangingConditions == 0 || Site.After.Repeats;
  Found.UniformPasses |= P.node(Found.Path->first().Node).is(IsKernel);
  Found.PerInput = P.node(Found.Path->first().Caller).is(IsMain);
  if (!Found.UniformPasses && isRemote(P, *Found.Path, Found.EveryPass))
    return std::nullopt;
  return Found;
}

/// A marker or a dump, as opposed to a report of progress.
static bool isLeftover(const SiteSummary &Site, const Repetition &How) {
  if (says(Site, LooksLikeDebugPrint))
    return true;
  if (How.UniformPasses)
    return How.EveryPass || says(Site, SaysMarker);
  // Nobody means to report a bare value as an error.
  if (Site.Severity == Level::Error && says(Site, SaysMarker) &&
      !Site.Conditional)
    return true;
  if (Site.Output == Destination::Stdout || !How.EveryPass ||
      says(Site, SaysRecord))
    return false;
  return says(Site, SaysMarker) ||
         (says(Site, SaysState) && !says(Site, SaysEvent));
}

/// A standing condition is news once. An event is news each time.
static bool isStandingCondition(const SiteSummary &Site,
                                const Repetition &How) {
  const bool IsEvent = says(Site, SaysEvent);
  if (isIdlePoll(Site) ||
      (Site.LoopIs == LoopKind::Elements && Site.Output != Destination::Stdout))
    return true;
  if (Site.IsCounted && !How.UniformPasses && !says(Site, SaysAdvice))
    return false;
  // A test that cannot change is proof enough, whatever the tense, if the line
  // is more than narration.
  const bool Narrates = Site.Severity < Level::Warning && !How.UniformPasses &&
                        !says(Site, SaysStanding | SaysState | SaysAbsence);
  if (How.EveryPass && !Narrates &&
      (Site.Conditional || says(Site, SaysLostCapability | SaysAdvice)))
    return !IsEvent || says(Site, SaysStanding) || !says(Site, SaysRecord);
  if (How.UniformPasses)
    return says(Site, SaysStanding) ||
           (!IsEvent && (says(Site, SaysState) ||
                         (!says(Site, SaysFailure) &&
                          (!How.TestsData || Site.After.Repeats ||
                           Site.Severity == Level::Error ||
                           says(Site, SaysAbsence | SaysSeverity)))));

  // In an arbitrary loop each line may be an occurrence, so the text must say
  // that it is not.
  const bool IsRoutine = Site.Severity == Level::Info;
  if (IsEvent || (IsRoutine && Site.LoopIs == LoopKind::Records))
    return false;
  if (says(Site, SaysLostCapability) ||
      (says(Site, SaysAdvice) && !says(Site, SaysFailure)))
    return true;
  if (IsRoutine || Site.Output == Destination::Stdout ||
      says(Site, SaysRecord | SaysFailure) ||
      Site.LoopIs == LoopKind::Records || (How.PerInput && How.TestsData))
    return false;
  return says(Site, SaysRemedy) ||
         (says(Site, SaysAbsence) && !Site.After.Repeats &&
          Site.Severity != Level::Error);
}

/// Whether the site tells its caller that it failed, and says no more than
/// that. A caller that carries on has most likely moved to the next record.
static bool isReportedFailure(const CallGraph::Node &Function,
                              const SiteSummary &Site, const Repetition &How) {
  if (Site.After.Repeats ||
      (Site.After.Exits & successes(Function.Function->Success)) != 0)
    return false;
  // The next pass sets up something else, such as the next driver on a list.
  if (Function.is(IsSetUp) && !How.UniformPasses)
    return true;
  // Where no value stands for success, zero is a null pointer.
  const bool GivesNull = Site.After.Exits == setOf(Signal::Zero) &&
                         Function.Function->Success == Signal::None;
  if ((Site.After.Exits == setOf(Signal::Failure) || GivesNull) &&
      !says(Site, SaysRemedy) && How.Path) {
    // If a caller passes the error code up and a distant one drops it, the
    // fault is there. And a call that ignores its result says little about any
    // one of its many targets:
    //   for (Op *O : Ops) O->run(); // Some overrides log and return an error.
    const CallSummary *Call = How.Path->last().Call;
    if (How.Path->isPassedUp(Signal::Failure) ||
        (Site.Severity == Level::Error &&
         (!How.UniformPasses || (Call && Call->Kind != CallKind::Direct))))
      return true;
  }
  if (says(Site, SaysStanding))
    return false;
  return Site.Severity == Level::Error || !(How.EveryPass || How.UniformPasses);
}

/// What set-up code says about each worker or layer is start-up noise at most.
static bool isRoutineSetUp(const Program &P, SiteInstance Instance) {
  return Instance.Site->Severity <= Level::Info &&
         Instance.Site->LoopIs == LoopKind::Other &&
         !says(*Instance.Site, SaysStanding) &&
         P.whyStartUp(Instance.Node, InSetUp);
}

static const char *describe(Heat Reason, const Repetition &How) {
  if (Reason == Heat::EntryPoint)
    return "for every layer";
  if (How.UniformPasses)
    return "for every thread";
  if (How.Path && How.Path->first().Because == Reach::Cause::Recursion)
    return "on every recursive call";
  return "on every pass of a loop";
}

std::optional<Verdict> judgeRepeat(const Program &P, SiteInstance Instance,
                                   Heat Reason) {
  const SiteSummary &Site = *Instance.Site;
  const CallGraph::Node &Function = P.node(Instance.Node);
  const std::optional<RepeatKind> Kind = classifyRepeat(Site);
  if (!Kind || Function.is(IsCold) || P.isOptIn(Instance.Node) ||
      P.isEndedByCallInSameBlock(Instance) ||
      P.varies(Site.Arguments, Instance.Node))
    return std::nullopt;
  if (Function.is(IsPrinter) && Site.Severity < Level::Warning &&
      !says(Site, SaysStanding))
    return std::nullopt;
  const std::optional<Repetition> How = findRepetition(P, Instance, Reason);
  if (!How || isReportedFailure(Function, Site, *How) ||
      isRoutineSetUp(P, Instance) ||
      !(*Kind == RepeatKind::LeftoverDebugging
            ? isLeftover(Site, *How)
            : isStandingCondition(Site, *How)))
    return std::nullopt;

  Verdict Result;
  Result.Message =
      std::string("this message repeats ") + describe(Reason, *How);
  if (Site.After.Repeats)
    Result.Notes.push_back({Site.Loop, "it is printed again by this loop"});
  if (!How->Path)
    return Result;
  llvm::append_range(Result.Notes, P.explain(*How->Path));
  // Seeing the loop over the layers is more convincing than a name.
  if (Reason == Heat::EntryPoint) {
    const auto Loop =
        P.whyHot(How->Path->first().Node, Heat::Loop, setOf(Signal::None));
    if (Loop && !P.whyHot(Loop->first().Caller, Heat::EntryPoint,
                          setOf(Signal::None))) {
      Result.Notes.pop_back();
      llvm::append_range(Result.Notes, P.explain(*Loop));
    }
  }
  return Result;
}

} // namespace clang::tidy::logtidy
