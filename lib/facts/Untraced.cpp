//===--- Untraced.cpp - Control flow that the call graph lacks ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Untraced.h"
#include "ast/LibraryCalls.h"
#include "facts/Roles.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

bool runsUntracedCode(const Stmt *S) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S);
      Construct && Construct->getConstructor()->isInheritingConstructor())
    return true;
  const auto *Call = dyn_cast<CallExpr>(S);
  const FunctionDecl *Callee = calleeOf(S);
  return (Call && !Callee &&
          !isa<CXXPseudoDestructorExpr>(Call->getCallee())) ||
         (Call && objectOf(*Call) &&
          classNameOf(objectOf(*Call)->getType()).ends_with("future")) ||
         isa<CoroutineSuspendExpr>(S) || mayCallBack(S);
}

bool isSetjmp(const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  return Call && nameOf(Call->getDirectCallee()).ends_with("setjmp");
}

bool resumesAfterUnwinding(const Body &B, const Stmt *S) {
  const auto *Handler = dyn_cast<CXXCatchStmt>(S);
  if (!Handler)
    return isSetjmp(S);
  const auto *Block = cast<CompoundStmt>(Handler->getHandlerBlock());
  const Stmt *Last = Block->body_empty() ? Block : Block->body_back();
  if (const auto *E = dyn_cast<Expr>(Last))
    Last = E->IgnoreImplicit();
  const auto *Call = dyn_cast<CallExpr>(Last);
  const bool InMain = B.function() && B.function()->isMain();
  const bool Leaves = isa<CXXThrowExpr>(Last) ||
                      (InMain && isa<ReturnStmt>(Last)) ||
                      (Call && Call->getDirectCallee() &&
                       Call->getDirectCallee()->isNoReturn());
  return !Leaves || llvm::any_of(B.nodes(Block), [&](const Stmt *Part) {
    return isa<BreakStmt, ContinueStmt, GotoStmt>(Part) ||
           (!InMain && isa<ReturnStmt>(Part));
  });
}

bool followsUnwinding(const Body &B, const Stmt *S) {
  for (const Scope *Within = B.scope(S); Within; Within = Within->Parent)
    if (Within->Is == Scope::Handler ||
        (Within->Condition &&
         llvm::any_of(B.nodes(Within->Condition), isSetjmp)))
      return true;
  return false;
}

llvm::DenseSet<const Decl *> handlersOf(const Unit &U) {
  llvm::DenseSet<const Decl *> Found;
  const auto Add = [&](const Stmt *S) {
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
      Found.insert(Lambda->getCallOperator());
    else if (const auto *Name = dyn_cast<DeclRefExpr>(S))
      Found.insert(Name->getDecl()->getCanonicalDecl());
  };
  for (const Body &B : U.bodies()) {
    if (B.owner().hasAttr<DestructorAttr>() ||
        B.owner().hasAttr<ConstructorAttr>())
      Found.insert(B.owner().getCanonicalDecl());
    for (const auto &[Variable, Writes] : B.allWrites())
      if (nameOf(Variable).starts_with("sa_") && isInSystemHeader(*Variable))
        for (const Write &W : Writes)
          llvm::for_each(B.nodes(W.At), Add);
    for (const Stmt *S : B.nodes()) {
      if (const auto *Declaration = dyn_cast<DeclStmt>(S))
        for (const Decl *D : Declaration->decls())
          if (const auto *Cleanup = D->getAttr<CleanupAttr>())
            Found.insert(Cleanup->getFunctionDecl()->getCanonicalDecl());
      if (const auto *Call = dyn_cast<CallExpr>(S);
          Call && llvm::is_contained({"atexit", "at_quick_exit", "on_exit",
                                      "set_terminate", "signal"},
                                     nameOf(Call->getDirectCallee())))
        llvm::for_each(B.nodes(Call), Add);
    }
  }
  return Found;
}

llvm::SetVector<const FunctionDecl *> escapedFunctionsOf(const Unit &U) {
  llvm::SetVector<const FunctionDecl *> Found;
  llvm::SetVector<const CXXRecordDecl *> Handled;
  llvm::DenseSet<const Stmt *> Callees;
  // A call comes before its callee.
  const auto Visit = [&](const Stmt *S) {
    addClassesHandledBy(S, Handled);
    if (const auto *Call = dyn_cast<CallExpr>(S))
      Callees.insert(Call->getCallee()->IgnoreParenImpCasts());
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    if (Name && isa<FunctionDecl>(Name->getDecl()) && !Callees.erase(Name) &&
        !isInSystemHeader(*Name->getDecl()))
      Found.insert(cast<FunctionDecl>(Name->getDecl()));
  };
  for (const Body &B : U.bodies())
    llvm::for_each(B.nodes(), Visit);
  for (SmallVector<const Stmt *> Pending(U.initializers().begin(),
                                         U.initializers().end());
       !Pending.empty();) {
    if (const Stmt *S = Pending.pop_back_val()) {
      Visit(S);
      llvm::append_range(Pending, S->children());
    }
  }
  for (const CXXRecordDecl *Class : Handled)
    if (Class->hasDefinition())
      for (const CXXMethodDecl *Method : Class->getDefinition()->methods())
        if (!Method->getIdentifier() && !Method->isTrivial() &&
            !servesLibrary(*Method))
          Found.insert(Method);
  return Found;
}

} // namespace clang::tidy::logtidy
