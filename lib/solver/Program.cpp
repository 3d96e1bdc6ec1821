//===--- Program.cpp - The solver over a set of summaries -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

Program::Program(llvm::ArrayRef<const UnitSummary *> Units,
                 const Solution *Given)
    : Graph(Units, Given), Exits(Graph.size()), OptIn(Graph.size()),
      RecursionGroups(Graph.recursionGroups()), FromLayers(Graph),
      FromCallbacks(Graph), FromLoops(Graph), FromOutside(Graph),
      FromStartUp(Graph), FromThreads(Graph) {
  for (const UnitSummary *Summary : Units) {
    HasLevelledLogger |= Summary->HasLevelledLogger;
    InfoIsOptIn |= Summary->InfoIsOptIn;
  }
  for (const NodeId Id : Graph.ids()) {
    if (!Graph[Id].Function)
      continue;
    for (const SiteSummary &Site : Graph[Id].Function->Sites)
      for (const StatementSummary &Statement : Site.Statements)
        Sites[Statement.Where.tie()].push_back({Id, &Site});
  }

  findExits();
  findOptIn();
  findHotCode();
  for (const Variation Degree :
       {Variation::Steady, Variation::Unknown, Variation::Varies})
    AtLeast.emplace_back(Graph, Hot, Degree, Given);
  findHeat();
  findStartUp();
  findThreads();
  findOpenLines(Units);
}

Variation Program::variationOf(const Dependence &Value, NodeId Id) const {
  for (const Steadiness &Solved : llvm::reverse(AtLeast))
    if (Solved.varies(Value, Id))
      return Solved.degree();
  // Nothing is known of the arguments that a caller out of sight passes.
  if (!Hot[Id] && (Value.Parameters | Value.Holders) != 0)
    return Variation::Unknown;
  return !Hot[Id] && Value.Selectors != 0 ? Variation::Steady : Value.Own;
}

size_t Program::countEntryPoints() const {
  return llvm::count_if(Graph.ids(),
                        [&](NodeId Id) { return Graph[Id].isEntered(); });
}

llvm::ArrayRef<SiteInstance> Program::sitesAt(const Location &Where) const {
  const auto Found = Sites.find(Where.tie());
  if (Found == Sites.end())
    return {};
  return Found->second;
}

void Program::findExits() {
  std::vector<llvm::SmallVector<NodeId, 1>> AlwaysCalledBy(Graph.size());
  llvm::SmallVector<NodeId> Pending;
  for (const NodeId Id : Graph.ids()) {
    if (Graph[Id].is(NeverReturns))
      Pending.push_back(Id);
    if (Graph[Id].Function)
      for (const std::string &Callee : Graph[Id].Function->AlwaysCalls)
        if (const std::optional<NodeId> Found =
                Graph.find(Callee, Graph[Id].Unit))
          AlwaysCalledBy[*Found].push_back(Id);
  }
  while (!Pending.empty()) {
    const NodeId Id = Pending.pop_back_val();
    if (!Exits[Id])
      llvm::append_range(Pending, AlwaysCalledBy[Id]);
    Exits.set(Id);
  }
}

const FunctionSummary *Program::exitBeside(SiteInstance Instance) const {
  for (const std::string &Id : Instance.Site->CallsInSameBlock)
    if (const std::optional<NodeId> Callee =
            find(Id, Graph[Instance.Node].Unit);
        Callee && Exits[*Callee])
      return Graph[*Callee].Function;
  return nullptr;
}

const FunctionSummary *Program::verboseLoggerOf(SiteInstance Instance) const {
  const SiteSummary &Site = *Instance.Site;
  if (Site.Statements.empty())
    return nullptr;
  // Of rival definitions, the one with the switch may be that which is linked.
  for (const std::string &Id : Site.CallsInSameBlock)
    for (const NodeId Callee : Graph.definitionsOf(Id))
      if (Graph[Callee].is(IsVerboseLogger) &&
          Graph[Callee].Function->Name == Site.Statements.back().Logger)
        return Graph[Callee].Function;
  return nullptr;
}

const FunctionSummary *Program::resetBeside(SiteInstance Instance) const {
  const auto Resets = [&](const WriteSummary &Write) {
    return !Write.Counts &&
           llvm::is_contained(Instance.Site->Tests, Write.State);
  };
  for (const std::string &Id : Instance.Site->CallsInSameBlock)
    if (const std::optional<NodeId> Callee =
            find(Id, Graph[Instance.Node].Unit);
        Callee && llvm::any_of(Graph[*Callee].Function->Writes, Resets))
      return Graph[*Callee].Function;
  return nullptr;
}

