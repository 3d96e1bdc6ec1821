//===--- Heat.cpp - Which functions run again and again -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

bool Program::startsHeat(NodeId Id) const {
  return Graph[Id].Function && !Graph[Id].is(IsCold) && !OptIn[Id];
}

bool Program::recurses(NodeId Caller, const CallGraph::Edge &Edge) const {
  return RecursionGroups[Caller] == RecursionGroups[Edge.To] &&
         !limits(Edge.Call->Guard);
}

/// Whether a run that goes well can make \p Call.
static bool isOnOrdinaryPath(const CallSummary &Call) {
  const Continuation &After = Call.After.front();
  return !limits(Call.Guard) &&
         (After.Repeats || (After.Exits & ~setOf(Signal::Failure)) != 0);
}

/// The nodes in \p Pending, and all that they ordinarily call.
static llvm::BitVector closureOf(const CallGraph &Graph,
                                 std::vector<NodeId> Pending) {
  llvm::BitVector Reached(Graph.size());
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    if (Reached[Id] || Graph[Id].is(IsCold))
      continue;
    Reached.set(Id);
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (!Edge.Call || isOnOrdinaryPath(*Edge.Call))
        Pending.push_back(Edge.To);
  }
  return Reached;
}

/// Which path is best depends on what changes, and that on what hot code
/// writes. So this comes first, and keeps no paths.
void Program::findHotCode() {
  std::vector<NodeId> EntryPoints;
  std::vector<NodeId> Repeated;
  for (const NodeId Id : Graph.ids()) {
    if (const NodeSolution *Given = Graph[Id].Given; Given && Given->IsHot)
      (Given->IsBelowEntryPoint ? EntryPoints : Repeated).push_back(Id);
    if (!startsHeat(Id))
      continue;
    if (Graph[Id].isEntered())
      EntryPoints.push_back(Id);
    if (Graph[Id].is(IsKernel) && Graph[Id].Callers == 0)
      Repeated.push_back(Id);
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (recurses(Id, Edge) ||
          (Edge.Call->Loop.Line != 0 && !limits(Edge.Call->Guard)))
        Repeated.push_back(Edge.To);
  }
  BelowEntryPoint = closureOf(Graph, std::move(EntryPoints));
  Hot = closureOf(Graph, std::move(Repeated));
  Hot |= BelowEntryPoint;
}

/// Whether \p Callee stores to the one member or global that \p Test reads, as
/// in `if (!Ready) prepare();`.
static bool settles(const FunctionSummary &Callee, const Dependence &Test) {
  if (Test.State.size() + Test.Shapes.size() != 1)
    return false;
  const std::string &Read =
      Test.State.empty() ? Test.Shapes.front() : Test.State.front();
  return llvm::any_of(Callee.Writes, [&](const WriteSummary &Write) {
    return !Write.Counts && !Write.InLoop && Write.State == Read;
  });
}

Hurdles Program::hurdlesAt(NodeId Caller, const CallGraph::Edge &Edge) const {
  const CallSummary &Call = *Edge.Call;
  Hurdles Found;
  Found.ChangingTests =
      variationOf(Call.Enclosing, Caller) >= Variation::Steady;
  Found.Unknowns = Call.Guard == GuardKind::Possible;
  // A stored callable may have come by way of a setter's parameter, and so on.
  constexpr unsigned MaxRelays = 4;
  NodeId Last = Edge.To;
  for (unsigned Count = 0; Count < MaxRelays && !Graph[Last].Function &&
                           Graph[Last].Edges.size() == 1;
       ++Count)
    Last = Graph[Last].Edges.front().To;
  const CallGraph::Node &Target = Graph[Last];
  if (Target.Function) {
    if (settles(*Target.Function, Call.Enclosing) ||
        settles(*Target.Function, Call.Condition))
      Found.Unknowns = 1;
    return Found;
  }
  const Variation Choice = variationOf(Call.Choice, Caller);
  Found.ChangingTargets = Choice >= Variation::Steady;
  // A layer that calls `Helper->setUp()` does not set up every kind of layer.
  const bool SetsUp = llvm::all_of(
      llvm::ArrayRef(Target.Edges).take_front(TellingTargets),
      [&](const CallGraph::Edge &Next) { return Graph[Next.To].is(IsSetUp); });
  // A loop over the layers runs each kind as often as the model has it.
  Found.Lookups =
      !isPerLayer(Call.LoopIs) && (Choice >= Variation::Unknown || SetsUp);
  return Found;
}

