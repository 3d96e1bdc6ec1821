//===--- OpenLines.cpp - Which functions run within a line ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

/// What the target of \p Edge leaves open, if \p Caller's unit could not see
/// that.
static StreamSet leftOpenUnseen(const CallGraph &Graph, NodeId Caller,
                                const CallGraph::Edge &Edge) {
  const CallGraph::Node &Target = Graph[Edge.To];
  if (Target.Function)
    return Target.Unit == Graph[Caller].Unit ? 0 : Target.Function->OpenLines;
  // A call that may go to any of many functions says little about each.
  constexpr size_t MaxTargets = 4;
  StreamSet Open = 0;
  if (Target.Edges.size() <= MaxTargets)
    for (const CallGraph::Edge &Next : Target.Edges)
      if (const FunctionSummary *Function = Graph[Next.To].Function)
        Open |= Function->OpenLines;
  return Open;
}

void Program::findOpenLines() {
  OpenLines.resize(Graph.size());
  std::vector<NodeId> Pending;
  const auto Add = [&](NodeId Id, StreamSet Streams) {
    if ((Streams & ~OpenLines[Id]) != 0)
      Pending.push_back(Id);
    OpenLines[Id] |= Streams;
  };
  for (const NodeId Id : Graph.ids()) {
    for (const CallGraph::Edge &Edge : Graph[Id].Edges) {
      if (!Edge.Call)
        continue;
      Add(Edge.To, Edge.Call->OpenLines);
      Add(Id, leftOpenUnseen(Graph, Id, Edge));
    }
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
