//===--- Steadiness.cpp - Which values vary in hot code -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Steadiness.h"

namespace clang::tidy::logtidy {

/// The parameters that a caller out of sight is taken to hold steady.
static ParameterSet presumedSteady(const CallGraph::Node &Node) {
  const FunctionSummary &Function = *Node.Function;
  if (Node.is(IsEntryPoint))
    return Function.SteadyParameters | Function.ScalarParameters;
  // A callback is bound to its object, and all else is the message.
  return Node.is(IsCallback) ? 1U : Function.SteadyParameters;
}

/// Propagates variation along flows: an argument into a parameter, or a value
/// into a member. A function's flows are looked at again only when more of its
/// parameters vary, and one flow when a member that it reads starts to vary. So
/// the work is linear in the summaries.
class Steadiness::Solver {
public:
  Solver(Steadiness &Result, const CallGraph &Graph, const llvm::BitVector &Hot)
      : Result(Result), Graph(Graph), Hot(Hot), HasHotCaller(Graph.size()),
        IsPending(Graph.size()) {}

  void run() {
    for (const NodeId Id : Graph.ids())
      survey(Id);
    // Nothing is known about the arguments of an entry point's unseen callers.
    for (const NodeId Id : Graph.ids())
      if (Graph[Id].Function && Hot[Id] && !HasHotCaller[Id] &&
          Result.Degree <= Variation::Unknown)
        markParameters(Id, ~presumedSteady(Graph[Id]));
    while (!PendingNodes.empty() || !PendingFlows.empty()) {
      if (!PendingFlows.empty()) {
        fire(PendingFlows.pop_back_val());
        continue;
      }
      const NodeId Id = PendingNodes.pop_back_val();
      IsPending.reset(Id);
      forEachFlow(Id, [&](const ValueFlow &F) { fire(F); });
    }
  }

private:
  struct ValueFlow {
    const Dependence *Value;
    /// The target is this write's state or, if null, a parameter.
    const WriteSummary *Write;
    NodeId From;
    NodeId To;
    ParameterSet Parameter;
  };

  void forEachFlow(NodeId Id,
                   llvm::function_ref<void(const ValueFlow &)> Visit) {
    for (const WriteSummary &Write : Graph[Id].Function->Writes)
      if (Write.Counts || Hot[Id] || Write.InLoop)
        Visit({&Write.Value, &Write, Id, 0, 0});
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (repeats(*Edge.Call, Hot[Id]))
        for (const auto [Index, Argument] :
             llvm::enumerate(Edge.Call->Arguments))
          if (Index < MaxParameters)
            Visit({&Argument, nullptr, Id, Edge.To, 1U << Index});
  }

  /// Notes what does not depend on the flows, and which of them read state.
  void survey(NodeId Id) {
    const CallGraph::Node &Node = Graph[Id];
    if (Node.is(IsCold))
      return;
    if (Node.Given) {
      markParameters(
          Id, Node.Given->Varying[static_cast<size_t>(Result.Degree) -
                                  static_cast<size_t>(Variation::Steady)]);
      if (Node.Given->HasHotCaller)
        HasHotCaller.set(Id);
    }
    // A recursive call says nothing about how the recursion is entered.
    for (const CallGraph::Edge &Edge : Node.Edges)
      if (Edge.Call ? repeats(*Edge.Call, Hot[Id]) &&
                          (Edge.To != Id || !Node.isEntered())
                    : Hot[Id])
        HasHotCaller.set(Edge.To);
    if (!Node.Function)
      return;
    for (const WriteSummary &Write : Node.Function->Writes)
      if (Write.Counts && (Hot[Id] || Write.InLoop))
        Result.Counters.insert(Write.State);
    forEachFlow(Id, [&](const ValueFlow &F) {
      for (const std::string &State : llvm::concat<const std::string>(
               F.Value->State, F.Value->Shapes, F.Value->SelectingState))
        FlowsFromState[State].push_back(F);
    });
    schedule(Id);
  }

  void schedule(NodeId Id) {
    if (!IsPending[Id] && !Graph[Id].is(IsCold))
      PendingNodes.push_back(Id);
    IsPending.set(Id);
  }

  void fire(const ValueFlow &F) {
    if (!Result.varies(*F.Value, F.From))
      return;
    if (!F.Write)
      markParameters(F.To, F.Parameter);
    else if (Result.VaryingState.insert(F.Write->State).second)
      llvm::append_range(PendingFlows, FlowsFromState[F.Write->State]);
  }

  void markParameters(NodeId First, ParameterSet Parameters) {
    llvm::SmallVector<NodeId> Nodes = {First};
    while (!Nodes.empty()) {
      const NodeId Id = Nodes.pop_back_val();
      ParameterSet &Known = Result.VaryingParameters[Id];
      if ((Parameters & ~Known) == 0)
        continue;
      Known |= Parameters;
      if (Graph[Id].Function)
        schedule(Id);
      else
        for (const CallGraph::Edge &Edge : Graph[Id].Edges)
          Nodes.push_back(Edge.To);
    }
  }

  Steadiness &Result;
  const CallGraph &Graph;
  const llvm::BitVector &Hot;
  llvm::StringMap<std::vector<ValueFlow>> FlowsFromState;
  llvm::BitVector HasHotCaller;
  llvm::BitVector IsPending;
  llvm::SmallVector<NodeId> PendingNodes;
  llvm::SmallVector<ValueFlow> PendingFlows;
};

Steadiness::Steadiness(const CallGraph &Graph, const llvm::BitVector &Hot,
                       Variation Degree, const Solution *Given)
    : Degree(Degree), VaryingParameters(Graph.size()) {
  if (Given) {
    for (const auto &[Name, State] : Given->State) {
      if (State.Degree >= Degree)
        VaryingState.insert(Name);
      if (State.IsCounter)
        Counters.insert(Name);
    }
  }
  Solver(*this, Graph, Hot).run();
}

bool Steadiness::varies(const Dependence &Value, NodeId Node) const {
  const bool AnyChangeCounts = Degree <= Variation::Steady;
  const ParameterSet Inputs =
      Value.Parameters | (Degree <= Variation::Unknown ? Value.Holders : 0) |
      (AnyChangeCounts ? Value.Selectors : 0);
  const auto AnyIn = [](llvm::ArrayRef<std::string> Ids,
                        const llvm::StringSet<> &Set) {
    return llvm::any_of(
        Ids, [&](const std::string &Id) { return Set.contains(Id); });
  };
  return Value.Own >= Degree || (Inputs & VaryingParameters[Node]) != 0 ||
         AnyIn(Value.State, VaryingState) || AnyIn(Value.Shapes, Counters) ||
         (AnyChangeCounts && (AnyIn(Value.Shapes, VaryingState) ||
                              AnyIn(Value.SelectingState, VaryingState)));
}

} // namespace clang::tidy::logtidy
