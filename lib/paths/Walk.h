//===--- Walk.h - One backward search of one function -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_WALK_H
#define LOGTIDY_PATHS_WALK_H

#include "paths/PathSearch.h"
#include "llvm/Support/SaveAndRestore.h"
#include <map>

namespace clang::tidy::logtidy {

/// One search through one function.
class PathSearch::Walk {
public:
  /// A path from some point to the use.
  struct Path {
    PathCondition Needs;
    Witness Found;
    bool HasOrigin = false;
    unsigned StepsBeforeOrigin = 0;
    /// The counters that it has stepped, once for each pass.
    SmallVector<const Term *, 2> Counted;
  };
  using Paths = std::vector<Path>;

  Walk(PathSearch &Owner, Function &F, const PathQuery &Query,
       int64_t &WorkLeft)
      : Owner(Owner), Pool(Owner.Pool), Code(F.Code), B(Code.body()),
        Query(Query), WorkLeft(WorkLeft), Busy(F.IsBeingWalked, true) {}

  /// Walks back from just before \p From.
  void start(const Stmt *From) {
    Use = From;
    cross(Code.positionOf(From), {Path()});
  }
  /// Walks back from wherever the function returns one of \p Results, given
  /// the facts \p Known.
  void startAtExits(const IntegerSet &Results, const PathCondition &Known);
  /// Goes on until \p Wanted paths are complete, or no more can be.
  Paths finish(size_t Wanted);

private:
  /// Adds a copy of \p P for each of \p Alternatives.
  static void branchOut(const Path &P, PathCondition::Alternatives Alternatives,
                        Paths &Out);

  void cross(StepGraph::Position From, Paths Current);
  void undo(const Step &S, Path P, Paths &Out);
  void undoNullStore(const Step &S, const Path &P, Paths &Out);
  void undoStore(const Step &S, Path P, Paths &Out);
  void undoLending(const Access &Lent, const Path &P, Paths &Out);
  Function *calleeOf(const CallExpr &Call) const;
  void undoCall(const CallExpr &Call, Function &F,
                const llvm::DenseSet<const Stmt *> &Stores, const Path &P,
                Paths &Out, const PathCondition &Known = {});
  void leave(const BlockEdge &Way, Path P);
  bool needsNull(const Path &P) const;
  void settleNull(Paths &All, const Stmt *At, const Stmt *Branch) const;
  void enqueue(const CFGBlock &Block, Path P);
  void complete(Path P);

  bool skipsDefinition(const BlockEdge &Way) const;
  bool isTrustedLoop(const Stmt *S) const;
  bool isFreeCounter(const Step &S) const;
  bool recordsDefinition(const Step &S) const;

  PathSearch &Owner;
  TermPool &Pool;
  StepGraph &Code;
  const Body &B;
  const PathQuery &Query;
  int64_t &WorkLeft;
  const Stmt *Use = nullptr;
  llvm::SaveAndRestore<bool> Busy;

  /// By falling rank, so that the arms of a branch meet before they go on.
  std::map<unsigned, std::pair<const CFGBlock *, Paths>, std::greater<>>
      Waiting;
  llvm::DenseMap<const CFGBlock *, Paths> Passed;
  Paths Complete;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_WALK_H
