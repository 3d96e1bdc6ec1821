//===--- Reach.cpp - Which functions a kind of code leads to --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Reach.h"

namespace clang::tidy::logtidy {

Hurdles Hurdles::operator+(const Hurdles &Other) const {
  const auto Sum = [](unsigned A, unsigned B) {
    constexpr unsigned Many = 7;
    return static_cast<uint8_t>(std::min(A + B, Many));
  };
  return {Sum(ChangingTests, Other.ChangingTests),
          Sum(ChangingTargets, Other.ChangingTargets),
          Sum(Lookups, Other.Lookups), Sum(Unknowns, Other.Unknowns)};
}

uint8_t Hurdles::cost() const {
  // Some rules tolerate a changing test, and none a look-up or an unknown.
  return ChangingTests + ChangingTargets + (16 * Lookups) + (16 * Unknowns);
}

void Reach::offer(Step New, Arrival How) {
  if (Graph[New.Node].is(IsCold))
    return;
  New.Passed = New.Passed + How.Price;
  const uint8_t Cost = New.Passed.cost();
  for (uint8_t State = 0; State < MaxStates; ++State) {
    uint8_t &Best = BestCost[(New.Node * MaxStates) + State];
    if ((How.States & (1U << State)) == 0 || Cost >= Best)
      continue;
    Best = Cost;
    New.State = State;
    Waiting[Cost].push_back(New);
  }
}

void Reach::start(NodeId Node, Arrival How) {
  offer({Node, 0, Cause::Role, Node, nullptr, None, None, {}}, How);
}

void Reach::start(NodeId Caller, const CallGraph::Edge &Edge, Arrival How,
                  Cause Because) {
  offer({Edge.To, 0, Because, Caller, Edge.Call, None, None, {}}, How);
}

void Reach::spread(
    llvm::function_ref<Arrivals(const Step &, const CallGraph::Edge &)> Pass) {
  const auto Take = [&](Step From) {
    StepId &Id = Index[(From.Node * MaxStates) + From.State];
    if (Id != None)
      return;
    Id = Steps.size();
    if (From.Previous == None)
      From.Previous = From.First = Id;
    Steps.push_back(From);
    for (const CallGraph::Edge &Edge : Graph[From.Node].Edges) {
      Step Next = From;
      Next.Node = Edge.To;
      if (!Edge.Call) {
        // A relay leaves no step of its own in a path.
        Next.Previous = From.Previous == Id ? None : From.Previous;
        offer(Next, {static_cast<StateSet>(1U << From.State)});
        continue;
      }
      Next.Call = Edge.Call;
      Next.Caller = From.Node;
      Next.Previous = Id;
      for (const Arrival &How : Pass(From, Edge))
        offer(Next, How);
    }
  };
  for (llvm::SmallVector<Step, 0> &OfOneCost : Waiting)
    while (!OfOneCost.empty())
      llvm::for_each(std::exchange(OfOneCost, {}), Take);
}

std::optional<Reach::StepId> Reach::find(NodeId Node, StateSet States) const {
  StepId Nearest = None;
  for (unsigned State = 0; State < MaxStates; ++State)
    if ((States & (1U << State)) != 0)
      Nearest = std::min(Nearest, Index[(Node * MaxStates) + State]);
  return Nearest == None ? std::nullopt : std::optional(Nearest);
}

} // namespace clang::tidy::logtidy
