//===--- Purity.h - Whether an expression only reads ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_PURITY_H
#define LOGTIDY_AST_PURITY_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

/// Whether evaluating \p E more or fewer times changes nothing else. It looks
/// into visible callees; of an unseen one, only the declaration can tell.
bool isPure(const Unit &U, const Expr *E);

/// Whether \p E is known to change something. For what is out of sight, neither
/// this nor isPure holds.
bool hasEvidentEffect(const Unit &U, const Expr *E);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_PURITY_H
