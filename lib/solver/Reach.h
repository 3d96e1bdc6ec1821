//===--- Reach.h - Which functions a kind of code leads to ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_REACH_H
#define LOGTIDY_SOLVER_REACH_H

#include "solver/CallGraph.h"

namespace clang::tidy::logtidy {

/// A breadth-first search over pairs of a node and a small state. It keeps the
/// step by which each pair was first reached, and so one shortest witness.
class Reach {
public:
  using StepId = unsigned;

  /// Why a search starts at a node.
  enum class Cause : uint8_t { Role, Loop, Recursion, Thread };

  struct Step {
    // Steps take most of the solver's memory.
    NodeId Node : 28;
    unsigned State : 2;
    Cause Because : 2;
    /// The function that makes the call that leads here, and that call. It is
    /// null where the node's own role starts the search.
    NodeId Caller;
    const CallSummary *Call;
    /// The caller's step. A first step is its own.
    StepId Previous;
    StepId First;
  };

  static constexpr unsigned MaxStates = 4;
  using StateSet = uint8_t;

  explicit Reach(const CallGraph &Graph)
      : Graph(Graph), Reached(Graph.size()),
        Index(Graph.size() * MaxStates, None) {
    // Only the pages that get used cost memory, and none is ever copied.
    Steps.reserve(Index.size());
  }

  /// Starts at a function because of its role.
  void start(NodeId Node, StateSet States);
  /// Starts at the target of a call that \p Caller makes.
  void start(NodeId Caller, const CallGraph::Edge &Edge, StateSet States,
             Cause Because);
  /// Follows calls until nothing new is reached. \p Pass gives the states in
  /// which a call's target is reached, from the state of its caller.
  void spread(
      llvm::function_ref<StateSet(const CallSummary &, unsigned State)> Pass);

  /// The nearest step that reaches \p Node in one of \p States.
  std::optional<StepId> find(NodeId Node, StateSet States = ~0) const;
  /// In the order in which they were reached, so a step follows its previous.
  llvm::ArrayRef<Step> steps() const { return Steps; }

private:
  static constexpr StepId None = ~0U;

  void add(const Step &New, StateSet States);

  const CallGraph &Graph;
  /// The states that `Index` has, in a form small enough to stay in the cache.
  std::vector<StateSet> Reached;
  std::vector<StepId> Index;
  std::vector<Step> Steps;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_REACH_H
