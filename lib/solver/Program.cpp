//===--- Program.cpp - The solver over a set of summaries -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

Program::Program(llvm::ArrayRef<const UnitSummary *> Units, bool FirstIsFresh)
    : Graph(Units, FirstIsFresh), Exits(Graph.size()), OptIn(Graph.size()),
      FromEntryPoints(Graph), FromLoops(Graph), FromStartUp(Graph),
      FromThreads(Graph) {
  for (const UnitSummary *Summary : Units) {
    HasLevelledLogger |= Summary->HasLevelledLogger;
    InfoIsOptIn |= Summary->InfoIsOptIn;
  }
  for (const NodeId Id : Graph.ids()) {
    if (!Graph[Id].Function)
      continue;
    for (const SiteSummary &Site : Graph[Id].Function->Sites) {
      Sites[Site.Where.tie()].push_back({Id, &Site});
      for (const Location &Further : Site.Rest)
        Sites[Further.tie()].push_back({Id, &Site});
    }
  }

  findExits();
  findOptIn();
  findHeat();
  findStartUp();
  findThreads();

  llvm::BitVector Hot(Graph.size());
  for (const NodeId Id : Graph.ids())
    Hot[Id] = FromEntryPoints.find(Id) || FromLoops.find(Id);
  ManyValues.emplace(Graph, Hot, Variation::Varies);
  AnyChange.emplace(Graph, Hot, Variation::Steady);
  ChangingFromEntryPoints = countChangingConditions(FromEntryPoints);
  ChangingFromLoops = countChangingConditions(FromLoops);
  ChangingFromStartUp = countChangingConditions(FromStartUp);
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

bool Program::isEndedByCallInSameBlock(SiteInstance Instance) const {
  return llvm::any_of(
      Instance.Site->CallsInSameBlock, [&](const std::string &Id) {
        const std::optional<NodeId> Callee =
            Graph.find(Id, Graph[Instance.Node].Unit);
        if (!Callee)
          return false;
        return Exits[*Callee] ||
               llvm::any_of(Graph[*Callee].Function->Writes,
                            [&](const WriteSummary &Write) {
                              return !Write.Counts &&
                                     llvm::is_contained(Instance.Site->Tests,
                                                        Write.State);
                            });
      });
}

void Program::findOptIn() {
  std::vector<unsigned> OptInCallers(Graph.size());
  llvm::SmallVector<NodeId> Pending;
  const auto Count = [&](NodeId Callee) {
    if (++OptInCallers[Callee] == Graph[Callee].Callers &&
        !Graph[Callee].is(IsEntryPoint))
      Pending.push_back(Callee);
  };
  const auto IsSwitched = [](const CallGraph::Edge &Edge) {
    return Edge.Call && Edge.Call->Guard == GuardKind::Switch;
  };
  for (const NodeId Id : Graph.ids())
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (IsSwitched(Edge))
        Count(Edge.To);
  while (!Pending.empty()) {
    const NodeId Id = Pending.pop_back_val();
    OptIn.set(Id);
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (!IsSwitched(Edge))
        Count(Edge.To);
  }
}

/// The signals after which \p Holds is true of what follows \p Call.
static SignalSet
signalsWhere(const CallSummary &Call,
             llvm::function_ref<bool(const Continuation &)> Holds) {
  SignalSet Signals = 0;
  for (const auto [S, After] : llvm::zip(AllSignals, Call.After))
    if (Call.Guard == GuardKind::None && Holds(After))
      Signals |= setOf(S);
  return Signals;
}

/// The virtual and indirect calls that may run any of several functions, all of
/// them named for set-up.
static llvm::DenseSet<const CallSummary *>
dispatchesToSetUp(const CallGraph &Graph) {
  llvm::BitVector IsSetUpRelay(Graph.size());
  for (const NodeId Id : Graph.ids())
    IsSetUpRelay[Id] =
        !Graph[Id].Function && Graph[Id].Edges.size() > 1 &&
        llvm::all_of(Graph[Id].Edges, [&](const CallGraph::Edge &Edge) {
          return Graph[Edge.To].is(IsSetUp);
        });
  llvm::DenseSet<const CallSummary *> Calls;
  for (const NodeId Id : Graph.ids())
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (Edge.Call && IsSetUpRelay[Edge.To])
        Calls.insert(Edge.Call);
  return Calls;
}

/// The state of these searches is a signal: the function is called again after
/// it has returned that one. So a failure that ends its caller's loop is cold,
/// and the same `return false` is hot where the caller takes another path.
void Program::findHeat() {
  const auto Successes = [&](NodeId Id) {
    return successes(Graph[Id].Function ? Graph[Id].Function->Success
                                        : Signal::None);
  };
  const std::vector<unsigned> Groups = Graph.recursionGroups();
  for (const NodeId Id : Graph.ids()) {
    const CallGraph::Node &Node = Graph[Id];
    if (!Node.Function || Node.is(IsCold) || OptIn[Id])
      continue;
    if (Node.is(IsEntryPoint))
      FromEntryPoints.start(Id, Successes(Id));
    if (Node.is(IsKernel) && Node.Callers == 0)
      FromLoops.start(Id, Successes(Id));
    for (const CallGraph::Edge &Edge : Node.Edges) {
      FromLoops.start(
          Id, Edge,
          signalsWhere(*Edge.Call,
                       [](const Continuation &After) { return After.Repeats; }),
          Reach::Cause::Loop);
      // A cycle through a set-up function mostly makes one temporary, and ends:
      //   void Matrix::resize(int N) { Matrix Copy(N); ... } // Which calls
      //   resize.
      if (Groups[Id] == Groups[Edge.To] &&
          Edge.Call->Guard == GuardKind::None &&
          (Id == Edge.To || !(Node.is(IsSetUp) || Graph[Edge.To].is(IsSetUp))))
        FromLoops.start(Id, Edge, Successes(Edge.To), Reach::Cause::Recursion);
    }
  }
  const auto Pass = [](const CallSummary &Call, unsigned State) {
    return signalsWhere(Call, [&](const Continuation &After) {
      return (After.Exits & (1U << State)) != 0;
    });
  };
  // `Helper->setUp()` in one layer's `forward` must not make the `setUp` of
  // every other layer hot.
  const llvm::DenseSet<const CallSummary *> SetsUp = dispatchesToSetUp(Graph);
  FromEntryPoints.spread([&](const CallSummary &Call, unsigned State) {
    return SetsUp.contains(&Call) ? SignalSet{0} : Pass(Call, State);
  });
  FromLoops.spread(Pass);
}

void Program::findStartUp() {
  for (const NodeId Id : Graph.ids())
    if (!OptIn[Id] && !FromEntryPoints.find(Id) &&
        (Graph[Id].is(IsMain) || Graph[Id].is(IsSetUp)))
      FromStartUp.start(Id, Graph[Id].is(IsMain) ? InMain : InSetUp);
  FromStartUp.spread(
      [](const CallSummary &Call, unsigned State) -> Reach::StateSet {
        // A thread or a callback does later work. One that is named for set-up
        // is a start of its own.
        if (Call.Guard == GuardKind::Switch || Call.Kind == CallKind::Thread ||
            Call.Kind == CallKind::Indirect)
          return 0;
        const Reach::StateSet Phase = 1U << State;
        if (Call.Loop.Line == 0)
          return Phase;
        return Phase == InMain ? 0 : InSetUpLoop;
      });
}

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
      FromThreads.start(Id, Edge,
                        Edge.Call->Loop.Line != 0 || Runs[Edge.To] > 1 ? 2 : 1,
                        Reach::Cause::Thread);
  }
  const auto Pass = [](const CallSummary &Call,
                       unsigned State) -> Reach::StateSet {
    return Call.Guard == GuardKind::Limiter ? 0 : 1U << State;
  };
  FromThreads.spread(Pass);

  // So does a function that two different threads lead to.
  const std::vector<Reach::Step> Single = FromThreads.steps();
  for (const Reach::Step &Step : Single) {
    for (const CallGraph::Edge &Edge : Graph[Step.Node].Edges) {
      const std::optional<Reach::StepId> Other = FromThreads.find(Edge.To, 1);
      if (Other && Single[Single[*Other].First].Call != Single[Step.First].Call)
        FromThreads.start(Single[Step.First].Caller,
                          {Edge.To, Single[Step.First].Call}, 2,
                          Reach::Cause::Thread);
    }
  }
  FromThreads.spread(Pass);
}

