//===--- Stops.h - Where execution does not go on ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_STOPS_H
#define LOGTIDY_AST_STOPS_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

/// Whether execution is not meant to go on after \p S, a node of \p B: it
/// throws, calls what never returns, or is `assert(false)`, even if that is
/// compiled out.
bool stopsAt(const Unit &U, const Body &B, const Stmt *S);

/// Whether \p Function never returns, by its attribute or its body or, if that
/// leaves it open, by its name.
bool neverReturns(const Unit &U, const FunctionDecl *Function);

/// Whether `assert(false)` or the like follows the text \p Statement. A macro
/// that expands to nothing leaves no node for `stopsAt`.
bool precedesFailedAssertion(const Unit &U, CharSourceRange Statement);

/// The condition, pointer or status that \p Call checks, if it is a function
/// that does not return from a failed check.
const Expr *assertedBy(const CallExpr &Call, const Body &B);

/// Knows what is seen to throw or to `longjmp` for some values, itself or in a
/// visible callee.
class UnwindFinder {
public:
  explicit UnwindFinder(const Unit &U) : U(U) {}

  /// Asks about \p Node, without its operands.
  bool mayUnwind(const Stmt *Node, unsigned Depth = 0);

private:
  const Unit &U;
  llvm::DenseMap<std::pair<const Body *, unsigned>, bool> Callees;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_STOPS_H
