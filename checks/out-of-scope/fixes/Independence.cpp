//===--- Independence.cpp - What a log can move past ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/fixes/Independence.h"
#include "ast/LibraryCalls.h"
#include "ast/Purity.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// What \p S stores to, if it is an assignment or a step.
static const Expr *targetOf(const Stmt *S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  const auto *Unary = dyn_cast<UnaryOperator>(S);
  return Unary && Unary->isIncrementDecrementOp() ? Unary->getSubExpr()
                                                  : nullptr;
}

/// Whether nothing can lead to \p Var but its name: each use of it, or of a
/// part of it, is a load or a store.
static bool isNeverViewed(const Body &B, const Accesses &Uses,
                          const VarDecl *Var) {
  // A constructor gets the address too.
  if (Var->hasInit() && B.has(Var->getInit()) &&
      llvm::any_of(B.nodes(Var->getInit()), [](const Stmt *S) {
        const auto *Construct = dyn_cast<CXXConstructExpr>(S);
        return Construct && !Construct->getConstructor()->isTrivial() &&
               involvesProject(Construct->getType());
      }))
    return false;
  return llvm::all_of(Uses.of(Var), [&](const Access *Use) {
    for (const Stmt *Part = Use->Reference;; Part = B.parent(Part)) {
      const Stmt *User = B.parent(Part);
      if (!User || targetOf(User) == Part)
        return User != nullptr;
      const auto *Cast = dyn_cast<CastExpr>(User);
      if (Cast && (Cast->getCastKind() == CK_LValueToRValue ||
                   Cast->getCastKind() == CK_ToVoid))
        return true;
      const auto *Member = dyn_cast<MemberExpr>(User);
      if (!isa<ParenExpr, ArraySubscriptExpr, ConditionalOperator>(User) &&
          !(Member && isa<FieldDecl>(Member->getMemberDecl())) &&
          !(Cast && isa_and_nonnull<ArraySubscriptExpr>(B.parent(Cast))))
        return false;
    }
  });
}

std::string whyDependent(const LogUnit &U, const Body &B, const Accesses &Uses,
                         const llvm::StringSet<> &Names,
                         const Stmt *Statement) {
  for (const Stmt *S : B.nodes(Statement)) {
    if (isa<ReturnStmt, GotoStmt, ContinueStmt, CXXThrowExpr, SwitchCase,
            BreakStmt, AsmStmt, CoroutineSuspendExpr>(S))
      return "the code in between may jump";
    if (Uses.siteOf(S))
      return "that changes the order of the output";
    if (isa<CallExpr>(S) && readsErrno(S))
      return "it could then change 'errno' before that is read";
    if (const Expr *Target = targetOf(S)) {
      const Place Stored = placeOf(Target);
      if (Stored.Root && Names.contains(nameOf(Stored.Root)))
        return quoted(Stored.Root) + " changes in between";
      // An anonymous union has no name by which the log would be seen to read
      // it.
      if (!isOwnStorage(Target) || nameOf(Stored.Root).empty() ||
          Uses.escapes(Stored.Root) || !isNeverViewed(B, Uses, Stored.Root) ||
          Target->getType().isVolatileQualified())
        return "the code in between may change what it prints";
    } else if (!isInert(U, S)) {
      return isa<CallExpr>(S)
                 ? "it would then run before a call that may print or change "
                   "its values"
                 : "it would then run before code that may print, wait or "
                   "change its values";
    }
  }
  return {};
}

} // namespace clang::tidy::logtidy
