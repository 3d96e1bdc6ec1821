//===--- OpenLines.cpp - Which functions run within a line ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Program.h"

namespace clang::tidy::logtidy {

namespace {
/// A way from one function into another.
struct Way {
  NodeId To;
  /// The streams on which the first may have a line open then.
  StreamSet OpenLines = 0;
  /// Null for a relay, and for an uncounted call.
  const CallSummary *Call = nullptr;
};
using Ways = std::vector<llvm::SmallVector<Way, 0>>;
} // namespace

/// The edges of \p Graph, and the calls that it leaves out: the uncounted
/// ones, and those of a function with several definitions.
static Ways waysThrough(const CallGraph &Graph) {
  Ways All(Graph.size());
  for (const NodeId Id : Graph.ids()) {
    const CallGraph::Node &From = Graph[Id];
    llvm::SmallPtrSet<const CallSummary *, 16> Resolved;
    for (const CallGraph::Edge &Edge : From.Edges) {
      All[Id].push_back({Edge.To,
                         Edge.Call ? Edge.Call->OpenLines : StreamSet{0},
                         Edge.Call});
      Resolved.insert(Edge.Call);
    }
    if (!From.Function)
      continue;
    for (const CallSummary &Call : From.Function->Calls)
      if (!Resolved.contains(&Call))
        for (const NodeId To : Graph.mayLeadTo(Call.Target, From.Unit))
          All[Id].push_back({To, Call.OpenLines, &Call});
    for (const UncountedCall &Call : From.Function->UncountedCalls)
      for (const NodeId To : Graph.mayLeadTo(Call.Target, From.Unit))
        All[Id].push_back({To, Call.OpenLines});
  }
  return All;
}

namespace {

/// Passes what functions leave behind to their callers, where the unit could
/// not see it: from another unit, from behind a pointer or a virtual method, or
/// by an exception.
class Ascent {
public:
  Ascent(const CallGraph &Graph, const Ways &Out);

  /// What the calls of each function leave behind.
  std::vector<Disturbances> Left;

private:
  struct Caller {
    NodeId Id;
    /// It goes on while the callee runs.
    bool StartsThread = false;
  };
  void leave(NodeId Id, Disturbances More);
  void interrupt(NodeId Id, StreamSet Streams);

  const CallGraph &Graph;
  std::vector<StreamSet> Interrupted;
  std::vector<NodeId> Pending;
};

} // namespace

void Ascent::leave(NodeId Id, Disturbances More) {
  if ((More & ~Left[Id]) != 0)
    Pending.push_back(Id);
  Left[Id] |= More;
}

void Ascent::interrupt(NodeId Id, StreamSet Streams) {
  if ((Streams & ~Interrupted[Id]) == 0)
    return;
  Interrupted[Id] |= Streams;
  Pending.push_back(Id);
  if (Graph[Id].is(Catches))
    leave(Id, Streams);
}

Ascent::Ascent(const CallGraph &Graph, const Ways &Out)
    : Left(Graph.size()), Graph(Graph), Interrupted(Graph.size()) {
  std::vector<llvm::SmallVector<Caller, 0>> Callers(Graph.size());
  for (const NodeId Id : Graph.ids()) {
    const FunctionSummary *Function = Graph[Id].Function;
    // Of an index's function there is only an outline, which tells too little.
    if (Graph[Id].Given && (!Function || Graph[Id].Unit != 0)) {
      leave(Id, Graph[Id].Given->LeavesOpen);
      if (Function)
        continue;
    }
    if (Function) {
      leave(Id, Function->OpenLines & ~EveryStream);
      interrupt(Id, Function->OpenIfInterrupted);
    }
    for (const Way &Edge : Out[Id]) {
      if (Edge.Call && Edge.Call->IsInWholeLine)
        continue;
      Callers[Edge.To].push_back(
          {Id, Edge.Call && Edge.Call->Kind == CallKind::Thread});
      if (const CallGraph::Node &Target = Graph[Edge.To];
          Target.Function &&
          (!Edge.Call || Edge.Call->Kind != CallKind::Direct ||
           Target.Unit != Graph[Id].Unit))
        leave(Id, Target.Function->OpenLines);
    }
  }
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    for (const Caller From : Callers[Id]) {
      leave(From.Id, Left[Id] | (From.StartsThread ? Interrupted[Id] : 0));
      interrupt(From.Id, Interrupted[Id]);
    }
  }
}

