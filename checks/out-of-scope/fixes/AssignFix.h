//===--- AssignFix.h - Undoes a shadowing declaration -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_ASSIGNFIX_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_ASSIGNFIX_H

#include "fixes/Fix.h"
#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Turns the declaration of \p Shadow into an assignment to what it hides.
Fix assignInstead(const LogUnit &U, const Body &B, const ValueDecl &Shadow);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_ASSIGNFIX_H
