//===--- Flow.h - Where control goes after a statement ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_FLOW_FLOW_H
#define LOGTIDY_FACTS_FLOW_FLOW_H

#include "facts/flow/Knowledge.h"
#include "facts/flow/Pauses.h"
#include "sites/LogUnit.h"
#include "clang/Analysis/CFG.h"
#include "llvm/ADT/BitVector.h"

namespace clang::tidy::logtidy {

/// What a search from a statement finds.
struct Outcome {
  Continuation After;
  /// The loop that runs the statement again.
  const Scope *Loop = nullptr;
  /// The longest pause on the way round that loop.
  Pause Pace = Pause::None;
  /// The first return, throw or exit that it met.
  const Stmt *LeavesAt = nullptr;
};

/// Follows the paths that leave a statement, keeping track of the constants
/// that decide their branches. Each search looks at a bounded stretch of code.
/// It is unsure of what lies beyond, unless it has rejoined the ordinary path.
class Flow {
public:
  Flow(const LogUnit &U, const Body &B);

  /// \p Origin is a call or a construction.
  bool isReachable(const Expr *Origin) const;
  /// What follows \p Origin, if it gives the signal \p Result.
  Outcome after(const Expr *Origin, Signal Result = Signal::None) const;
  /// The same for the sink of a log, which is worth a longer search.
  Outcome afterLog(const LogSite &Site) const;
  bool neverReturns() const;
  /// What the function returns when all went well.
  Signal success() const { return Success; }

private:
  class Search;

  struct Position {
    const CFGBlock *Block = nullptr;
    unsigned Index = 0;
  };

  /// What an element of a block does, whatever the path that comes to it.
  struct Action {
    const Stmt *S = nullptr;
    bool Ends = false;
    bool Assigns = false;
    bool Asserts = false;
    bool SetsStatus = false;
    Pause Pace = Pause::None;
  };

  void findReachableBlocks();
  Knowledge knowledgeAt(const Expr *Origin) const;
  std::optional<KnownValue> valueReaching(const VarDecl &Var,
                                          Position At) const;
  Action actionOf(const Stmt *S) const;
  ArrayRef<Action> actionsOf(const CFGBlock &Block) const;

  const LogUnit &U;
  const Body &B;
  std::unique_ptr<CFG> Graph;
  llvm::DenseMap<const Stmt *, Position> Positions;
  llvm::BitVector Reachable;
  llvm::DenseSet<const Stmt *> FatalLogs;
  /// The locals that the function returns.
  SmallVector<const VarDecl *, 2> Returned;
  Signal Success = Signal::None;
  /// By block. Many searches pass each, and the first fills its entry.
  mutable std::vector<std::vector<Action>> Actions;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_FLOW_FLOW_H