void Program::findOpenLines() {
  const Ways Out = waysThrough(Graph);
  LeftOpen = Ascent(Graph, Out).Left;
  OpenLines.resize(Graph.size());

  struct File {
    llvm::SmallVector<NodeId, 0> Functions;
    Disturbances Everywhere = 0;
  };
  llvm::StringMap<File> Files;
  llvm::BitVector IsCalled(Graph.size());
  for (const NodeId Id : Graph.ids()) {
    if (Graph[Id].Function)
      Files[Graph[Id].Function->Where.File].Functions.push_back(Id);
    for (const Way &Edge : Out[Id])
      if (Edge.Call)
        IsCalled.set(Edge.To);
  }

  std::vector<NodeId> Pending;
  const auto Add = [&](NodeId Id, Disturbances More) {
    if ((More & ~OpenLines[Id]) != 0)
      Pending.push_back(Id);
    OpenLines[Id] |= More;
  };
  // The graph may lack a way between two functions of one file.
  const auto AddToFileOf = [&](NodeId Id, Disturbances More) {
    if (More == 0)
      return;
    File &Home = Files[Graph[Id].Function->Where.File];
    if ((More & ~std::exchange(Home.Everywhere, Home.Everywhere | More)) != 0)
      for (const NodeId Neighbour : Home.Functions)
        Add(Neighbour, More);
  };
  const auto Spread = [&] {
    while (!Pending.empty()) {
      const NodeId Id = Pending.back();
      Pending.pop_back();
      if (Graph[Id].is(RunsUntracedCode))
        AddToFileOf(Id, OpenLines[Id]);
      for (const Way &Edge : Out[Id])
        Add(Edge.To, OpenLines[Id]);
    }
  };
  Disturbances AtAnyTime = 0;
  Disturbances BeforeMain = 0;
  for (const NodeId Id : Graph.ids()) {
    if (const FunctionSummary *Function = Graph[Id].Function) {
      Add(Id, LeftOpen[Id]);
      const StreamSet Meanwhile =
          Function->OpenAtUntraced | Function->OpenIfInterrupted;
      AddToFileOf(Id, Meanwhile);
      AtAnyTime |= Meanwhile | LeftOpen[Id];
      // If it runs again, what it has left open comes first. What a file does
      // untraced may happen as its globals are made.
      if (!IsCalled[Id] && !Graph[Id].is(IsMain)) {
        Add(Id, Function->OpenLines);
        BeforeMain |= Function->OpenLines & ~EveryStream;
      }
    }
    if (Graph[Id].Given)
      Add(Id, Graph[Id].Given->ContinuesOn);
    for (const Way &Edge : Out[Id])
      Add(Edge.To, Edge.OpenLines);
  }
  // A thread, or a lambda that is kept for later, may run whenever other code
  // does.
  for (const NodeId Id : Graph.ids()) {
    const FunctionSummary *Function = Graph[Id].Function;
    if (Graph[Id].is(IsMain))
      Add(Id, BeforeMain);
    if (Function && Function->Name.empty() && !IsCalled[Id])
      Add(Id, AtAnyTime);
    for (const Way &Edge : Out[Id])
      if (Edge.Call && Edge.Call->Kind == CallKind::Thread)
        Add(Edge.To, AtAnyTime);
  }
  Spread();

  // That is no evidence of an open line, so it does not spread through a file.
  Pending.clear();
  for (const NodeId Id : Graph.ids())
    if (Graph[Id].is(IsCalledImplicitly))
      Add(Id, EveryStream);
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    for (const Way &Edge : Out[Id])
      Add(Edge.To, OpenLines[Id]);
  }
}

Disturbances Program::disturbancesAt(const Location &Where) const {
  Disturbances All = 0;
  for (const SiteInstance Instance : sitesAt(Where))
    All |= OpenLines[Instance.Node];
  return All;
}

} // namespace clang::tidy::logtidy
