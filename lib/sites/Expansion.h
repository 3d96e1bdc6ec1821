//===--- Expansion.h - Who wrote what in a macro's expansion ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_EXPANSION_H
#define LOGTIDY_SITES_EXPANSION_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Sorts the nodes of one expansion into the macro's own and the user's.
class Expansion {
public:
  /// The expansion of \p Use begins with \p First.
  Expansion(const LogUnit &U, const Body &B, const MacroUse &Use,
            const Stmt *First);

  /// Its last statement.
  const Stmt *last() const { return Last; }
  /// The largest expressions that the user wrote, in or after the invocation.
  ArrayRef<const Expr *> written() const { return Written; }
  /// Every other node.
  ArrayRef<const Stmt *> own() const { return Own; }

  bool isOwn(SourceLocation Loc) const { return comesFrom(Loc, Use, SM); }
  /// Where \p E, one of the written expressions, stands between the parentheses
  /// of the invocation. Invalid if it follows them.
  SourceLocation positionOf(const Expr *E) const;

private:
  /// The first token of \p E that the user wrote, if the user wrote \p E.
  SourceLocation writtenToken(const Expr *E) const;
  void scan(const Body &B, const Stmt *Statement);

  const SourceManager &SM;
  const MacroUse &Use;
  const Stmt *Last;
  SmallVector<const Expr *, 8> Written;
  SmallVector<const Stmt *, 32> Own;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_EXPANSION_H
