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
  std::vector<OutputState> Left;

private:
  struct Caller {
    NodeId Id;
    /// It goes on while the callee runs.
    bool StartsThread = false;
  };
  void leave(NodeId Id, const OutputState &More);
  void interrupt(NodeId Id, const OutputState &Lines);

  const CallGraph &Graph;
  std::vector<OutputState> Interrupted;
  std::vector<NodeId> Pending;
};

} // namespace

void Ascent::leave(NodeId Id, const OutputState &More) {
  if (Left[Id].add(More))
    Pending.push_back(Id);
}

void Ascent::interrupt(NodeId Id, const OutputState &Lines) {
  if (!Interrupted[Id].add(Lines))
    return;
  Pending.push_back(Id);
  if (Graph[Id].is(Catches))
    leave(Id, Lines);
}

Ascent::Ascent(const CallGraph &Graph, const Ways &Out)
    : Left(Graph.size()), Graph(Graph), Interrupted(Graph.size()) {
  std::vector<llvm::SmallVector<Caller, 0>> Callers(Graph.size());
  for (const NodeId Id : Graph.ids()) {
    const FunctionSummary *Function = Graph[Id].Function;
    // Of an index's function there is only an outline, which tells too little.
    if (Graph[Id].Given && (!Function || Graph[Id].Unit != 0)) {
      leave(Id, {Graph[Id].Given->LeavesOpen, nullptr});
      if (Function)
        continue;
    }
    if (Function) {
      leave(Id, OutputState(Function->OpenLines & ~EveryStream, Function));
      interrupt(Id, {Function->OpenIfInterrupted, Function});
    }
    for (const Way &Edge : Out[Id]) {
      if (Edge.Call && Edge.Call->IsInWholeLine)
        continue;
      Callers[Edge.To].push_back(
          {Id, Edge.Call && Edge.Call->Kind == CallKind::Thread});
      if (const CallGraph::Node &Target = Graph[Edge.To];
          Target.Function &&
          !(Edge.Call && Edge.Call->PassesWholeLine &&
            Target.Function->EndsAsItsText) &&
          (!Edge.Call || Edge.Call->Kind != CallKind::Direct ||
           Target.Unit != Graph[Id].Unit))
        leave(Id, {Target.Function->OpenLines, Target.Function});
    }
  }
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    for (const Caller From : Callers[Id]) {
      leave(From.Id, Left[Id]);
      if (From.StartsThread)
        leave(From.Id, Interrupted[Id]);
      interrupt(From.Id, Interrupted[Id]);
    }
  }
}

namespace {

/// Passes how a function may find the output on to all that it runs.
class Descent {
public:
  Descent(const CallGraph &Graph, const Ways &Out);

  void add(NodeId Id, const OutputState &More);
  /// The graph may lack a way between two functions of one file.
  void addToFileOf(NodeId Id, const OutputState &More);
  /// With \p ThroughFiles, a function that runs untraced code also passes it to
  /// its file.
  void spread(bool ThroughFiles);

  std::vector<OutputState> Found;

private:
  struct File {
    llvm::SmallVector<NodeId, 0> Functions;
    OutputState Everywhere;
  };

  const CallGraph &Graph;
  const Ways &Out;
  llvm::StringMap<File> Files;
  std::vector<NodeId> Pending;
};

} // namespace

Descent::Descent(const CallGraph &Graph, const Ways &Out)
    : Found(Graph.size()), Graph(Graph), Out(Out) {
  for (const NodeId Id : Graph.ids())
    if (Graph[Id].Function)
      Files[Graph[Id].Function->Where.File].Functions.push_back(Id);
}

void Descent::add(NodeId Id, const OutputState &More) {
  if (Found[Id].add(More))
    Pending.push_back(Id);
}

void Descent::addToFileOf(NodeId Id, const OutputState &More) {
  if (More.kinds() == 0)
    return;
  File &Home = Files[Graph[Id].Function->Where.File];
  if (!Home.Everywhere.add(More))
    return;
  for (const NodeId Neighbour : Home.Functions)
    add(Neighbour, More);
}

