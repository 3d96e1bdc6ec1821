//===--- Invariants.cpp - What callers and data may guarantee -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/Invariants.h"
#include "ast/Conditions.h"
#include "facts/Values.h"
#include "out-of-scope/WrittenCode.h"
#include "vocabulary/Vocabulary.h"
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

/// Where the function reads through the pointer whatever its test found: in a
/// log on entry, or in the statement after this log. The test is then a habit:
///   while (Fs && Fs->Next) Fs = Fs->Next;
///   log(Fs->Name);
///   Fs->Open(Path);
static const Expr *trustingRead(const LogUnit &U, const Body &B,
                                const LogSite &Site, const ValueFault &Fault) {
  const ValueDecl *Pointer = referencedDecl(Fault.Use);
  const Stmt *Test = Fault.Path.Origin;
  if (Fault.Is != Lack::Null || Fault.LateTest || !isa_and_nonnull<Expr>(Test))
    return nullptr;
  const auto ReadAmong = [&](ArrayRef<const Stmt *> Nodes,
                             const Scope *Within) -> const Expr * {
    for (const Stmt *S : Nodes)
      if (const auto *Member = dyn_cast<MemberExpr>(S);
          Member && Member->isArrow() && B.scope(S) == Within &&
          referencedDecl(Member->getBase()) == Pointer)
        return Member;
    return nullptr;
  };
  if (isa_and_nonnull<ParmVarDecl>(Pointer) && B.writes(Pointer).empty())
    if (const Expr *Read =
            ReadAmong({B.nodes().begin(), B.nodes(Test).begin()}, nullptr))
      return Read;
  const Stmt *Next = B.next(Site.Last);
  const bool IsWork =
      Next && llvm::none_of(U.sites(B), [&](const LogSite &Other) {
        return B.contains(Next, Other.First);
      });
  return IsWork ? ReadAmong(B.nodes(Next), B.scope(Next)) : nullptr;
}

/// Whether \p Test reads only state that outlives the call, and that is no
/// setting.
static bool readsLastingState(const Body &B, const Expr *Test) {
  const auto IsSetting = [](const ValueDecl *Value) {
    return Value && (holdsShapeOrSettings(*Value) ||
                     names().Switch.occursIn(nameOf(Value)));
  };
  const auto Reads = valuesReadBy(B, Test);
  return !Reads.empty() && llvm::all_of(Reads, [&](const Expr *Read) {
    const Place State = placeOf(Read);
    return !State.isLocal() && !Read->getType().isConstQualified() &&
           !IsSetting(State.Root) && !IsSetting(State.Leaf);
  });
}

/// A test of lasting state on which the finding rests. Other code may keep that
/// in step with the value:
///   if (Next->Due) format(Text, Next->Due);
///   if (Timer) log(Text); // There is a timer only while something is due.
static const Expr *testOfLastingState(const Body &B, const ValueFault &Fault) {
  // A text that is null only prints as such, so its late test may be a habit.
  if (Fault.LateTest)
    return isText(Fault.Use->getType()) && readsLastingState(B, Fault.LateTest)
               ? Fault.LateTest
               : nullptr;
  const Expr *Skip = Fault.Path.Bypass ? Fault.Path.Bypass->Condition : nullptr;
  if ((Fault.Is != Lack::Unassigned && Fault.Is != Lack::Placeholder) ||
      !Skip || !readsLastingState(B, Skip))
    return nullptr;
  for (const Scope *Within = B.scope(Fault.Use);
       Within && !B.contains(Within->Region, Skip); Within = Within->Parent)
    if (Within->Condition && Within->Condition != Skip &&
        readsLastingState(B, Within->Condition))
      return Within->Condition;
  return nullptr;
}

