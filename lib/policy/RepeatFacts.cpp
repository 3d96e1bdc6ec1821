//===--- RepeatFacts.cpp - What is known about a repeat -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/RepeatFacts.h"

namespace clang::tidy::logtidy {

static Fact fact(bool Holds, const Location &Where, std::string Subject = {}) {
  return Holds ? Fact{Truth::Yes, Where, std::move(Subject)} : Fact();
}

static Location orElse(const Location &Where, const Location &Otherwise) {
  return Where.Line != 0 ? Where : Otherwise;
}

static Truth variesAt(Variation Degree) {
  if (Degree == Variation::Varies)
    return Truth::Yes;
  return Degree == Variation::Unknown ? Truth::Unknown : Truth::No;
}

RepeatFacts factsOf(const SiteSummary &Site) {
  RepeatFacts F;
  F.Severity = Site.Severity;
  F.Exempt = Site.Exempt;
  F.IsOnStdout = Site.Output == Destination::Stdout;
  F.Says = Site.Says;
  F.Log = F.Hot = F.UniformPasses = fact(true, Site.Where);
  F.TextVaries = {variesAt(Site.Arguments.Own), Site.Where, "an argument"};

  const Location Exit = orElse(Site.LeavesAt, Site.Where);
  F.EndsProgram = fact(!Site.After.Repeats && Site.After.Exits == 0, Exit);
  F.ReturnsFailure = fact(
      !Site.After.Repeats && Site.After.Exits == setOf(Signal::Failure), Exit);
  F.Stops = {Site.After.IsUnsure ? Truth::Unknown : Truth::No, Exit, {}};

  const Location Guard = orElse(Site.GuardAt, Site.Where);
  F.Limited = fact(Site.Guard == GuardKind::Limiter, Guard, "a guard");
  if (Site.Guard == GuardKind::Possible)
    F.Limited = {Truth::Unknown, Guard, {}};
  F.OptIn = fact(Site.Guard == GuardKind::Switch, Guard);
  F.HasTest = fact(Site.Conditional, Site.Where);
  F.IsPoll = Site.IsPoll;
  F.IsInPlainLoop = Site.After.Repeats && !isPerLayer(Site.LoopIs);
  F.IsCounted = Site.IsCounted;
  F.IsPrecondition = Site.IsPrecondition;
  F.Seen = fact(Site.Seen.IsRepeat, Site.Where);
  if (!Site.Seen.Rivals.empty())
    F.Rival = fact(true, Site.Seen.Rivals.front());
  return F;
}

namespace {

class Gatherer {
public:
  Gatherer(const Program &P, SiteInstance Instance, Heat Source)
      : P(P), Instance(Instance), Site(*Instance.Site),
        Node(P.node(Instance.Node)), Source(Source), F(factsOf(Site)) {}

  RepeatFacts gather() && {
    addFunction();
    addValues();
    F.Hot = F.UniformPasses = {};
    const bool InOwnLoop = Site.After.Repeats &&
                           (Source == Heat::Loop || (Source == Heat::PerLayer &&
                                                     isPerLayer(Site.LoopIs)));
    if (InOwnLoop)
      addLoop(Site, Instance.Node, "this loop prints it again");
    else
      addPath();
    F.IsUniformByName &= !Node.is(IsEntryPoint) && !Node.is(IsKernel);
    if (Node.is(IsKernel))
      F.UniformPasses = F.Function;
    // A run shows that a message repeats, but not that layers repeat it.
    if ((Source == Heat::PerLayer || Source == Heat::Callback) && F.Hot.no())
      F.Seen = {};
    return std::move(F);
  }

private:
  void addFunction();
  void addValues();
  void addLoop(const Context &Repeated, NodeId Owner, std::string Subject);
  void addPath();
  void addHurdles(const Program::CallPath &Path);
  std::optional<Program::CallPath> pathAfterReturn();
  Fact partWith(Variation Degree, llvm::ArrayRef<ValueSummary> Parts,
                const char *Otherwise) const;