void Descent::spread(bool ThroughFiles) {
  while (!Pending.empty()) {
    const NodeId Id = Pending.back();
    Pending.pop_back();
    if (ThroughFiles && Graph[Id].is(RunsUntracedCode))
      addToFileOf(Id, Found[Id]);
    for (const Way &Edge : Out[Id])
      add(Edge.To, Found[Id]);
  }
}

/// Untraced code may call any function that has escaped, in whichever file.
static void spreadToEscaped(const CallGraph &Graph,
                            llvm::ArrayRef<const UnitSummary *> Units,
                            Descent &Down) {
  for (OutputState Open;;) {
    bool IsNew = false;
    for (const NodeId Id : Graph.ids())
      if (Graph[Id].is(RunsUntracedCode))
        IsNew |= Open.add(Down.Found[Id].onlyOpenLines());
    if (!IsNew)
      return;
    for (const auto [Unit, Summary] : llvm::enumerate(Units))
      for (const std::string &Function : Summary->Escaped)
        for (const NodeId Id : Graph.mayLeadTo(Function, Unit))
          Down.add(Id, Open);
    Down.spread(/*ThroughFiles=*/true);
  }
}

void Program::findOpenLines(llvm::ArrayRef<const UnitSummary *> Units) {
  const Ways Out = waysThrough(Graph);
  LeftOpen = Ascent(Graph, Out).Left;
  Descent Down(Graph, Out);
  llvm::BitVector IsCalled(Graph.size());
  for (const NodeId Id : Graph.ids()) {
    if (Graph[Id].Given)
      Down.add(Id, {Graph[Id].Given->ContinuesOn, nullptr});
    for (const Way &Edge : Out[Id]) {
      Down.add(Edge.To, {Edge.OpenLines, Graph[Id].Function});
      if (Edge.Call)
        IsCalled.set(Edge.To);
    }
  }

  auto Functions = llvm::make_filter_range(
      Graph.ids(), [&](NodeId Id) { return Graph[Id].Function != nullptr; });
  OutputState AtAnyTime;
  OutputState BeforeMain;
  for (const UnitSummary *Summary : Units)
    BeforeMain.add({Summary->BeforeMain, nullptr});
  for (const NodeId Id : Functions) {
    const FunctionSummary &Function = *Graph[Id].Function;
    const OutputState Meanwhile(
        Function.OpenAtUntraced | Function.OpenIfInterrupted, &Function);
    Down.add(Id, LeftOpen[Id]);
    Down.addToFileOf(Id, Meanwhile);
    AtAnyTime.add(Meanwhile);
    AtAnyTime.add(LeftOpen[Id]);
    // If it runs again, what it has left open comes first. What its file does
    // untraced may happen as the globals are made.
    if (!IsCalled[Id] && !Graph[Id].is(IsMain)) {
      Down.add(Id, {Function.OpenLines, &Function});
      BeforeMain.add(OutputState(Function.OpenLines & ~EveryStream, &Function));
    }
  }
  for (const NodeId Id : Functions) {
    if (Graph[Id].is(IsMain))
      Down.add(Id, BeforeMain);
    // A lambda that is kept for later, or a thread, may run whenever other code
    // does.
    if (Graph[Id].Function->Name.empty() && !IsCalled[Id])
      Down.add(Id, AtAnyTime);
    for (const Way &Edge : Out[Id])
      if (Edge.Call && Edge.Call->Kind == CallKind::Thread)
        Down.add(Edge.To, AtAnyTime);
  }
  Down.spread(/*ThroughFiles=*/true);
  spreadToEscaped(Graph, Units, Down);

  // These are not seen to run in an open line, which spares the rest of their
  // files.
  for (const NodeId Id : Functions)
    if (Graph[Id].is(IsCalledImplicitly))
      Down.add(Id, {EveryStream, nullptr});
  Down.spread(/*ThroughFiles=*/false);
  OpenLines = std::move(Down.Found);
}

OutputState Program::outputAt(const Location &Where) const {
  OutputState All;
  for (const SiteInstance Instance : sitesAt(Where))
    All.add(OpenLines[Instance.Node]);
  return All;
}

} // namespace clang::tidy::logtidy
