//===--- Reach.cpp - Which functions a kind of code leads to --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Reach.h"

namespace clang::tidy::logtidy {

void Reach::add(const Step &New, StateSet States) {
  States &= ~Reached[New.Node];
  if (States == 0 || Graph[New.Node].is(IsCold))
    return;
  Reached[New.Node] |= States;
  for (uint8_t State = 0; State < MaxStates; ++State) {
    if ((States & (1U << State)) == 0)
      continue;
    StepId &Known = Index[(New.Node * MaxStates) + State];
    Known = Steps.size();
    Step &Added = Steps.emplace_back(New);
    Added.State = State;
    if (New.Previous == None)
      Added.Previous = Added.First = Known;
  }
}

void Reach::start(NodeId Node, StateSet States) {
  add({Node, 0, Cause::Role, Node, nullptr, None, None}, States);
}

void Reach::start(NodeId Caller, const CallGraph::Edge &Edge, StateSet States,
                  Cause Because) {
  add({Edge.To, 0, Because, Caller, Edge.Call, None, None}, States);
}

void Reach::spread(
    llvm::function_ref<StateSet(const CallSummary &, unsigned)> Pass) {
  for (StepId Id = 0; Id < Steps.size(); ++Id) {
    const Step From = Steps[Id];
    for (const CallGraph::Edge &Edge : Graph[From.Node].Edges) {
      Step Next = From;
      Next.Node = Edge.To;
      if (Edge.Call) {
        Next.Call = Edge.Call;
        Next.Caller = From.Node;
        Next.Previous = Id;
      } else if (From.Previous == Id) {
        // A relay leaves no step of its own in a witness.
        Next.Previous = None;
      }
      add(Next, Edge.Call ? Pass(*Edge.Call, From.State) : 1U << From.State);
    }
  }
}

std::optional<Reach::StepId> Reach::find(NodeId Node, StateSet States) const {
  StepId Nearest = None;
  for (unsigned State = 0; State < MaxStates; ++State)
    if ((States & (1U << State)) != 0)
      Nearest = std::min(Nearest, Index[(Node * MaxStates) + State]);
  return Nearest == None ? std::nullopt : std::optional(Nearest);
}

} // namespace clang::tidy::logtidy
