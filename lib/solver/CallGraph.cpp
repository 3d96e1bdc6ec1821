//===--- CallGraph.cpp - Summaries linked into one graph ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/CallGraph.h"
#include "support/Input.h"
#include "llvm/ADT/GraphTraits.h"
#include "llvm/ADT/SCCIterator.h"

namespace {

/// The direct calls of a graph, in the form that LLVM's algorithms take.
struct DirectNode {
  llvm::SmallVector<const DirectNode *, 4> Callees;
};

} // namespace

template <> struct llvm::GraphTraits<const DirectNode *> {
  using NodeRef = const DirectNode *;
  using ChildIteratorType = const NodeRef *;
  static NodeRef getEntryNode(NodeRef N) { return N; }
  // NOLINTBEGIN(readability-identifier-naming): GraphTraits fixes these names.
  static ChildIteratorType child_begin(NodeRef N) { return N->Callees.begin(); }
  static ChildIteratorType child_end(NodeRef N) { return N->Callees.end(); }
  // NOLINTEND(readability-identifier-naming)
};

namespace clang::tidy::logtidy {

using llvm::StringRef;

CallGraph::CallGraph(llvm::ArrayRef<const UnitSummary *> Units,
                     const Solution *Given) {
  addFunctions(Units);
  const auto Functions = ids();
  for (const UnitSummary *Summary : Units)
    for (const Link &L : Summary->Links)
      relay(L.From);
  for (const auto [Index, Summary] : llvm::enumerate(Units))
    for (const Link &L : Summary->Links)
      addLink(L, Index);
  for (const NodeId Id : Functions) {
    for (const CallSummary &Call : Nodes[Id].Function->Calls) {
      // A call that leads nowhere gets a relay with no targets. An index keeps
      // that for the edit which gives it one.
      if (!Definitions.contains(Call.Target))
        relay(Call.Target);
      addEdges(Id, Call.Target, Nodes[Id].Unit, &Call);
    }
  }
  for (const auto [Index, Summary] : llvm::enumerate(Units))
    for (const Registration &Entry : Summary->Registrations)
      addRegistration(Entry, Index);
  if (!Given)
    return;
  for (const auto &Entry : Given->Nodes) {
    for (const NodeId Id : nodesOf(Entry.first(), /*Unit=*/0)) {
      Nodes[Id].Given = &Entry.second;
      Nodes[Id].Callers += Entry.second.HasCallers;
    }
  }
}

NodeId CallGraph::addFunction(const FunctionSummary &Function, unsigned Unit) {
  // A function in a header comes from every unit that includes it.
  const auto IsSame = [&](NodeId Id) {
    return Nodes[Id].Function->Where == Function.Where;
  };
  const NodeId New = Nodes.size();
  if (const auto [First, IsNew] = Definitions.try_emplace(Function.Id, New);
      !IsNew) {
    if (IsSame(First->second))
      return First->second;
    llvm::SmallVector<NodeId, 1> &Others = Rivals[First->second];
    if (const NodeId *Same = llvm::find_if(Others, IsSame);
        Same != Others.end())
      return *Same;
    Others.push_back(New);
  }
  // Only a registration makes a callback.
  Nodes.push_back({&Function,
                   Unit,
                   0,
                   static_cast<uint16_t>(Function.Roles & ~IsCallback),
                   {}});
  Nodes.back().Edges.reserve(Function.Calls.size());
  return New;
}

void CallGraph::addFunctions(llvm::ArrayRef<const UnitSummary *> Units) {
  size_t Count = 0;
  for (const UnitSummary *Summary : Units)
    Count += Summary->Functions.size() + Summary->Links.size();
  Nodes.reserve(Count);
  std::vector<std::pair<unsigned, NodeId>> Defined;
  Defined.reserve(Count);
  for (const auto [Index, Summary] : llvm::enumerate(Units))
    for (const FunctionSummary &Function : Summary->Functions)
      Defined.emplace_back(Index, addFunction(Function, Index));

  llvm::DenseMap<NodeId, NodeId> FirstOf;
  for (const auto &[First, Others] : Rivals) {
    FirstOf[First] = First;
    for (const NodeId Other : Others)
      FirstOf[Other] = First;
  }
  for (const auto &[Unit, Id] : Defined)
    if (const auto First = FirstOf.find(Id); First != FirstOf.end())
      OwnDefinition[{First->second, Unit}] = Id;
}

std::optional<NodeId> CallGraph::find(StringRef Id, unsigned Unit) const {
  const auto First = Definitions.find(Id);
  if (First == Definitions.end())
    return std::nullopt;
  if (!Rivals.contains(First->second))
    return First->second;
  const auto Own = OwnDefinition.find({First->second, Unit});
  return Own == OwnDefinition.end() ? std::nullopt : std::optional(Own->second);
}

llvm::SmallVector<NodeId, 2> CallGraph::definitionsOf(StringRef Id) const {
  const auto First = Definitions.find(Id);
  if (First == Definitions.end())
    return {};
  llvm::SmallVector<NodeId, 2> All = {First->second};
  llvm::append_range(All, Rivals.lookup(First->second));
  return All;
}

NodeId CallGraph::relay(StringRef Id) {
  const auto [Entry, IsNew] = Relays.try_emplace(Id, Nodes.size());
  if (IsNew)
    Nodes.emplace_back();
  return Entry->second;
}

/// The name of the relay that only the calls in \p Unit go through.
static std::string privateRelay(StringRef Id, unsigned Unit) {
  return (llvm::Twine(Unit) + ":" + Id).str();
}

void CallGraph::addLink(const Link &L, unsigned Unit) {
  // One program's calls must not reach another program's rival definition.
  const auto Known = Definitions.find(L.To);
  const bool HasRivals =
      Known != Definitions.end() && Rivals.contains(Known->second);
  addEdges(relay(HasRivals ? privateRelay(L.From, Unit) : L.From), L.To, Unit,
           nullptr);
}

llvm::SmallVector<NodeId, 2> CallGraph::nodesOf(StringRef Target,
                                                unsigned Unit) const {
  if (const std::optional<NodeId> Function = find(Target, Unit))
    return {*Function};
  const auto Shared = Relays.find(Target);
  if (Shared == Relays.end())
    return {};
  const auto Own = Relays.find(privateRelay(Target, Unit));
  if (Own == Relays.end())
    return {Shared->second};
  return {Shared->second, Own->second};
}

llvm::SmallVector<NodeId, 2> CallGraph::mayLeadTo(StringRef Target,
                                                  unsigned Unit) const {
  const llvm::SmallVector<NodeId, 2> Known = nodesOf(Target, Unit);
  return Known.empty() ? definitionsOf(Target) : Known;
}

void CallGraph::addEdges(NodeId From, StringRef Target, unsigned Unit,
                         const CallSummary *Call) {
  for (const NodeId To : nodesOf(Target, Unit)) {
    if (!Call && !Linked.insert({From, To}).second)
      continue;
    Nodes[From].Edges.push_back({To, Call});
    ++Nodes[To].Callers;
  }
}

void CallGraph::addRegistration(const Registration &Entry, unsigned Unit) {
  llvm::SmallVector<NodeId, 2> Pending = nodesOf(Entry.Target, Unit);
  while (!Pending.empty()) {
    const NodeId Id = Pending.pop_back_val();
    const Registration *&Known = Registrations[Id];
    if (Nodes[Id].is(IsCold) || Nodes[Id].is(IsNoEntryPoint) ||
        (Known && Known->Runs <= Entry.Runs))
      continue;
    Known = &Entry;
    if (Nodes[Id].Function)
      Nodes[Id].Roles |=
          Entry.Runs == Cadence::Layer ? IsEntryPoint : IsCallback;
    else
      for (const Edge &Next : Nodes[Id].Edges)
        Pending.push_back(Next.To);
  }
}

std::string CallGraph::rivalName(const FunctionSummary &Function) {
  return Function.Id + "@" + digest(Function.Where.File);
}

std::vector<std::string> CallGraph::names() const {
  std::vector<std::string> Names(size());
  for (const auto &[Name, Id] : Relays)
    Names[Id] = Name;
  for (const NodeId Id : ids())
    if (const FunctionSummary *Function = Nodes[Id].Function)
      Names[Id] = Rivals.contains(Definitions.lookup(Function->Id))
                      ? rivalName(*Function)
                      : Function->Id;
  return Names;
}

std::vector<unsigned> CallGraph::recursionGroups() const {
  // The last node is a root that calls all the others.
  std::vector<DirectNode> Direct(size() + 1);
  for (const NodeId Id : ids()) {
    Direct.back().Callees.push_back(&Direct[Id]);
    for (const Edge &E : Nodes[Id].Edges)
      if (E.Call && E.Call->Kind == CallKind::Direct && !limits(E.Call->Guard))
        Direct[Id].Callees.push_back(&Direct[E.To]);
  }
  std::vector<unsigned> Groups(Direct.size());
  const DirectNode *Root = &Direct.back();
  unsigned Number = 0;
  for (auto Group = llvm::scc_begin(Root); !Group.isAtEnd(); ++Group, ++Number)
    for (const DirectNode *Member : *Group)
      Groups[Member - Direct.data()] = Number;
  for (const NodeId Id : ids())
    if (Nodes[Id].Given && Nodes[Id].Given->Cycle != 0)
      Groups[Id] = Number + Nodes[Id].Given->Cycle;
  return Groups;
}

} // namespace clang::tidy::logtidy
