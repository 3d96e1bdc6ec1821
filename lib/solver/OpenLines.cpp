//===--- OpenLines.cpp - Which functions run within a line ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

/// The streams on which a later log of \p Function is sure to end the line that
/// \p Call leaves open.
static StreamSet endedAfter(const FunctionSummary &Function,
                            const CallSummary &Call) {
  constexpr size_t MaxSites = 16;
  StreamSet Ended = 0;
  for (const SiteSummary &Site :
       llvm::ArrayRef(Function.Sites).take_back(MaxSites))
    if (!Site.Conditional && Call.Where.tie() < Site.Where.tie() &&
        !Site.Statements.empty() && !Site.Statements.back().LeavesLineOpen)
      Ended |= setOf(Site.Output);
  return Ended;
}

/// What each function's calls leave open, where its unit could not see that:
/// in another unit, or behind a pointer or a virtual method. A function that
/// has no later log to end such a line leaves it to its own callers,
/// which \p AtEnd tells.
static std::vector<StreamSet> leftOpenUnseen(const CallGraph &Graph,
                                             std::vector<StreamSet> &AtEnd) {
  struct Caller {
    NodeId Id;
    StreamSet Ends;
  };
  std::vector<StreamSet> Within(Graph.size());
  AtEnd.resize(Graph.size());
  std::vector<llvm::SmallVector<Caller, 0>> Callers(Graph.size());
  std::vector<NodeId> Pending;
  const auto Add = [&](Caller To, StreamSet Streams) {
    Within[To.Id] |= Streams;
    Streams &= ~To.Ends;
    if ((Streams & ~AtEnd[To.Id]) == 0)
      return;
    AtEnd[To.Id] |= Streams;
    Pending.push_back(To.Id);
  };
  for (const NodeId Id : Graph.ids()) {
    const FunctionSummary *Function = Graph[Id].Function;
    // Of an index's function there is only an outline, which tells too little.
    if (Graph[Id].Given && (!Function || Graph[Id].Unit != 0)) {
      Add({Id, 0}, Graph[Id].Given->LeavesOpen);
      if (Function)
        continue;
    }
    for (const CallGraph::Edge &Edge : Graph[Id].Edges) {
      if (Edge.Call && Edge.Call->IsInWholeLine)
        continue;
      const Caller From{Id, Edge.Call ? endedAfter(*Function, *Edge.Call)
                                      : StreamSet{0}};
      Callers[Edge.To].push_back(From);
      if (const CallGraph::Node &Target = Graph[Edge.To];
          Target.Function && (!Edge.Call || Target.Unit != Graph[Id].Unit))
        Add(From, Target.Function->OpenLines);
    }
  }
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    for (const Caller From : Callers[Id])
      Add(From, AtEnd[Id]);
  }
  return Within;
}

void Program::findOpenLines() {
  const std::vector<StreamSet> Unseen = leftOpenUnseen(Graph, LeftOpen);
  OpenLines.resize(Graph.size());
  std::vector<NodeId> Pending;
  const auto Add = [&](NodeId Id, StreamSet Streams) {
    if ((Streams & ~OpenLines[Id]) != 0)
      Pending.push_back(Id);
    OpenLines[Id] |= Streams;
  };
  for (const NodeId Id : Graph.ids()) {
    if (Graph[Id].Function)
      Add(Id, Graph[Id].is(IsFinalizer) ? EveryStream : Unseen[Id]);
    if (Graph[Id].Given)
      Add(Id, Graph[Id].Given->ContinuesOn);
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      if (Edge.Call)
        Add(Edge.To, Edge.Call->OpenLines);
  }
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    for (const CallGraph::Edge &Edge : Graph[Id].Edges)
      Add(Edge.To, OpenLines[Id]);
  }
}

bool Program::mayContinueLine(const Location &Where, StreamSet Streams) const {
  return llvm::any_of(sitesAt(Where), [&](SiteInstance Instance) {
    return (OpenLines[Instance.Node] & mayShareLineWith(Streams)) != 0;
  });
}

} // namespace clang::tidy::logtidy
