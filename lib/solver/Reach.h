//===--- Reach.h - Which functions a kind of code leads to ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_REACH_H
#define LOGTIDY_SOLVER_REACH_H

#include "solver/CallGraph.h"
#include <deque>

namespace clang::tidy::logtidy {

/// What stands between the start of a path and its end. The counts saturate.
struct Hurdles {
  /// Calls under a test that can change from pass to pass.
  uint8_t ChangingTests = 0;
  /// Calls whose target can change.
  uint8_t ChangingTargets = 0;
  /// Calls whose target is looked up, in a table or among many classes.
  uint8_t Lookups = 0;
  /// Calls that may be limited, or after which the caller may stop.
  uint8_t Unknowns = 0;

  Hurdles operator+(const Hurdles &Other) const;
  /// Orders paths: the lower, the better the evidence.
  uint8_t cost() const;
};

/// A search over pairs of a node and a small state. It keeps the best path to
/// each: that with the fewest hurdles, and among those a short one.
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
    /// Those of the whole path.
    Hurdles Passed;
  };

  static constexpr unsigned MaxStates = 4;
  using StateSet = uint8_t;

  /// Some states in which a call's target is reached, and at what price.
  struct Arrival {
    StateSet States = 0;
    Hurdles Price = {};
  };
  using Arrivals = llvm::SmallVector<Arrival, 2>;

  explicit Reach(const CallGraph &Graph)
      : Graph(Graph), BestCost(Graph.size() * MaxStates, UINT8_MAX),
        Index(Graph.size() * MaxStates, None), Waiting(UINT8_MAX) {}

  /// Starts at a function because of its role.
  void start(NodeId Node, Arrival How);
  /// Starts at the target of a call that \p Caller makes.
  void start(NodeId Caller, const CallGraph::Edge &Edge, Arrival How,
             Cause Because);
  /// Follows calls until nothing new is reached. \p Pass tells how the target
  /// of a call is reached from a step at its caller.
  void spread(
      llvm::function_ref<Arrivals(const Step &, const CallGraph::Edge &)> Pass);

  /// The best step that reaches \p Node in one of \p States.
  std::optional<StepId> find(NodeId Node, StateSet States = ~0) const;
  /// A step follows its previous.
  const std::deque<Step> &steps() const { return Steps; }

private:
  static constexpr StepId None = ~0U;

  void offer(Step New, Arrival How);

  const CallGraph &Graph;
  /// For each pair, the cost of the best step on offer, and the one taken.
  std::vector<uint8_t> BestCost;
  std::vector<StepId> Index;
  /// The steps on offer, by cost. This keeps the search linear.
  std::vector<llvm::SmallVector<Step, 0>> Waiting;
  std::deque<Step> Steps;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_REACH_H
