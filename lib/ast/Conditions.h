//===--- Conditions.h - Conditions, taken apart -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_CONDITIONS_H
#define LOGTIDY_AST_CONDITIONS_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

/// A condition with no `!`, `&&` or `||` at its top, as `Left Operator Right`.
/// A plain value is compared with an implied zero, and has no `Right`.
struct Test {
  const Expr *Whole;
  const Expr *Left;
  BinaryOperatorKind Operator;
  const Expr *Right;
};

/// Combines the verdicts of \p Judge on the tests in \p Condition, given that
/// it has the value \p Holds. The verdicts are sets of bits: tests that all
/// hold give their union, and alternatives their intersection. A local that
/// only names a condition is looked through.
unsigned judgeTests(const Body &B, const Expr *Condition, bool Holds,
                    llvm::function_ref<unsigned(const Test &)> Judge);

/// Calls \p Visit on each test that is sure to hold where \p Condition has the
/// value \p Holds.
void forEachSureTest(const Body &B, const Expr *Condition, bool Holds,
                     llvm::function_ref<void(const Test &)> Visit);

/// Whether \p Matches holds for a node of \p E, or of the locals and the short
/// functions that it is computed from.
bool isComputedFrom(const Unit &U, const Body &B, const Expr *E,
                    llvm::function_ref<bool(const Stmt *)> Matches);

/// The variables and members whose values \p E reads. Of `a.b`, that is `b`.
SmallVector<const Expr *, 4> valuesReadBy(const Body &B, const Expr *E);

/// Whether \p Handles holds for each value that a variable of type \p Enum is
/// meant to have. That leaves out the enumerators which mean "not set", count
/// the others, or only make the type as wide as an `int`.
bool coversEnumeration(const EnumDecl &Enum,
                       llvm::function_ref<bool(int64_t)> Handles);

/// Whether \p Loop plainly makes at most four passes, or one for each
/// command-line argument.
bool isShortLoop(const Body &B, const Scope &Loop);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_CONDITIONS_H
