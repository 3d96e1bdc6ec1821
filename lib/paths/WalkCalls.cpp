//===--- WalkCalls.cpp - Follows a path through a callee ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/Walk.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// The operations of \p Code that may store through \p Parameter. There are
/// none if some cannot be followed.
static llvm::DenseSet<const Stmt *> storesThrough(const ParmVarDecl *Parameter,
                                                  StepGraph &Code) {
  const Body &B = Code.body();
  llvm::DenseSet<const Stmt *> Stores;
  for (const Access *Use : Code.accesses().of(Parameter)) {
    const Access A = Parameter->getType()->isReferenceType()
                         ? *Use
                         : Code.accesses().through(Use->Reference);
    if (!A.mayChange())
      continue;
    // A loop that fills a buffer runs as often as the caller needs.
    const bool Fills =
        B.loop(A.At) && (A.IsPartial || B.scope(A.At) == B.loop(A.At));
    if (A.Is == Access::Escape || Fills || !Code.positionOf(A.At).Block)
      return {};
    Stores.insert(A.At);
  }
  return Stores;
}

void PathSearch::Walk::startAtExits(const IntegerSet &Results,
                                    const PathCondition &Known) {
  for (const BlockEdge &Way : Code.edgesInto(Code.cfg()->getExit())) {
    const std::optional<CFGStmt> Last =
        Way.From->empty() ? std::nullopt : Way.From->back().getAs<CFGStmt>();
    const bool Throws = isa_and_nonnull<CXXTryStmt>(Way.Cause) ||
                        (!Way.Cause && Way.From->succ_size() > 1) ||
                        (Last && isa<CXXThrowExpr>(Last->getStmt()));
    const auto *Return = Last ? dyn_cast<ReturnStmt>(Last->getStmt()) : nullptr;
    if (Throws || (!Return && !B.function()->getReturnType()->isVoidType()))
      continue;
    // Nothing shows that `return State->List;` gives the null of a failure.
    if (const Expr *Value = Return ? Return->getRetValue() : nullptr;
        Value && Value->getType()->isPointerType() &&
        isa<MemberExpr>(stripped(Value)) && Results == IntegerSet::only(0))
      continue;
    Path Start;
    Start.Needs = Known;
    Start.Found.Return =
        Return ? Return->getBeginLoc() : B.owner().getBodyRBrace();
    Paths Starts;
    if (Return && Return->getRetValue())
      branchOut(Start,
                Start.Needs.assuming(
                    Pool, Code.terms().read(Return->getRetValue()), Results),
                Starts);
    else
      Starts.push_back(Start);
    for (Path &P : Starts)
      leave(Way, std::move(P));
  }
}

/// Null if the callee is unseen, may be overridden, or is being walked.
PathSearch::Function *PathSearch::Walk::calleeOf(const CallExpr &Call) const {
  const Body *Callee = Owner.U.bodyOf(Call.getDirectCallee());
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  if (!Callee || (Method && Method->isVirtual()))
    return nullptr;
  Function &F = Owner.functionOf(*Callee);
  return !F.IsBeingWalked && F.Code.cfg() ? &F : nullptr;
}

void PathSearch::Walk::undoLending(const Access &Lent, const Path &P,
                                   Paths &Out) {
  const auto &Call = *cast<CallExpr>(Lent.At);
  Function *F = calleeOf(Call);
  if (!F || Lent.Argument >= F->Code.body().function()->getNumParams() ||
      llvm::count_if(Code.accesses().at(&Call),
                     [&](const Access *A) { return A->Var == Lent.Var; }) > 1)
    return;
  const ParmVarDecl *Filled =
      F->Code.body().function()->getParamDecl(Lent.Argument);
  WorkLeft -= F->Code.accesses().of(Filled).size();
  // A callee with no visible store is a stub, or stores in a way that we cannot
  // follow:
  //   void queryDevice(int *Count) {} // Built without CUDA.
  const auto Stores = storesThrough(Filled, F->Code);
  if (Stores.empty())
    return;
  // What is lent is not null.
  const Term *IsGiven = Filled->getType()->isPointerType()
                            ? F->Code.terms().variable(Filled)
                            : Pool.constant(1);
  for (const PathCondition &Known :
       PathCondition().assuming(Pool, IsGiven, IntegerSet::meaning(true)))
    undoCall(Call, *F, Stores, P, Out, Known);
}

/// Whether a path is the callee's defence against a null pointer. A caller that
/// ignores the result knows that it passes none.
static bool needsNullArgument(const CallExpr &Call, StepGraph &Callee,
                              const PathCondition &Needs) {
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee.body().function()->parameters(), argumentsOf(Call)))
    if (isNullable(Parameter->getType()) &&
        Needs.valuesOf(Callee.terms().variable(Parameter)) ==
            IntegerSet::only(0) &&
        constantOf(Argument, Callee.body().context()) != 0)
      return true;
  return false;
}

/// Follows \p P through the callee, along the paths that avoid \p Stores and
/// that return what \p P needs.
void PathSearch::Walk::undoCall(const CallExpr &Call, Function &F,
                                const llvm::DenseSet<const Stmt *> &Stores,
                                const Path &P, Paths &Out,
                                const PathCondition &Known) {
  PathQuery Inner;
  Inner.StartsBad = true;
  Inner.Judge = [&](const Step &S) {
    return Stores.contains(S.At) ? PathQuery::Defines : PathQuery::Unrelated;
  };
  Walk Inside(Owner, F, Inner, WorkLeft);
  Inside.startAtExits(P.Needs.valuesOf(Code.terms().read(&Call)), Known);

  constexpr size_t MaxWaysThrough = 8;
  for (const Path &Through : Inside.finish(MaxWaysThrough)) {
    if (!Stores.empty() && B.isDiscarded(&Call) &&
        needsNullArgument(Call, F.Code, Through.Needs))
      continue;
    SmallVector<PathCondition::Fact> Facts(Through.Needs.facts());
    for (PathCondition::Fact &Fact : Facts) {
      if (const Expr *Object = objectOf(Call))
        Fact.Subject = Pool.replace(Fact.Subject, Code.terms().self(),
                                    Code.terms().read(Object));
      for (const auto [Parameter, Argument] :
           llvm::zip(F.Code.body().function()->parameters(), argumentsOf(Call)))
        Fact.Subject =
            Pool.replace(Fact.Subject, Code.terms().variable(Parameter),
                         Code.terms().read(Argument));
    }
    Path Resumed = P;
    if (!Stores.empty()) {
      Resumed.Found.Call = &Call;
      Resumed.Found.Return = Through.Found.Return;
    }
    branchOut(Resumed, P.Needs.assuming(Pool, Facts), Out);
  }
}

} // namespace clang::tidy::logtidy
