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

/// The streams on which a later log of \p Function is sure to end the line that
/// \p Call leaves open.
static StreamSet endedAfter(const FunctionSummary &Function,
                            const CallSummary &Call) {
  constexpr size_t MaxSites = 16;
  StreamSet Ended = 0;
  for (const SiteSummary &Site :
       llvm::ArrayRef(Function.Sites).take_back(MaxSites))
    if (!Site.Conditional && Call.Where.tie() < Site.Where.tie() &&
        Site.Severity > Level::Debug && Site.Guard == GuardKind::None &&
        !Site.Statements.empty() && !Site.Statements.back().LeavesLineOpen &&
        !Site.Statements.back().HasOwnLogger)
      Ended |= setOf(Site.Output);
  return Ended;
}

/// What each function's calls leave open, where its unit could not see that:
/// in another unit, or behind a pointer or a virtual method. A function that
/// has no later log to end such a line leaves it to its own callers,
/// which \p AtEnd tells.
static std::vector<StreamSet> leftOpenUnseen(const CallGraph &Graph,
                                             const Ways &Out,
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
    for (const Way &Edge : Out[Id]) {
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
  const Ways Out = waysThrough(Graph);
  const std::vector<StreamSet> Unseen = leftOpenUnseen(Graph, Out, LeftOpen);
  OpenLines.resize(Graph.size());
  std::vector<NodeId> Pending;
  const auto Add = [&](NodeId Id, StreamSet Streams) {
    if ((Streams & ~OpenLines[Id]) != 0)
      Pending.push_back(Id);
    OpenLines[Id] |= Streams;
  };
  const auto Spread = [&] {
    while (!Pending.empty()) {
      const NodeId Id = Pending.back();
      Pending.pop_back();
      for (const Way &Edge : Out[Id])
        Add(Edge.To, OpenLines[Id]);
    }
  };
  llvm::BitVector IsCalled(Graph.size());
  for (const NodeId Id : Graph.ids()) {
    if (Graph[Id].Function)
      Add(Id, Unseen[Id]);
    if (Graph[Id].Given)
      Add(Id, Graph[Id].Given->ContinuesOn);
    for (const Way &Edge : Out[Id]) {
      Add(Edge.To, Edge.OpenLines);
      if (Edge.Call)
        IsCalled.set(Edge.To);
    }
  }
  Spread();

  // A line that is open when its function yields control may be ended by any
  // thread, or by any lambda that is kept for later.
  StreamSet AtYields = 0;
  for (const NodeId Id : Graph.ids())
    if (Graph[Id].Function && Graph[Id].is(YieldsControl))
      AtYields |= OpenLines[Id] | Graph[Id].Function->OpenAtYields;
  for (const NodeId Id : Graph.ids()) {
    const FunctionSummary *Function = Graph[Id].Function;
    if (Function && Graph[Id].is(IsCalledImplicitly))
      Add(Id, EveryStream);
    if (Function && Function->Name.empty() && !IsCalled[Id])
      Add(Id, AtYields);
    for (const Way &Edge : Out[Id])
      if (Edge.Call && Edge.Call->Kind == CallKind::Thread)
        Add(Edge.To, AtYields);
  }
  Spread();
}

bool Program::mayContinueLine(const Location &Where, StreamSet Streams) const {
  return llvm::any_of(sitesAt(Where), [&](SiteInstance Instance) {
    return (OpenLines[Instance.Node] & mayShareLineWith(Streams)) != 0;
  });
}

} // namespace clang::tidy::logtidy
