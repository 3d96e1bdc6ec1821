//===--- Independence.cpp - What a log can move past ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/fixes/Independence.h"
#include "ast/Purity.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// Whether a lambda that the logs may call can see a change to \p Var.
static bool isCapturedByReference(const Body &B, const VarDecl *Var) {
  const Stmt *Declaration = B.declaration(Var);
  return llvm::any_of(
      Declaration ? B.nodes(B.parent(Declaration)) : B.nodes(),
      [&](const Stmt *S) {
        const auto *Lambda = dyn_cast<LambdaExpr>(S);
        return Lambda &&
               llvm::any_of(Lambda->captures(),
                            [&](const LambdaCapture &Capture) {
                              return Capture.getCaptureKind() == LCK_ByRef &&
                                     Capture.getCapturedVar() == Var;
                            });
      });
}

/// Whether a call may have given out a reference to \p Var, as `std::max` does.
static bool mayBeViewed(const Body &B, const Accesses &Uses,
                        const VarDecl *Var) {
  return llvm::any_of(Uses.of(Var), [&](const Access *Use) {
    const Stmt *S = Use->Reference;
    while (
        isa_and_nonnull<DeclRefExpr, MemberExpr, ParenExpr, ImplicitCastExpr>(
            S) &&
        cast<Expr>(S)->isGLValue())
      S = B.parent(S);
    if (!isa_and_nonnull<CallExpr, CXXConstructExpr>(S) || Uses.siteOf(S))
      return false;
    const QualType Result = cast<Expr>(S)->getType();
    return cast<Expr>(S)->isGLValue() ||
           !(Result->isArithmeticType() || Result->isVoidType());
  });
}

/// What \p S stores to, if it is an assignment or a step.
static const Expr *targetOf(const Stmt *S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  const auto *Unary = dyn_cast<UnaryOperator>(S);
  return Unary && Unary->isIncrementDecrementOp() ? Unary->getSubExpr()
                                                  : nullptr;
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
      if (!isOwnStorage(Target) || Uses.escapes(Stored.Root) ||
          isCapturedByReference(B, Stored.Root) ||
          mayBeViewed(B, Uses, Stored.Root) ||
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
