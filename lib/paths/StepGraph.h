//===--- StepGraph.h - Control flow, as steps on terms ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_STEPGRAPH_H
#define LOGTIDY_PATHS_STEPGRAPH_H

#include "paths/Accesses.h"
#include "paths/TermReader.h"
#include "clang/Analysis/CFG.h"

namespace clang::tidy::logtidy {

/// One effect of a statement.
struct Step {
  enum Kind : uint8_t {
    /// `Declared` begins its life. Any Store that initialises it comes first.
    Declare,
    /// `Change` happens to a variable.
    Touch,
    /// A call may change members and globals.
    Call,
    /// A call changes at most what it is given.
    Compute,
    /// A short, visible callee gives `Target` as its result.
    Return,
    /// `Target` becomes `Value`.
    Store,
    /// `Target` becomes anything.
    Scramble,
    /// `Target` can change unseen from here on.
    Expose,
    /// Execution goes on only if `Value` is true.
    Require
  };

  Kind Is;
  const Stmt *At;
  const Term *Target = nullptr;
  const Term *Value = nullptr;
  const VarDecl *Declared = nullptr;
  const Access *Change = nullptr;
  /// Which element of its block it belongs to.
  unsigned Element = 0;

  /// Whether it may change what \p Read reads.
  bool touches(const Access &Read) const {
    return Is == Touch && Change->Var == Read.Var &&
           Change->overlaps(Read.Path);
  }
};

/// A way into a block.
struct BlockEdge {
  const CFGBlock *From;
  /// The branch, loop or jump that takes it, if any.
  const Stmt *Cause = nullptr;
  /// If set, it is taken when this has one of `Values`.
  const Expr *Condition = nullptr;
  IntegerSet Values;
  /// For a switch, the label; null if none matches.
  const Stmt *Label = nullptr;
};

/// The pointer that \p S needs not to be null, if any.
const Expr *pointerUsedBy(const Stmt *S);

/// Whether \p Call is of a method that measures a container or gives access to
/// its elements, and neither adds nor removes one.
bool onlyHandsOut(const CallExpr &Call);

/// The CFG of a body. Each block is read when a search first comes to it.
class StepGraph {
public:
  struct Position {
    const CFGBlock *Block = nullptr;
    unsigned Element = 0;
  };

  StepGraph(const LogUnit &U, const Body &B, TermPool &Pool);

  const Body &body() const { return B; }
  const Accesses &accesses() const { return Uses; }
  TermReader &terms() { return Terms; }

  /// Whether a search looks into \p Call for its result.
  bool isFollowed(const CallExpr &Call) const;

  /// Null if Clang cannot build it. The members below need it.
  const CFG *cfg();
  /// Has no block if \p S is not evaluated.
  Position positionOf(const Stmt *S) const { return Positions.lookup(S); }
  /// Rises along every edge but those that close a loop; 0 if unreachable.
  unsigned rank(const CFGBlock &Block) const {
    return Blocks[Block.getBlockID()].Rank;
  }
  ArrayRef<Step> steps(const CFGBlock &Block) { return read(Block).Steps; }
  ArrayRef<BlockEdge> edgesInto(const CFGBlock &Block) {
    return read(Block).Edges;
  }

private:
  struct BlockFacts {
    unsigned Rank = 0;
    bool IsRead = false;
    std::vector<Step> Steps;
    std::vector<BlockEdge> Edges;
  };
  using Steps = std::vector<Step>;

  const BlockFacts &read(const CFGBlock &Block);
  BlockEdge readEdge(const CFGBlock &From, const CFGBlock &To);
  IntegerSet valuesOf(const CaseStmt &Case);
  void readStatement(const Stmt *S, Steps &Out);
  void readDeclaration(const DeclStmt &Declaration, Steps &Out);
  void readAssignment(const BinaryOperator &Assignment, Steps &Out);
  void readCall(const CallExpr &Call, Steps &Out);
  void readLibraryMethod(const CallExpr &Call, Steps &Out);
  void readChanges(const Stmt *S, Steps &Out);
  Step count(const Expr *At, const Expr *Counter, bool Up);

  const LogUnit &U;
  const Body &B;
  TermPool &Pool;
  Accesses Uses;
  TermReader Terms;
  std::optional<std::unique_ptr<CFG>> Graph;
  std::vector<BlockFacts> Blocks;
  llvm::DenseMap<const Stmt *, Position> Positions;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_STEPGRAPH_H
