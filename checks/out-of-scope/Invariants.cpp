//===--- Invariants.cpp - What callers and data may guarantee -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/Invariants.h"
#include "ast/Conditions.h"
#include "out-of-scope/WrittenCode.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// A loop before the log that sets the pointer, and first of all reads through
/// what an earlier pass has left in it. The function then counts on a pass to
/// set it:
///   for (...) if (Joins) Last->Size += Size; else Last = add(Size);
static const Stmt *loopThatReliesOn(const Body &B, const ValueFault &Fault) {
  const ValueDecl *Pointer = referencedDecl(Fault.Use);
  for (const Write &Store : B.writes(Pointer)) {
    const Scope *Loop = B.loop(Store.At);
    if (!Loop || Store.Is != Write::Assign ||
        !B.precedes(Loop->Owner, Fault.Use) ||
        B.contains(Loop->Owner, Fault.Use))
      continue;
    const ArrayRef<const Stmt *> Nodes = B.nodes(Loop->Owner);
    const Stmt *const *First = llvm::find_if(Nodes, [&](const Stmt *S) {
      return isa<DeclRefExpr, MemberExpr>(S) &&
             referencedDecl(cast<Expr>(S)) == Pointer;
    });
    if (const auto *Member =
            First == Nodes.end()
                ? nullptr
                : dyn_cast_or_null<MemberExpr>(B.writtenParent(*First));
        Member && Member->isArrow())
      return Loop->Owner;
  }
  return nullptr;
}

/// The loop that the path needs to end without having found anything.
static const Stmt *fruitlessLoop(const Body &B, const ValueFault &Fault) {
  if (Fault.Is == Lack::Null)
    return loopThatReliesOn(B, Fault);
  if (Fault.Is == Lack::NoElement && !Fault.Definitions.empty() &&
      isa_and_nonnull<DeclStmt>(Fault.Path.Origin))
    if (const Scope *Loop = B.loop(Fault.Definitions.front());
        Loop && !B.contains(Loop->Owner, Fault.Use))
      return Loop->Owner;
  if (Fault.Is != Lack::PastEnd || !isa_and_nonnull<Expr>(Fault.Path.Origin))
    return nullptr;
  const Stmt *Loop = Fault.Path.Origin;
  bool HasOtherEnd = false;
  for (; isa_and_nonnull<Expr>(Loop); Loop = B.parent(Loop))
    HasOtherEnd |=
        isa<BinaryOperator>(Loop) && cast<BinaryOperator>(Loop)->isLogicalOp();
  return isa_and_nonnull<ForStmt, WhileStmt, DoStmt>(Loop) &&
                 (HasOtherEnd ||
                  llvm::any_of(B.nodes(Loop),
                               llvm::IsaPred<BreakStmt, GotoStmt>))
             ? Loop
             : nullptr;
}

/// The parameter that \p Within compares with constants, if it is one case of
/// several.
static const Expr *selectorOf(const Body &B, const Scope &Within) {
  const Expr *Selector = nullptr;
  if (Within.Is == Scope::Switch)
    Selector = cast<SwitchStmt>(Within.Owner)->getCond();
  else if (Within.Is == Scope::Branch && Within.Condition)
    forEachSureTest(B, Within.Condition, Within.Holds, [&](const Test &T) {
      if (T.Operator == BO_EQ && T.Right &&
          constantOf(T.Right, B.context()).value_or(0) != 0)
        Selector = T.Left;
    });
  return Selector &&
                 isa_and_nonnull<ParmVarDecl>(placeOf(stripped(Selector)).Root)
             ? Selector
             : nullptr;
}

/// The parameter that selects the log's case, if another parameter was found
/// null outside that case. Callers may pass null only for the others:
///   if (Value && *Value == '=') warn();
///   switch (Option) { case Verbose: break; case User: log(Value); }
static const Expr *otherCase(const Body &B, const ValueFault &Fault) {
  const VarDecl *Pointer = placeOf(Fault.Use).Root;
  if (Fault.Is != Lack::Null || !isa_and_nonnull<ParmVarDecl>(Pointer) ||
      !Fault.Path.Origin || Fault.LateTest ||
      !B.writes(Pointer, Fault.Path.Origin).empty())
    return nullptr;
  for (const Scope *Within = B.scope(Fault.Use);
       Within && !B.contains(Within->Owner, Fault.Path.Origin);
       Within = Within->Parent)
    if (const Expr *Selector = selectorOf(B, *Within))
      return Selector;
  return nullptr;
}

