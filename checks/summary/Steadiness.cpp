//===--- Steadiness.cpp - Which values vary in hot code -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "summary/Steadiness.h"

namespace clang::tidy::logtidy {

/// Propagates variation along flows: an argument into a parameter, or a value
/// into a member. A flow fires at most once, and is looked at again only when
/// one of its inputs starts to vary, so the work is linear in the summaries.
class Steadiness::Solver {
public:
  Solver(Steadiness &Result, const CallGraph &Graph)
      : Result(Result), Graph(Graph), FlowsFromParameters(Graph.size()),
        HasHotCaller(Graph.size()) {}

  void run(const llvm::BitVector &Hot) {
    for (const NodeId Id : Graph.ids())
      if (Graph[Id].Function && !Graph[Id].is(IsCold))
        addFlows(Id, Hot[Id]);
    for (const NodeId Id : Graph.ids()) {
      if (!Graph[Id].Function && Hot[Id])
        for (const CallGraph::Edge &Edge : Graph[Id].Edges)
          HasHotCaller.set(Edge.To);
    }
    // Nothing is known about the arguments of an entry point's unseen callers.
    for (const NodeId Id : Graph.ids())
      if (Graph[Id].Function && Hot[Id] && !HasHotCaller[Id])
        markParameters(Id, ~Graph[Id].Function->SteadyParameters);
    while (!Pending.empty())
      fire(Flows[Pending.pop_back_val()]);
  }

private:
  struct Flow {
    const Dependence *Value;
    NodeId From;
    /// The target is this write's state or, if null, a parameter.
    const WriteSummary *Write;
    NodeId To;
    unsigned Parameter;
    bool Fired;
  };

  void addFlows(NodeId Id, bool IsHot) {
    for (const WriteSummary &Write : Graph[Id].Function->Writes) {
      const bool Repeats = IsHot || Write.InLoop;
      if (Write.Counts && Repeats)
        Result.Counters.insert(Write.State);
      if (Write.Counts || Repeats)
        add({&Write.Value, Id, &Write, 0, 0, false});
    }
    for (const CallGraph::Edge &Edge : Graph[Id].Edges) {
      if (Edge.Call->Guard != GuardKind::None ||
          (!IsHot && Edge.Call->Loop.Line == 0))
        continue;
      // A recursive call says nothing about how the recursion is entered.
      if (Edge.To != Id || !Graph[Id].is(IsEntryPoint))
        HasHotCaller.set(Edge.To);
      for (const auto [Index, Argument] : llvm::enumerate(Edge.Call->Arguments))
        if (Index < MaxParameters)
          add({&Argument, Id, nullptr, Edge.To, static_cast<unsigned>(Index),
               false});
    }
  }

  void add(const Flow &New) {
    const unsigned Id = Flows.size();
    Flows.push_back(New);
    Pending.push_back(Id);
    if ((New.Value->Parameters | New.Value->Selectors) != 0)
      FlowsFromParameters[New.From].push_back(Id);
    for (const std::string &State : New.Value->State)
      FlowsFromState[State].push_back(Id);
  }

  void fire(Flow &F) {
    if (F.Fired || !Result.varies(*F.Value, F.From))
      return;
    F.Fired = true;
    if (!F.Write)
      markParameters(F.To, 1U << F.Parameter);
    else if (Result.VaryingState.insert(F.Write->State).second)
      llvm::append_range(Pending, FlowsFromState[F.Write->State]);
  }

  void markParameters(NodeId First, ParameterSet Parameters) {
    llvm::SmallVector<NodeId> Nodes = {First};
    while (!Nodes.empty()) {
      const NodeId Id = Nodes.pop_back_val();
      ParameterSet &Known = Result.VaryingParameters[Id];
      if ((Parameters & ~Known) == 0)
        continue;
      Known |= Parameters;
      llvm::append_range(Pending, FlowsFromParameters[Id]);
      if (!Graph[Id].Function)
        for (const CallGraph::Edge &Edge : Graph[Id].Edges)
          Nodes.push_back(Edge.To);
    }
  }

  Steadiness &Result;
  const CallGraph &Graph;
  std::vector<Flow> Flows;
  std::vector<std::vector<unsigned>> FlowsFromParameters;
  llvm::StringMap<std::vector<unsigned>> FlowsFromState;
  llvm::BitVector HasHotCaller;
  llvm::SmallVector<unsigned> Pending;
};

Steadiness::Steadiness(const CallGraph &Graph, const llvm::BitVector &Hot,
                       Variation Degree)
    : Degree(Degree), VaryingParameters(Graph.size()) {
  Solver(*this, Graph).run(Hot);
}

bool Steadiness::varies(const Dependence &Value, NodeId Node) const {
  const ParameterSet Inputs =
      Value.Parameters | (Degree == Variation::Varies ? 0 : Value.Selectors);
  return Value.Own >= Degree || (Inputs & VaryingParameters[Node]) != 0 ||
         llvm::any_of(Value.State,
                      [&](const std::string &Id) {
                        return VaryingState.contains(Id);
                      }) ||
         llvm::any_of(Value.Shapes, [&](const std::string &Id) {
           return Counters.contains(Id);
         });
}

} // namespace clang::tidy::logtidy
