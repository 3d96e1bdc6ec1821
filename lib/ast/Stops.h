//===--- Stops.h - Where execution does not go on ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_STOPS_H
#define LOGTIDY_AST_STOPS_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

/// Whether execution is not meant to go on after \p E, although no `noreturn`
/// call says so.
bool isDeadEnd(const Unit &U, const Body &B, const Expr *E);

/// The condition, pointer or status that \p Call checks, if it is a function
/// that does not return from a failed check.
const Expr *assertedBy(const CallExpr &Call, const Body &B);

/// Whether \p S throws, or calls what by its type or its name never returns.
bool endsProgram(const Stmt *S);

/// Whether `assert(false)` or the like follows \p Statement. The author means
/// to stop there, even if this build compiles the assertion out.
bool precedesFailedAssertion(const Unit &U, CharSourceRange Statement);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_STOPS_H