  const Program &P;
  const SiteInstance Instance;
  const SiteSummary &Site;
  const CallGraph::Node &Node;
  const Heat Source;
  RepeatFacts F;
};

} // namespace

void Gatherer::addFunction() {
  F.Function = fact(true, Node.Function->Where, P.quotedName(Instance.Node));
  F.Roles = Node.Roles;
  F.IsFromVersion1 = Node.is(IsFromVersion1);
  if (const FunctionSummary *Exit = P.exitBeside(Instance))
    F.EndsProgram = fact(true, Exit->Where);
  if (const FunctionSummary *Reset = P.resetBeside(Instance))
    F.Limited = fact(true, Reset->Where, "'" + Reset->Name + "'");
  if (const FunctionSummary *Logger = P.verboseLoggerOf(Instance))
    F.OptIn = fact(true, Logger->Where);
  if (P.isOptIn(Instance.Node))
    F.OptIn = F.Function;
  // False, null or empty may be a refusal as well as a failure.
  if (!Site.After.Repeats && Site.After.Exits == setOf(Signal::Zero) &&
      Node.Function->Success != Signal::Zero)
    F.ReturnsFailure = {Truth::Unknown, F.Stops.Where, {}};
  constexpr size_t MaxSiblings = 64;
  for (const SiteSummary &Other :
       llvm::ArrayRef(Node.Function->Sites).take_front(MaxSiblings))
    if (&Other != &Site && Other.Guard == GuardKind::Limiter)
      F.GuardedSibling = fact(true, Other.Where);
}

/// The first of \p Parts that changes by \p Degree.
Fact Gatherer::partWith(Variation Degree, llvm::ArrayRef<ValueSummary> Parts,
                        const char *Otherwise) const {
  for (const ValueSummary &Part : Parts)
    if (P.variationOf(Part.Value, Instance.Node) >= Degree)
      return fact(true, Part.Where,
                  Part.Text.empty() ? Otherwise : "'" + Part.Text + "'");
  return fact(true, Site.Where, Otherwise);
}

void Gatherer::addValues() {
  const Variation Text = P.variationOf(Site.Arguments, Instance.Node);
  if (Text >= Variation::Unknown)
    F.TextVaries = partWith(Text, Site.Printed, "an argument");
  F.TextVaries.Is = variesAt(Text);
  if (Text == Variation::Steady)
    F.TextChanges = partWith(Text, Site.Printed, "an argument");
  const Variation Test = P.variationOf(Site.Condition, Instance.Node);
  if (Test >= Variation::Steady)
    F.TestChanges = partWith(Variation::Steady, Site.Tested, "a condition");
  // The innermost test is the one that the message is about.
  if (!Site.Tested.empty() &&
      P.variationOf(Site.Tested.front().Value, Instance.Node) >=
          Variation::Unknown)
    F.TestsData = partWith(Variation::Unknown, Site.Tested, "its test");
  for (const ValueSummary &Part :
       llvm::concat<const ValueSummary>(Site.Printed, Site.Tested)) {
    const Dependence &Value = Part.Value;
    const bool RestsOnAbsence =
        Value.IsPresumed || !Value.State.empty() || !Value.Shapes.empty();
    if (RestsOnAbsence && F.Presumption.no() && !Part.Text.empty() &&
        P.variationOf(Value, Instance.Node) < Variation::Steady)
      F.Presumption = fact(true, Part.Where, "'" + Part.Text + "'");
  }
}

/// \p Repeated is the log or the call, in \p Owner, that a loop runs again.
void Gatherer::addLoop(const Context &Repeated, NodeId Owner,
                       std::string Subject) {
  const Location Loop = orElse(Repeated.Loop, Repeated.Where);
  F.Hot = fact(true, Loop, std::move(Subject));
  F.UniformPasses = fact(isPerLayer(Repeated.LoopIs), Loop);
  F.IsUniformByName = Repeated.LoopIs == LoopKind::Layers;
  F.FetchesRecords = fact(Repeated.LoopIs == LoopKind::Records, Loop);
  F.GoesOverList = fact(Repeated.LoopIs == LoopKind::List, Loop);
  F.IsInSetUp = fact(!isPerLayer(Repeated.LoopIs) &&
                         (P.node(Owner).is(IsSetUp) || Node.is(IsSetUp)),
                     Loop);
}

/// The best path on which the function is called again after the site has
/// printed. Notes it in the facts if the callers may stop.
std::optional<Program::CallPath> Gatherer::pathAfterReturn() {
  const auto After = [&](SignalSet Signals) {
    return P.whyHot(Instance.Node, Source, Signals);
  };
  const SignalSet Exits =
      Site.After.Exits | (Site.After.Repeats ? setOf(Signal::None) : 0);
  if (std::optional<Program::CallPath> Path = After(Exits))
    return Path;
  const std::optional<Program::CallPath> Any = After(~SignalSet{0});
  // A value that we cannot classify is harmless if every value is.
  const auto Tolerates = [&](Signal S) {
    const std::optional<Program::CallPath> Path = After(setOf(S));
    return Path && Path->hurdles().cost() == Any->hurdles().cost();
  };
  const bool IsUnknown = (Exits & setOf(Signal::Unknown)) != 0;
  if (!Any ||
      (IsUnknown && Tolerates(Signal::Zero) && Tolerates(Signal::One) &&
       (Node.Function->Success == Signal::One || Tolerates(Signal::Failure))))
    return Any;
  F.Stops.Is =
      IsUnknown || Source == Heat::Outside ? Truth::Unknown : Truth::Yes;
  return Any;
}

void Gatherer::addPath() {
  F.Path = pathAfterReturn();
  if (!F.Path)
    return;
  const Reach::Step &First = F.Path->first();
  LocatedNote Start = P.explainStart(*F.Path);
  if (First.Because == Reach::Cause::Loop)
    addLoop(*First.Call, First.Caller, std::move(Start.Text));
  else
    F.Hot = {Source == Heat::Outside ? Truth::Unknown : Truth::Yes, Start.Where,
             std::move(Start.Text)};
  if (Source == Heat::PerLayer || P.node(First.Node).is(IsKernel))
    F.UniformPasses = F.Hot;
  if (Source == Heat::Callback &&
      P.registrationOf(First.Node)->Runs != Cadence::Tick)
    F.FetchesRecords = F.Hot;
  F.IsFromVersion1 |= P.node(First.Caller).is(IsFromVersion1);
  addHurdles(*F.Path);
  // To a log in the recursion itself, the test that ends it is a loop's head.
  if (First.Because == Reach::Cause::Recursion && F.Depth == 1 &&
      F.HasTest.yes())
    F.PathChanges = {};
}

void Gatherer::addHurdles(const Program::CallPath &Path) {
  const Hurdles &Passed = Path.hurdles();
  const auto CallWith = [&](uint8_t Hurdles::*Count) {
    if (Passed.*Count == 0)
      return Fact();
    const Reach::Step &Step = Program::stepWith(Path, Count);
    return fact(true, Step.Call->Where, P.quotedName(Step.Node));
  };
  F.PathChanges =
      CallWith(Passed.ChangingTests != 0 ? &Hurdles::ChangingTests
                                         : &Hurdles::ChangingTargets);
  F.ChangingCalls = Passed.ChangingTests;
  F.LookedUp = CallWith(&Hurdles::Lookups);
  F.UnsureCall = CallWith(&Hurdles::Unknowns);

  constexpr size_t MaxCalls = 16;
  const auto Calls = Path.calls(MaxCalls);
  F.Depth = Calls.size();
  const Dependence &Test = Site.Condition;
  // The first parameter is the object.
  F.TestsArguments = F.Depth > 0 && Test.State.empty() && Test.Shapes.empty() &&
                     (Test.Parameters | Test.Holders | Test.Selectors) > 1;
  // Version 1 counted the exits before a call among the tests around it.
  if (F.IsFromVersion1 && F.UniformPasses.yes())
    F.ChangingCalls = 0;
  // An operator's tests of types, shapes and devices are its dispatch, and a
  // model takes the same way through them for every layer.
  if (Source == Heat::PerLayer && Path.first().Because == Reach::Cause::Role &&
      P.registrationOf(Path.first().Node) && Calls.size() < MaxCalls)
    F.ChangingCalls = llvm::count_if(Calls, [&](const Reach::Step *Step) {
      return P.variationOf(Step->Call->Enclosing, Step->Caller) >=
             Variation::Unknown;
    });
  for (const Reach::Step *Step : Calls)
    if (P.variationOf(Step->Call->Condition, Step->Caller) >= Variation::Steady)
      F.CallerMayLeave =
          fact(true, Step->Call->Where, P.quotedName(Step->Node));
  if (&Path.last() != &Path.first()) {
    const Reach::Step &Caller = Path.Search->steps()[Path.last().Previous];
    const FunctionSummary &Function = *P.node(Caller.Node).Function;
    F.IsPassedUp =
        (setOf(AllSignals[Caller.State]) & successes(Function.Success)) == 0;
  }
}

RepeatFacts factsOf(const Program &P, SiteInstance Instance, Heat Source) {
  return Gatherer(P, Instance, Source).gather();
}

} // namespace clang::tidy::logtidy
