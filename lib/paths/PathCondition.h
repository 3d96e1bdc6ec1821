//===--- PathCondition.h - What a path needs to be true ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_PATHCONDITION_H
#define LOGTIDY_PATHS_PATHCONDITION_H

#include "paths/Terms.h"
#include <vector>

namespace clang::tidy::logtidy {

/// The facts that must all hold at some point for execution to take a certain
/// path from there. An operation that yields no alternatives has found the path
/// impossible, or too hard to judge.
class PathCondition {
public:
  struct Fact {
    const Term *Subject;
    IntegerSet Values;
  };
  using Alternatives = std::vector<PathCondition>;

  ArrayRef<Fact> facts() const { return Facts; }
  IntegerSet valuesOf(const Term *T) const;
  bool mentions(const Term *Part) const;

  /// Adds the fact that \p T has one of \p Values.
  Alternatives assuming(TermPool &Pool, const Term *T,
                        const IntegerSet &Values) const;
  Alternatives assuming(TermPool &Pool, ArrayRef<Fact> More) const;
  /// What must hold before `Target = Value`, for this to hold after it.
  Alternatives before(TermPool &Pool, const Term *Target,
                      const Term *Value) const;
  /// Lets \p Part have any value. Returns false if none would have done.
  bool forget(const Term *Part);

  bool implies(const PathCondition &Other) const;
  /// Widens this to "this or \p Other", if that can be said exactly.
  bool absorb(const PathCondition &Other);
  /// Whether values were found for which all the facts hold.
  bool isSatisfiable() const;

private:
  void assume(TermPool &Pool, const Term *T, IntegerSet Values,
              Alternatives &Out) const;
  const Fact *position(const Term *T) const;

  /// In the order of their subjects' serial numbers.
  SmallVector<Fact, 2> Facts;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_PATHCONDITION_H
