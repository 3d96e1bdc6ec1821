//===--- Untraced.h - Control flow that the call graph lacks ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_UNTRACED_H
#define LOGTIDY_FACTS_UNTRACED_H

#include "ast/Unit.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::logtidy {

/// Whether \p S may run code of the project's that it does not name: through a
/// pointer, or by way of a library or the compiler.
bool runsUntracedCode(const Stmt *S);

/// Whether \p S is a `setjmp`, or a handler after which the program goes on.
bool resumesAfterUnwinding(const Body &B, const Stmt *S);

/// Whether an exception or a `longjmp` can lead to \p S.
bool followsUnwinding(const Body &B, const Stmt *S);

/// The functions that run at the end of a scope or of the program, or on a
/// signal.
llvm::DenseSet<const Decl *> handlersOf(const Unit &U);

bool isSetjmp(const Stmt *S);

/// The project's functions whose address is taken, and the constructors and
/// operators of the classes that a library handles.
llvm::SetVector<const FunctionDecl *> escapedFunctionsOf(const Unit &U);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_UNTRACED_H