/// The store by which the function replaces a null that it has found, if the
/// path misses that only because the replacement is absent too:
///   if (!Name && Request) Name = Request->Name;
static const Stmt *missedDefault(const Body &B, const ValueFault &Fault) {
  const Stmt *Turn = Fault.Path.Origin;
  if (Fault.Is != Lack::Null || Fault.LateTest || !isa_and_nonnull<Expr>(Turn))
    return nullptr;
  while (isa_and_nonnull<Expr>(Turn))
    Turn = B.parent(Turn);
  const auto *If = dyn_cast_or_null<IfStmt>(Turn);
  if (!If || B.contains(If, Fault.Use))
    return nullptr;
  for (const Write &Store : B.writes(referencedDecl(Fault.Use), If->getThen()))
    if (Store.Is == Write::Assign && Store.Value &&
        !constantOf(Store.Value, B.context()))
      return Store.At;
  return nullptr;
}

/// The loop around the log that counts through an array which was found null
/// before it. Such an array usually has no elements:
///   Outputs = Inputs ? Inputs + InputCount : nullptr;
///   for (int I = 0; I < InputCount; ++I) log(Inputs[I]);
static const Stmt *loopOverElements(const Body &B, const ValueFault &Fault) {
  const auto *Element =
      dyn_cast_or_null<ArraySubscriptExpr>(B.writtenParent(Fault.Use));
  const ValueDecl *Index =
      Element ? referencedDecl(Element->getIdx()) : nullptr;
  if (Fault.Is != Lack::Null || !Index || !Fault.Path.Origin)
    return nullptr;
  for (const Scope *Within = B.scope(Fault.Use); Within;
       Within = Within->Parent)
    if (Within->Is == Scope::Loop && !B.writes(Index, Within->Owner).empty() &&
        !B.contains(Within->Owner, Fault.Path.Origin))
      return Within->Owner;
  return nullptr;
}

static bool isInLog(const LogUnit &U, const Body &B, const Stmt *S) {
  return llvm::any_of(U.sites(B), [&](const LogSite &Site) {
    return B.contains(Site.First, S) || B.contains(Site.Last, S);
  });
}

/// The test that found the pointer null, if the log is in none of its branches.
static const Expr *rejoinedTest(const Body &B, const ValueFault &Fault) {
  const auto *Test = dyn_cast_or_null<Expr>(Fault.Path.Origin);
  if (Fault.Is != Lack::Null || Fault.LateTest || !Test ||
      !B.writes(referencedDecl(Fault.Use), Test).empty())
    return nullptr;
  for (const Scope *Within = B.scope(Fault.Use); Within;
       Within = Within->Parent)
    if (Within->Condition && B.contains(Within->Condition, Test) &&
        Within->Is != Scope::AfterExit)
      return nullptr;
  return Test;
}

/// A call that is given the pointer on every way from \p Test to the log. The
/// function then treats it as valid:
///   if (Root && Path) Path += strlen(Root);
///   if (!exists(Path)) log(Path);
static const CallExpr *callThatIsGiven(const LogUnit &U, const Body &B,
                                       const Expr *Test, const Expr *Pointer) {
  const auto IsPointer = [&](const Expr *Argument) {
    return referencedDecl(Argument) == referencedDecl(Pointer);
  };
  const auto *End = B.nodes(Pointer).begin();
  for (const Stmt *S : ArrayRef(std::min(B.nodes(Test).end(), End), End)) {
    const auto *Call = dyn_cast<CallExpr>(S);
    if (!Call || !Call->getDirectCallee() ||
        llvm::none_of(Call->arguments(), IsPointer) || isInLog(U, B, Call))
      continue;
    for (const Scope *Within = B.scope(Pointer);; Within = Within->Parent) {
      if (Within == B.scope(Call))
        return Call;
      if (!Within)
        break;
    }
  }
  return nullptr;
}

void describeInvariants(Analysis &A, const Body &B, const ValueFault &Fault,
                        ScopeFacts &F) {
  if (const Expr *Selector = otherCase(B, Fault))
    F.OtherCase =
        A.factAt(Selector->getBeginLoc(), quoted(A.unit(), Selector, "this"));
  if (const Stmt *Store = missedDefault(B, Fault))
    F.MissedDefault = A.factAt(Store->getBeginLoc());
  if (const Stmt *Loop = loopOverElements(B, Fault))
    F.LoopOverElements = A.factAt(Loop->getBeginLoc());
  if (const Stmt *Loop = fruitlessLoop(B, Fault))
    F.FruitlessSearch = A.factAt(Loop->getBeginLoc());
  if (const Expr *Test = rejoinedTest(B, Fault)) {
    if (isInLog(A.unit(), B, Test))
      F.TestInLog = A.factAt(Test->getBeginLoc());
    if (const CallExpr *Call = callThatIsGiven(A.unit(), B, Test, Fault.Use))
      F.PassedOn =
          A.factAt(Call->getBeginLoc(), quoted(Call->getDirectCallee()));
  }
}

} // namespace clang::tidy::logtidy