/// The loop in which one branch sets the variable, and another logs it. Such a
/// loop usually reads its input in a known order:
///   for (...) if (Key == "path") Path = Value; else log(Path);
static const Stmt *loopThatSetsItEarlier(const Body &B,
                                         const ValueFault &Fault) {
  const Scope *Loop = B.loop(Fault.Use);
  const Scope *Own = B.scope(Fault.Use);
  if (!Loop || !Fault.Var || !B.declaration(Fault.Var) ||
      B.contains(Loop->Owner, B.declaration(Fault.Var)) || Fault.LateTest ||
      (Fault.Is == Lack::Null && !isa_and_nonnull<DeclStmt>(Fault.Path.Origin)))
    return nullptr;
  for (; Own != Loop; Own = Own->Parent)
    if ((Own->Is == Scope::Branch || Own->Is == Scope::Switch) &&
        llvm::any_of(Fault.Definitions, [&](const Expr *Definition) {
          return B.contains(Own->Owner, Definition) &&
                 (Own->Is == Scope::Switch ||
                  !B.contains(Own->Region, Definition));
        }))
      return Loop->Owner;
  return nullptr;
}

/// Whether the call that leaves the value unset, or whose result decides that,
/// gives a code that is not known.
static bool restsOnUnknownCode(const Unit &U, const Body &B,
                               const Witness &Path) {
  if (Path.Call)
    return llvm::any_of(U.bodyOf(Path.Call->getDirectCallee())->returns(),
                        [&](const ReturnStmt *Return) {
                          return Return->getBeginLoc() == Path.Return &&
                                 Return->getRetValue() &&
                                 !constantOf(Return->getRetValue(),
                                             B.context());
                        });
  return Path.Bypass && Path.Bypass->Condition &&
         llvm::any_of(
             valuesReadBy(B, Path.Bypass->Condition), [&](const Expr *Read) {
               return llvm::any_of(
                   B.writes(referencedDecl(Read)), [&](const Write &W) {
                     return W.Value && isa<CallExpr>(stripped(W.Value)) &&
                            W.Value->getType()->isSignedIntegerType();
                   });
             });
}

/// The test for a negative code that the path gets past, which it can only if a
/// call fails with a positive one:
///   if ((Code = open()) == 0) read(&Id);
///   if (Code < 0) return;
static const Expr *testForNegativeCode(const Unit &U, const Body &B,
                                       const ValueFault &Fault) {
  if (Fault.Is != Lack::Unassigned || !restsOnUnknownCode(U, B, Fault.Path))
    return nullptr;
  const Stmt *Skip =
      Fault.Path.Call ? Fault.Path.Call : Fault.Path.Bypass->Condition;
  const Expr *Found = nullptr;
  for (const Scope *Within = B.scope(Fault.Use); Within && !Found;
       Within = Within->Parent)
    if (Within->Condition && Within->Condition != Skip &&
        (B.contains(Within->Condition, Skip) ||
         B.precedes(Skip, Within->Condition)))
      forEachSureTest(B, Within->Condition, Within->Holds, [&](const Test &T) {
        if (T.Operator == BO_GE && T.Right &&
            constantOf(T.Right, B.context()) == 0)
          Found = T.Whole;
      });
  return Found;
}

void describeInvariants(Analysis &A, const Body &B, const LogSite &Site,
                        const ValueFault &Fault, ScopeFacts &F) {
  if (const Expr *Read = trustingRead(A.unit(), B, Site, Fault))
    F.TrustingRead = A.factAt(Read->getBeginLoc());
  if (const Stmt *Store = missedDefault(B, Fault))
    F.MissedDefault = A.factAt(Store->getBeginLoc());
  if (const Stmt *Loop = loopOverElements(B, Fault))
    F.LoopOverElements = A.factAt(Loop->getBeginLoc());
  if (const Stmt *Loop = fruitlessLoop(B, Fault))
    F.FruitlessSearch = A.factAt(Loop->getBeginLoc());
  if (const Stmt *Loop = loopThatSetsItEarlier(B, Fault))
    F.EarlierPass = A.factAt(Loop->getBeginLoc());
  if (const Expr *Test = testForNegativeCode(A.unit(), B, Fault))
    F.NegativeCode = A.factAt(Test->getBeginLoc());
  if (const Expr *Test = testOfLastingState(B, Fault))
    F.LastingState =
        A.factAt(Test->getBeginLoc(), quoted(A.unit(), Test, "this test"));
}

} // namespace clang::tidy::logtidy