std::vector<unsigned>
Program::countChangingConditions(const Reach &Search) const {
  std::vector<unsigned> ChangingConditions(Search.steps().size());
  for (const auto [Id, Step] : llvm::enumerate(Search.steps())) {
    const bool Changes =
        Step.Call && changes(Step.Call->Condition, Step.Caller);
    ChangingConditions[Id] =
        ChangingConditions[Step.Previous] + (Changes ? 1 : 0);
  }
  return ChangingConditions;
}

std::optional<Program::CallPath> Program::whyHot(NodeId Id, Heat Kind,
                                                 SignalSet Signals) const {
  const bool Loop = Kind == Heat::Loop;
  const Reach &Search = Loop ? FromLoops : FromEntryPoints;
  const std::optional<Reach::StepId> Step = Search.find(Id, Signals);
  if (!Step)
    return std::nullopt;
  return CallPath{&Search, *Step,
                  (Loop ? ChangingFromLoops : ChangingFromEntryPoints)[*Step]};
}

std::optional<Program::CallPath> Program::whyStartUp(NodeId Id,
                                                     uint8_t Phases) const {
  const std::optional<Reach::StepId> Step = FromStartUp.find(Id, Phases);
  if (!Step || FromEntryPoints.find(Id))
    return std::nullopt;
  return CallPath{&FromStartUp, *Step, ChangingFromStartUp[*Step]};
}

std::optional<Program::CallPath> Program::whyShared(NodeId Id) const {
  const std::optional<Reach::StepId> Step = FromThreads.find(Id, 2);
  if (!Step)
    return std::nullopt;
  return CallPath{&FromThreads, *Step, 0};
}

std::string Program::quotedName(NodeId Id) const {
  const FunctionSummary *Function = Graph[Id].Function;
  if (!Function)
    return "a callback";
  return Function->Name.empty() ? "the lambda" : "'" + Function->Name + "'";
}

LocatedNote Program::explainStart(const Reach &Search,
                                  const Reach::Step &First) const {
  const std::string Name = quotedName(First.Node);
  if (First.Because == Reach::Cause::Role) {
    const char *Role = " is a kernel, and runs once for each thread";
    if (&Search == &FromEntryPoints)
      Role = " runs for every layer, step or request";
    else if (&Search == &FromStartUp)
      Role = " runs at start-up";
    return {Graph[First.Node].Function->Where, Name + Role};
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
  const llvm::ArrayRef<Reach::Step> Steps = Path.Search->steps();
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
  Notes.push_back(explainStart(*Path.Search, Path.first()));
  return Notes;
}

} // namespace clang::tidy::logtidy
