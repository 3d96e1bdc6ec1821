//===--- LibraryCalls.h - What a library's code may run ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_LIBRARYCALLS_H
#define LOGTIDY_AST_LIBRARYCALLS_H

#include "ast/Expressions.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::logtidy {

/// Whether a library that handles a value of \p Type may run the project's
/// code: it is or holds a function, or a class of the project's.
bool involvesProject(QualType Type);

/// Whether \p Callee is a library's, and only hands out or measures what its
/// object holds, as `size`, `get` and `->` do.
bool isAccessor(const FunctionDecl &Callee);

/// Whether \p S is a library's call or construction that may run the project's
/// code.
bool mayCallBack(const Stmt *S);

/// Adds the project's classes whose members such a call may run, which Clang
/// need not have marked as used.
void addClassesHandledBy(const Stmt *S,
                         llvm::SetVector<const CXXRecordDecl *> &Classes);

/// The function or the constructor that \p S names and calls, or null.
const FunctionDecl *calleeOf(const Stmt *S);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_LIBRARYCALLS_H
