//===--- Surroundings.cpp - What stands beside a log ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Surroundings.h"
#include "ast/Conditions.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// Whether \p Loop goes on for as long as a call fetches something.
static bool fetchesRecords(const Body &B, const Scope &Loop) {
  bool Fetches = false;
  if (Loop.Condition)
    forEachSureTest(B, Loop.Condition, true, [&](const Test &T) {
      Fetches |= T.Operator != BO_EQ && T.Operator != BO_LT &&
                 llvm::any_of(valuesReadBy(B, T.Left), [&](const Expr *Read) {
                   return llvm::any_of(
                       B.writes(referencedDecl(Read), T.Left),
                       [](const Write &W) { return W.Is != Write::Count; });
                 });
    });
  return Fetches;
}

ArrayRef<const Stmt *> statementsBeside(const Body &B, const LogSite &Site) {
  constexpr unsigned MaxStatements = 8;
  const Scope *Within = B.scope(Site.First);
  const auto *Block = Within && Within->Is == Scope::Branch && Within->Condition
                          ? dyn_cast<CompoundStmt>(Within->Region)
                          : nullptr;
  if (!Block || Block->size() > MaxStatements)
    return {};
  return {Block->body_begin(), Block->size()};
}

/// The operation that \p S, a statement, consists of; null if it is no
/// expression.
static const Expr *operationOf(const Stmt *S) {
  const auto *E = dyn_cast_or_null<Expr>(S);
  return E ? E->IgnoreImplicit()->IgnoreParenCasts() : nullptr;
}

static bool appendsNumber(const Stmt *S) {
  const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(operationOf(S));
  return Call && Call->getNumArgs() == 1 &&
         nameOf(Call->getMethodDecl()).ends_with("_back") &&
         Call->getArg(0)->getType()->isFloatingType();
}

bool increments(const Stmt *S) {
  const auto *Step = dyn_cast_or_null<UnaryOperator>(operationOf(S));
  return Step && Step->isIncrementOp() && Step->getType()->isIntegerType();
}

LoopKind kindOfLoop(const LogUnit &U, const Body &B, const LogSite &Site,
                    const Outcome &Next) {
  const auto *For = dyn_cast<ForStmt>(Next.Loop->Owner);
  if (Next.Pace == Pause::Short)
    return LoopKind::Poll;
  if (llvm::any_of(statementsBeside(B, Site), appendsNumber))
    return LoopKind::Elements;
  if (fetchesRecords(B, *Next.Loop))
    return LoopKind::Records;
  // A branch that does something about it is not merely waiting.
  const auto Acts = [&](const Stmt *S) {
    return calledBy(S) && !B.contains(S, Site.Sink);
  };
  if (!isa<CXXForRangeStmt>(Next.Loop->Owner) && !(For && For->getInc()))
    return Next.Pace == Pause::Blocks ||
                   llvm::any_of(statementsBeside(B, Site), Acts)
               ? LoopKind::Other
               : LoopKind::Poll;
  const Scope *Within = B.scope(Site.First);
  const auto IsElement = [](const Stmt *S) {
    const auto *E = dyn_cast<Expr>(S);
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(S);
    const auto *Var =
        isa<DeclRefExpr>(S) ? dyn_cast<VarDecl>(referencedDecl(E)) : nullptr;
    const bool Selects =
        isa<ArraySubscriptExpr>(S) ||
        (Operator && (Operator->getOperator() == OO_Subscript ||
                      Operator->getOperator() == OO_Call)) ||
        (Var && Var->isCXXForRangeDecl());
    return Selects && E->getType()->isFloatingType();
  };
  const bool TestsElement = Within && Within->Is == Scope::Branch &&
                            Within->Condition &&
                            isComputedFrom(U, B, Within->Condition, IsElement);
  return TestsElement ? LoopKind::Elements : LoopKind::Other;
}

const FunctionDecl *calledBy(const Stmt *S) {
  const auto *Call = dyn_cast_or_null<CallExpr>(operationOf(S));
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && !isInSystemHeader(*Callee) ? Callee : nullptr;
}

} // namespace clang::tidy::logtidy
