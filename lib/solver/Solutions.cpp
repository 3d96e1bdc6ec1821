//===--- Solutions.cpp - The solver's conclusions, as plain data ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

NodeSolution Program::solutionOf(NodeId Id) const {
  NodeSolution Solved;
  Solved.HasCallers = Graph[Id].Callers != 0;
  Solved.IsOptIn = OptIn[Id];
  Solved.IsHot = Solved.HasHotCaller = Hot[Id];
  Solved.IsBelowEntryPoint = BelowEntryPoint[Id];
  for (const auto [Parameters, ByDegree] : llvm::zip(Solved.Varying, AtLeast))
    Parameters = ByDegree.parametersOf(Id);
  Solved.Cycle = RecursionGroups[Id] + 1;
  Solved.ContinuesOn = OpenLines[Id].kinds();
  Solved.LeavesOpen = LeftOpen[Id].kinds();
  return Solved;
}

void Program::addArguments(NodeId From, const CallGraph::Edge &Edge,
                           NodeSolution &Target) const {
  if (Graph[From].is(IsCold) ||
      !(Edge.Call ? repeats(*Edge.Call, Hot[From]) : Hot[From]))
    return;
  Target.HasHotCaller = true;
  for (const auto [Parameters, ByDegree] : llvm::zip(Target.Varying, AtLeast)) {
    if (!Edge.Call)
      Parameters |= ByDegree.parametersOf(From);
    else
      for (const auto [Index, Argument] : llvm::enumerate(
               llvm::ArrayRef(Edge.Call->Arguments).take_front(MaxParameters)))
        Parameters |= ByDegree.varies(Argument, From) ? 1U << Index : 0;
  }
}

StateSolution Program::solutionOf(llvm::StringRef State) const {
  StateSolution Solved;
  for (const Steadiness &ByDegree : AtLeast)
    if (ByDegree.varies(State))
      Solved.Degree = ByDegree.degree();
  Solved.IsCounter = AtLeast.front().isCounter(State);
  return Solved;
}

bool Program::isOnBestPath(NodeId From, const CallGraph::Edge &Edge) const {
  for (const Reach *Search : {&FromLayers, &FromCallbacks, &FromLoops,
                              &FromOutside, &FromStartUp, &FromThreads}) {
    for (unsigned State = 0; State < Reach::MaxStates; ++State) {
      const auto CallInto = [&](NodeId Id) {
        const std::optional<Reach::StepId> Step = Search->find(Id, 1U << State);
        return Step ? Search->steps()[*Step].Call : nullptr;
      };
      // A relay hands on the call that reaches it.
      if (const CallSummary *Best = CallInto(Edge.To);
          Best && Best == (Edge.Call ? Edge.Call : CallInto(From)))
        return true;
    }
  }
  // One that is never called starts a path from outside.
  return !Edge.Call && Graph[From].Callers == 0;
}

} // namespace clang::tidy::logtidy
