//===--- AssignFix.h - Undoes a shadowing declaration -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_ASSIGNFIX_H
#define LOGTIDY_FIXES_ASSIGNFIX_H

#include "analysis/Unit.h"
#include "fixes/Fix.h"

namespace clang::tidy::logtidy {

/// Turns the declaration of \p Inner into an assignment to what it hides.
Fix assignInstead(const Unit &U, const Body &B, const VarDecl &Inner);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_ASSIGNFIX_H