void Program::findOptIn() {
  std::vector<unsigned> OptInCallers(Graph.size());
  llvm::SmallVector<NodeId> Pending;
  const auto Count = [&](NodeId Callee) {
    if (++OptInCallers[Callee] == Graph[Callee].Callers &&
        !Graph[Callee].isEntered())
      Pending.push_back(Callee);
  };
  const auto IsSwitched = [](const CallGraph::Edge &Edge) {
    return Edge.Call && Edge.Call->Guard == GuardKind::Switch;
  };
  for (const NodeId Id : Graph.ids()) {
    if (Graph[Id].Given && Graph[Id].Given->IsOptIn)
      Count(Id);
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (IsSwitched(Edge))
        Count(Edge.To);
  }
  while (!Pending.empty()) {
    const NodeId Id = Pending.pop_back_val();
    OptIn.set(Id);
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (!IsSwitched(Edge))
        Count(Edge.To);
  }
}

void Program::findStartUp() {
  for (const NodeId Id : Graph.ids())
    if (!OptIn[Id] && !BelowEntryPoint[Id] &&
        (Graph[Id].is(IsMain) || Graph[Id].is(IsSetUp)))
      FromStartUp.start(Id, {Graph[Id].is(IsMain) ? InMain : InSetUp});
  FromStartUp.spread([&](const Reach::Step &From,
                         const CallGraph::Edge &Edge) -> Reach::Arrivals {
    const CallSummary &Call = *Edge.Call;
    // A thread or a callback does later work. One that is named for set-up is a
    // start of its own.
    if (Call.Guard == GuardKind::Switch || Call.Kind == CallKind::Thread ||
        Call.Kind == CallKind::Indirect)
      return {};
    Reach::StateSet Phase = 1U << From.State;
    if (Call.Loop.Line != 0)
      Phase = Phase == InMain ? 0 : InSetUpLoop;
    Hurdles Price;
    Price.ChangingTests = AtLeast.front().varies(Call.Condition, From.Node);
    return {{Phase, Price}};
  });
}

/// The states of the search from thread starts.
static constexpr Reach::StateSet ByOne = 1;
static constexpr Reach::StateSet BySeveral = 2;

void Program::findThreads() {
  for (const NodeId Id : Graph.ids()) {
    // One thread on its own shares nothing: it takes a loop, a second start,
    // or the starter's own call.
    llvm::SmallDenseMap<NodeId, unsigned> Runs;
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      ++Runs[Edge.To];
    const auto IsStart = [](const CallGraph::Edge &Edge) {
      return Edge.Call && Edge.Call->Kind == CallKind::Thread;
    };
    for (const CallGraph::Edge &Edge :
         llvm::make_filter_range(Graph[Id].Edges, IsStart))
      FromThreads.start(
          Id, Edge,
          {Edge.Call->Loop.Line != 0 || Runs[Edge.To] > 1 ? BySeveral : ByOne},
          Reach::Cause::Thread);
  }
  const auto Pass = [](const Reach::Step &From,
                       const CallGraph::Edge &Edge) -> Reach::Arrivals {
    if (Edge.Call->Guard == GuardKind::Limiter)
      return {};
    return {{static_cast<Reach::StateSet>(1U << From.State)}};
  };
  FromThreads.spread(Pass);

  // So does a function that two different threads lead to.
  const std::deque<Reach::Step> &Single = FromThreads.steps();
  for (const Reach::Step &Step : Single) {
    for (const CallGraph::Edge &Edge : Graph[Step.Node].Edges) {
      const std::optional<Reach::StepId> Other =
          FromThreads.find(Edge.To, ByOne);
      if (Other && Single[Single[*Other].First].Call != Single[Step.First].Call)
        FromThreads.start(Single[Step.First].Caller,
                          {Edge.To, Single[Step.First].Call}, {BySeveral},
                          Reach::Cause::Thread);
    }
  }
  FromThreads.spread(Pass);
}

static std::optional<Program::CallPath> pathIn(const Reach &Search, NodeId Id,
                                               Reach::StateSet States) {
  const std::optional<Reach::StepId> Step = Search.find(Id, States);
  if (!Step)
    return std::nullopt;
  return Program::CallPath{&Search, *Step};
}

std::optional<Program::CallPath> Program::whyHot(NodeId Id, Heat Kind,
                                                 SignalSet Signals) const {
  if (Kind == Heat::Outside)
    return pathIn(FromOutside, Id, Signals);
  if (Kind == Heat::Callback)
    return pathIn(FromCallbacks, Id, Signals);
  return pathIn(Kind == Heat::Loop ? FromLoops : FromLayers, Id, Signals);
}

std::optional<Program::CallPath> Program::whyStartUp(NodeId Id,
                                                     uint8_t Phases) const {
  return BelowEntryPoint[Id] ? std::nullopt : pathIn(FromStartUp, Id, Phases);
}

