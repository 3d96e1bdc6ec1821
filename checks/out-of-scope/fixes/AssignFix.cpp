//===--- AssignFix.cpp - Undoes a shadowing declaration -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/fixes/AssignFix.h"

namespace clang::tidy::logtidy {

Fix assignInstead(const LogUnit &U, const Body &B, const ValueDecl &Shadow) {
  if (!isa<VarDecl>(Shadow))
    return Fix::blocked("the inner name is a structured binding");
  const auto &Inner = cast<VarDecl>(Shadow);
  const auto *Declaration = cast<DeclStmt>(B.declaration(&Inner));
  const StringRef FromName = U.text(CharSourceRange::getTokenRange(
      Inner.getLocation(), Declaration->getEndLoc()));
  if (!Declaration->isSingleDecl() || !Inner.hasLocalStorage() ||
      !B.isStatement(Declaration) || Declaration->getBeginLoc().isMacroID() ||
      !FromName.substr(Inner.getName().size()).ltrim().starts_with("="))
    return Fix::blocked(
        "the inner declaration is not of the form 'type name = value'");
  Fix Result;
  Result.Edits.push_back(FixItHint::CreateRemoval(CharSourceRange::getCharRange(
      Declaration->getBeginLoc(), Inner.getLocation())));
  return Result;
}

} // namespace clang::tidy::logtidy
