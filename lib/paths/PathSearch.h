//===--- PathSearch.h - Finds a path that loses a value ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_PATHSEARCH_H
#define LOGTIDY_PATHS_PATHSEARCH_H

#include "paths/PathCondition.h"
#include "paths/StepGraph.h"
#include <functional>

namespace clang::tidy::logtidy {

/// Asks for a feasible path from the origin of a bad value to a use, on which
/// nothing replaces that value.
struct PathQuery {
  enum StepEffect : uint8_t {
    Unrelated,
    /// The step gives the variable a real value.
    Defines,
    /// It may do so, through an out-parameter.
    Delegates,
    /// It leaves the bad value.
    Origin
  };

  std::function<StepEffect(const Step &)> Judge;
  /// The variable whose changes a path may be said to skip, if there is one.
  const VarDecl *Var = nullptr;
  /// The value is bad on entry to the function.
  bool StartsBad = false;
  /// A loop that sets the variable is trusted to do so.
  bool TrustsLoops = false;
  /// If set, the value is bad when this is zero: a pointer, a container's
  /// length or an iterator's distance from the end. A test that finds it so is
  /// an origin too, unless \c IsEvidence rejects that test or the branch on it.
  const Term *Nullable = nullptr;
  std::function<bool(const Stmt *Test, const Stmt *Branch)> IsEvidence;
};

/// A path that answers a query.
struct Witness {
  /// The statement or the test that leaves the bad value; null for the entry.
  const Stmt *Origin = nullptr;
  /// The branch that takes the path past the definitions, if one does.
  const BlockEdge *Bypass = nullptr;
  /// Or else the call that leaves its out-parameter alone, and where it
  /// returns.
  const CallExpr *Call = nullptr;
  SourceLocation Return;
};

/// Answers queries for one translation unit. It walks the CFG backwards from
/// the use, and gathers what must have held before each step. Every search has
/// a work limit, and finds nothing when it reaches it.
class PathSearch {
public:
  explicit PathSearch(const LogUnit &U) : U(U) {}

  StepGraph &graphOf(const Body &B);
  TermPool &pool() { return Pool; }

  std::optional<Witness> find(const Body &B, const Stmt *Use,
                              const PathQuery &Query);
  /// How many searches have ended at their work limit.
  unsigned abandoned() const { return Abandoned; }

private:
  class Walk;
  struct Function {
    Function(const LogUnit &U, const Body &B, TermPool &Pool);

    StepGraph Code;
    /// What all searches that start here may still spend.
    int64_t WorkLeft;
    bool IsBeingWalked = false;
  };

  Function &functionOf(const Body &B);

  const LogUnit &U;
  TermPool Pool;
  unsigned Abandoned = 0;
  llvm::DenseMap<const Body *, std::unique_ptr<Function>> Functions;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_PATHSEARCH_H