std::optional<Program::CallPath> Program::whyShared(NodeId Id) const {
  return pathIn(FromThreads, Id, BySeveral);
}

bool Program::runsOnThread(NodeId Id) const {
  return FromThreads.find(Id, ByOne | BySeveral).has_value();
}

llvm::SmallVector<const Reach::Step *>
Program::CallPath::calls(size_t Limit) const {
  llvm::SmallVector<const Reach::Step *> Calls;
  for (const Reach::Step *Step = &last(); Step->Call && Calls.size() < Limit;
       Step = &Search->steps()[Step->Previous]) {
    Calls.push_back(Step);
    if (Step == &first())
      break;
  }
  return Calls;
}

const Reach::Step &Program::stepWith(const CallPath &Path,
                                     uint8_t Hurdles::*Count) {
  const std::deque<Reach::Step> &Steps = Path.Search->steps();
  Reach::StepId Id = Path.Last;
  while (Steps[Id].Previous != Id &&
         Steps[Steps[Id].Previous].Passed.*Count == Steps[Id].Passed.*Count)
    Id = Steps[Id].Previous;
  return Steps[Id];
}

std::string Program::quotedName(NodeId Id) const {
  const FunctionSummary *Function = Graph[Id].Function;
  if (!Function)
    return "a callback";
  return Function->Name.empty() ? "the lambda" : "'" + Function->Name + "'";
}

static LocatedNote explainRegistration(const Registration &Entry,
                                       const std::string &Name,
                                       const Location &Definition) {
  const std::string Runs =
      std::string(", and runs for every ") +
      (Entry.Runs == Cadence::Layer ? "layer or step" : nameOf(Entry.Runs));
  if (Entry.Where.Line == 0)
    return {Definition,
            Name + " is an entry point of " + Entry.Framework + Runs};
  return {Entry.Where,
          Name + " is registered with " + Entry.Framework + " here" + Runs};
}

LocatedNote Program::explainStart(const CallPath &Path) const {
  const Reach &Search = *Path.Search;
  const Reach::Step &First = Path.first();
  const std::string Name = quotedName(First.Node);
  if (First.Because == Reach::Cause::Role) {
    const Location &Definition = Graph[First.Node].Function->Where;
    const Registration *Entry = Graph.registrationOf(First.Node);
    if (Entry && &Search == (Entry->Runs == Cadence::Layer ? &FromLayers
                                                           : &FromCallbacks))
      return explainRegistration(*Entry, Name, Definition);
    const char *Role = " is a kernel, and runs once for each thread";
    if (&Search == &FromLayers)
      Role = " runs for every layer, step or request";
    else if (&Search == &FromOutside)
      Role = " has no caller in sight";
    else if (&Search == &FromStartUp)
      Role = " runs at start-up";
    return {Definition, Name + Role};
  }
  if (First.Because == Reach::Cause::Recursion)
    return {First.Call->Where, Name + " is called recursively here"};
  if (First.Because == Reach::Cause::Thread)
    return {First.Call->Where, Name + " runs on the threads that start here"};
  if (First.Call->Kind == CallKind::Launch)
    return {First.Call->Where,
            Name + " runs once for each thread of this launch"};
  if (First.Call->Kind == CallKind::Algorithm)
    return {First.Call->Where, Name + " is called for each element here"};
  return {First.Call->Loop, Name + " runs on each pass of this loop"};
}

std::vector<LocatedNote> Program::explain(const CallPath &Path) const {
  // The middle of a long chain tells the reader nothing.
  constexpr size_t MaxCalls = 8;
  std::vector<LocatedNote> Notes;
  const std::deque<Reach::Step> &Steps = Path.Search->steps();
  Reach::StepId Id = Path.Last;
  for (; Notes.size() < MaxCalls; Id = Steps[Id].Previous) {
    const Reach::Step &Step = Steps[Id];
    const bool IsFirst = Step.Previous == Id;
    const bool HasOwnNote = IsFirst && (Step.Because != Reach::Cause::Loop ||
                                        Step.Call->Kind == CallKind::Launch ||
                                        Step.Call->Kind == CallKind::Algorithm);
    if (!HasOwnNote) {
      const char *How = " is called from ";
      if (Step.Call->Kind == CallKind::Virtual)
        How = " is reached by a virtual call from ";
      else if (Step.Call->Kind == CallKind::Indirect)
        How = " is reached by an indirect call from ";
      Notes.push_back(
          {Step.Call->Where,
           quotedName(Step.Node) + How + quotedName(Step.Caller) + " here"});
    }
    if (IsFirst)
      break;
  }
  Notes.push_back(explainStart(Path));
  return Notes;
}

} // namespace clang::tidy::logtidy