/// The signals that the target of \p Edge can give, such that its caller goes
/// on to return \p Returned or, without that, to make the call again.
Reach::Arrivals Program::arrivalsAt(NodeId Caller, const CallGraph::Edge &Edge,
                                    std::optional<Signal> Returned) const {
  Reach::Arrival Sure;
  Reach::Arrival Unsure;
  for (const auto [Given, After] : llvm::zip(AllSignals, Edge.Call->After)) {
    if (Returned ? (After.Exits & setOf(*Returned)) != 0 : After.Repeats)
      (After.IsUnsure ? Unsure : Sure).States |= setOf(Given);
    else if (Returned && (After.Exits & setOf(Signal::Unknown)) != 0)
      Unsure.States |= setOf(Given);
  }
  if (limits(Edge.Call->Guard) || (Sure.States | Unsure.States) == 0)
    return {};
  Sure.Price = Unsure.Price = hurdlesAt(Caller, Edge);
  Unsure.Price.Unknowns = 1;
  return {Sure, Unsure};
}

/// Whether \p Call passes a constant for a parameter that leads to it, and so
/// may well go only one level down:
///   if (Kind == Share) return pathOf(Library) + "/share";
static bool picksAnotherCase(const CallSummary &Call) {
  // An exit whose test varies in any case hides the parameters of the others.
  const ParameterSet Tested =
      Call.Condition.Parameters | Call.Enclosing.Parameters;
  return llvm::any_of(llvm::enumerate(Call.Arguments), [&](const auto &Next) {
    const Dependence &Value = Next.value();
    return Next.index() < MaxParameters &&
           ((Tested >> Next.index()) & 1U) != 0 &&
           Value.Own == Variation::Constant && Value.State.empty() &&
           (Value.Parameters | Value.Holders | Value.Selectors) == 0;
  });
}

/// The state of these searches is a signal: the function is called again after
/// it has returned that one. So a failure that ends its caller's loop is cold,
/// and the same `return false` is hot where the caller takes another path.
void Program::findHeat() {
  const auto Successes = [&](NodeId Id) {
    return successes(Graph[Id].Function ? Graph[Id].Function->Success
                                        : Signal::None);
  };
  for (const NodeId Id : Graph.ids()) {
    const CallGraph::Node &Node = Graph[Id];
    // What is stored as a callback and never called is for code out of sight.
    if (!Node.Function && Node.Callers == 0)
      for (const CallGraph::Edge &Edge : Node.Edges)
        if (Graph[Edge.To].Function)
          FromOutside.start(Edge.To, {Successes(Edge.To)});
    if (!startsHeat(Id))
      continue;
    if (Node.is(IsEntryPoint))
      FromLayers.start(Id, {Successes(Id)});
    else if (Node.is(IsCallback) &&
             Graph.registrationOf(Id)->Runs != Cadence::Event)
      FromCallbacks.start(Id, {Successes(Id)});
    else if (Node.Callers == 0 && !Node.is(IsMain))
      (Node.is(IsKernel) ? FromLoops : FromOutside).start(Id, {Successes(Id)});
    for (const CallGraph::Edge &Edge : Node.Edges) {
      for (const Reach::Arrival &How : arrivalsAt(Id, Edge, std::nullopt)) {
        FromLoops.start(Id, Edge, How, Reach::Cause::Loop);
        if (isPerLayer(Edge.Call->LoopIs))
          FromLayers.start(Id, Edge, How, Reach::Cause::Loop);
      }
      if (!recurses(Id, Edge))
        continue;
      // Some test must change, or the recursion would never end.
      Hurdles Price = hurdlesAt(Id, Edge);
      Price.ChangingTests = 1;
      Price.Unknowns |= Edge.To == Id && picksAnotherCase(*Edge.Call) ? 1 : 0;
      FromLoops.start(Id, Edge, {Successes(Edge.To), Price},
                      Reach::Cause::Recursion);
    }
  }
  for (Reach *Search : {&FromLayers, &FromCallbacks, &FromLoops, &FromOutside})
    Search->spread([&](const Reach::Step &From, const CallGraph::Edge &Edge) {
      return arrivalsAt(From.Node, Edge, AllSignals[From.State]);
    });
}

} // namespace clang::tidy::logtidy
