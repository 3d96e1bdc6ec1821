//===--- Values.h - What a value depends on ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_VALUES_H
#define LOGTIDY_FACTS_VALUES_H

#include "ast/Identifiers.h"
#include "facts/Meanings.h"
#include "sites/LogUnit.h"
#include "summary/Summary.h"

namespace clang::tidy::logtidy {

/// Works out what the values of one unit depend on.
class ValueReader {
public:
  ValueReader(const LogUnit &U, Identifiers &Ids) : U(U), Ids(Ids) {}

  /// What \p E, an expression in \p B, depends on from one pass of \p Loop to
  /// the next or, with no loop, from one call of the function to the next.
  Dependence of(const Body &B, const Expr *E, const Scope *Loop);
  /// The same for `errno`, where \p S reads it: it is the error code of the
  /// call that the test around \p S makes.
  Dependence ofErrno(const Body &B, const Stmt *S, const Scope *Loop);
  /// What the result of \p B depends on, other than its arguments.
  Dependence ofResult(const Body &B);

private:
  friend class Evaluator;

  const LogUnit &U;
  Identifiers &Ids;
  llvm::DenseMap<const ValueDecl *, Meaning> Meanings;
  /// By variable, loop, and whether a call may have changed its object.
  llvm::DenseMap<std::tuple<const VarDecl *, const Scope *, unsigned>,
                 Dependence>
      Locals;
};

/// Makes \p Into depend on all that \p Other does.
void join(Dependence &Into, const Dependence &Other);

/// Whether \p E has the same value whenever this instantiation runs.
bool isConstant(const Expr *E, const ASTContext &Context);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_VALUES_H
