//===--- Views.h - Pointers and views into local storage --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_VIEWS_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_VIEWS_H

#include "ast/Body.h"

namespace clang::tidy::logtidy {

/// Whether \p Type refers to characters or elements that it does not own.
bool isView(QualType Type);

/// The storage that a pointer or a view was made from.
struct ViewedStorage {
  const VarDecl *Local = nullptr;
  /// Or a temporary, which ends with its statement.
  const Expr *Temporary = nullptr;
};

ViewedStorage storageViewedBy(const Expr *View);

/// The block or statement that \p Local ends with; null for a parameter.
const Stmt *blockOf(const Body &B, const VarDecl *Local);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_VIEWS_H
