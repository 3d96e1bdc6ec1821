//===--- CallGraph.h - Summaries linked into one graph ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_CALLGRAPH_H
#define LOGTIDY_SOLVER_CALLGRAPH_H

#include "summary/Solution.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

namespace clang::tidy::logtidy {

using NodeId = unsigned;

/// The functions of some units, and the calls between them. A virtual method
/// or a stored callable is a node too, which passes each call on.
class CallGraph {
public:
  struct Edge {
    NodeId To;
    /// Null on the way out of a node that only passes calls on.
    const CallSummary *Call;
  };

  struct Node {
    /// Null for a node that only passes calls on.
    const FunctionSummary *Function = nullptr;
    unsigned Unit = 0;
    unsigned Callers = 0;
    /// The function's, and those that a registration gives it.
    decltype(FunctionSummary::Roles) Roles = 0;
    llvm::SmallVector<Edge, 0> Edges;
    /// What is given, for a node of which the graph lacks some calls.
    const NodeSolution *Given = nullptr;

    bool is(Role R) const { return (Roles & R) != 0; }
    bool isEntered() const { return is(IsEntryPoint) || is(IsCallback); }
  };

  /// Both arguments must outlive the graph. \p Given may be null.
  CallGraph(llvm::ArrayRef<const UnitSummary *> Units, const Solution *Given);

  size_t size() const { return Nodes.size(); }
  auto ids() const { return llvm::seq<NodeId>(0, Nodes.size()); }
  const Node &operator[](NodeId Id) const { return Nodes[Id]; }

  /// The function that \p Id means in \p Unit. Among rival definitions that is
  /// the unit's own, or else unknown.
  std::optional<NodeId> find(llvm::StringRef Id, unsigned Unit) const;
  /// Every function that \p Id may mean.
  llvm::SmallVector<NodeId, 2> definitionsOf(llvm::StringRef Id) const;

  /// Every node that a call of \p Target in \p Unit may lead to. An edge leads
  /// only to those that it is known to.
  llvm::SmallVector<NodeId, 2> mayLeadTo(llvm::StringRef Target,
                                         unsigned Unit) const;

  /// What has a framework call the function \p Id most often; null if nothing.
  const Registration *registrationOf(NodeId Id) const {
    return Registrations.lookup(Id);
  }

  /// For each node, its identifier. A function that has rivals gets the name
  /// that `rivalName` gives it.
  std::vector<std::string> names() const;
  static std::string rivalName(const FunctionSummary &Function);

  /// For each node, a number that it shares with the functions that it is
  /// mutually recursive with, through direct calls.
  std::vector<unsigned> recursionGroups() const;

private:
  void addFunctions(llvm::ArrayRef<const UnitSummary *> Units);
  /// The node of \p Function, which is new unless an earlier unit had it.
  NodeId addFunction(const FunctionSummary &Function, unsigned Unit);
  void addLink(const Link &L, unsigned Unit);
  void addEdges(NodeId From, llvm::StringRef Target, unsigned Unit,
                const CallSummary *Call);
  void addRegistration(const Registration &Entry, unsigned Unit);
  /// The function that \p Target is in \p Unit, or its relays.
  llvm::SmallVector<NodeId, 2> nodesOf(llvm::StringRef Target,
                                       unsigned Unit) const;
  NodeId relay(llvm::StringRef Id);

  std::vector<Node> Nodes;
  /// The first definition of each function, and the later ones that differ.
  llvm::StringMap<NodeId, llvm::BumpPtrAllocator> Definitions;
  llvm::DenseMap<NodeId, llvm::SmallVector<NodeId, 1>> Rivals;
  /// Which of the rivals each unit has, keyed by the first one.
  llvm::DenseMap<std::pair<NodeId, unsigned>, NodeId> OwnDefinition;
  llvm::StringMap<NodeId> Relays;
  llvm::DenseSet<std::pair<NodeId, NodeId>> Linked;
  llvm::DenseMap<NodeId, const Registration *> Registrations;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_CALLGRAPH_H
