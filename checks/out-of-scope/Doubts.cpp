//===--- Doubts.cpp - What may rule out a path that was found -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/Doubts.h"
#include "ast/Conditions.h"
#include "ast/Macros.h"
#include "out-of-scope/WrittenCode.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

namespace {

/// The variables and members that a condition reads.
struct Reads {
  /// Those that the solver follows.
  llvm::SmallPtrSet<const ValueDecl *, 4> Plain;
  /// Those that it gives to a call, each with the result. That is null if the
  /// solver looks into the call.
  SmallVector<std::pair<const ValueDecl *, const Term *>, 2> Opaque;
};

} // namespace

static void collectReads(StepGraph &Code, const Expr *Condition, Reads &Out,
                         unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 2;
  const Body &B = Code.body();
  const auto IsOpaque = [&](const Stmt *S) {
    return isa<CallExpr>(S) &&
           Code.terms().read(cast<Expr>(S))->Is >= Term::Call;
  };
  for (const Expr *Read : valuesReadBy(B, Condition)) {
    const ValueDecl *Value = referencedDecl(Read);
    const Stmt *User = Read;
    while (User != Condition && !IsOpaque(User))
      User = B.parent(User);
    if (!IsOpaque(User))
      Out.Plain.insert(Value);
    else
      Out.Opaque.emplace_back(Value, Code.isFollowed(*cast<CallExpr>(User))
                                         ? nullptr
                                         : Code.terms().read(cast<Expr>(User)));
    // `const bool Valid = isValid(Kind);` only names a condition.
    if (const Expr *Named = B.onlyValue(Value);
        Named && Value->getType()->isBooleanType() && Depth < MaxDepth)
      collectReads(Code, Named, Out, Depth + 1);
  }
}

/// The test whose outcome the path needs.
static const Expr *decidingTest(const ValueFault &Fault) {
  if (Fault.Path.Bypass && Fault.Path.Bypass->Condition &&
      !isa_and_nonnull<Expr>(Fault.Path.Origin))
    return Fault.Path.Bypass->Condition;
  return dyn_cast_or_null<Expr>(Fault.Path.Origin);
}

/// Whether \p Other, a test on the way to the log, and the \p Deciding one are
/// about the same value, and a call hides from the solver how they relate:
///   if (!isValid(Kind)) return;
///   if (Kind == A) X = 1; else if (Kind == B) X = 2;
static bool areEntangled(const Reads &Deciding, const Reads &Other,
                         bool OtherIsLater) {
  const auto IsNumber = [](const ValueDecl *Value) {
    return Value->getType()
        .getNonReferenceType()
        ->isIntegralOrEnumerationType();
  };
  for (const auto &[Value, Result] : Other.Opaque) {
    if (!Result ||
        llvm::is_contained(llvm::make_second_range(Deciding.Opaque), Result))
      continue;
    if (Deciding.Plain.contains(Value)
            ? OtherIsLater || IsNumber(Value)
            : OtherIsLater &&
                  llvm::is_contained(llvm::make_first_range(Deciding.Opaque),
                                     Value))
      return true;
  }
  return OtherIsLater && llvm::any_of(Deciding.Opaque, [&](const auto &Given) {
           return Given.second && IsNumber(Given.first) &&
                  Other.Plain.contains(Given.first);
         });
}

/// Whether \p Other reads lasting state that the branch on \p Turn sets, and so
/// may stand for that branch:
///   if (Peer) Socket->Flags |= HasPeer;
///   if (Socket->Flags & HasPeer) log(Peer);
static bool readsRecordOf(const Body &B, const Stmt *Turn, const Reads &Other) {
  while (isa_and_nonnull<Expr>(Turn))
    Turn = B.parent(Turn);
  return isa_and_nonnull<IfStmt, SwitchStmt>(Turn) &&
         llvm::any_of(Other.Plain, [&](const ValueDecl *Value) {
           return llvm::any_of(B.writes(Value, Turn), [](const Write &W) {
             // A method of an element is that object's business.
             return !W.Target.isLocal() &&
                    !(W.Is == Write::Mutate && W.Target.Element);
           });
         });
}

/// Whether \p Other reads a set of bits that the function gathers, in a way
/// that the solver does not follow:
///   Seen |= 1 << Field;
///   if ((Seen & Needed) != Needed) return;
static bool readsGatheredBits(const Body &B, const Reads &Other) {
  return llvm::any_of(Other.Plain, [&](const ValueDecl *Value) {
    return llvm::any_of(B.writes(Value), [&](const Write &W) {
      const auto *Store = dyn_cast<BinaryOperator>(W.At);
      return Store && Store->getOpcode() == BO_OrAssign &&
             !constantOf(Store->getRHS(), B.context());
    });
  });
}

/// Whether \p Other reads what a call gave in the loop that \p Turn ends. How
/// that call tells of failure is not known:
///   for (...) if (!(Error = open(Each))) { Chosen = Each; break; }
///   if (Error < 0) return;
static bool readsVerdictOfSearch(const Body &B, const Stmt *Turn,
                                 const Reads &Other) {
  const Scope *Loop = isa<Expr>(Turn) ? B.loop(Turn) : nullptr;
  if (!Loop || Loop->Condition != Turn ||
      llvm::none_of(B.nodes(Loop->Owner), llvm::IsaPred<BreakStmt>))
    return false;
  return llvm::any_of(Other.Plain, [&](const ValueDecl *Value) {
    return Value->getType()->isSignedIntegerType() &&
           llvm::any_of(B.writes(Value, Loop->Owner), [](const Write &W) {
             return W.Value && isa<CallExpr>(stripped(W.Value));
           });
  });
}

static const Expr *unreadTest(StepGraph &Code, const LogSite &Site,
                              const ValueFault &Fault, const Reads &Deciding) {
  constexpr unsigned MaxScopes = 256;
  const Body &B = Code.body();
  const Stmt *Turn =
      decidingTest(Fault) ? decidingTest(Fault) : Fault.Path.Origin;
  const Scope *Within = Turn ? B.scope(Fault.Use) : nullptr;
  for (unsigned I = 0; Within && I < MaxScopes; ++I, Within = Within->Parent) {
    if (!Within->Condition || B.contains(Within->Condition, Turn))
      continue;
    Reads Other;
    collectReads(Code, Within->Condition, Other);
    const bool IsLater = B.precedes(Turn, Within->Condition);
    // Null is one of the things that a call rejects, and no reason to doubt the
    // complaint: `if (!parse(Text)) warn("bad value %s", Text);`
    const bool Complains = Fault.Is == Lack::Null &&
                           Site.Severity >= Level::Warning &&
                           Within->Is == Scope::Branch && IsLater;
    if ((!Complains && areEntangled(Deciding, Other, IsLater)) ||
        (IsLater &&
         (readsRecordOf(B, Turn, Other) || readsGatheredBits(B, Other) ||
          readsVerdictOfSearch(B, Turn, Other))))
      return Within->Condition;
  }
  return nullptr;
}

/// Whether a name that can be evaluated is written at \p Loc.
static bool isCompiled(StepGraph &Code, SourceLocation Loc) {
  const SourceManager &SM = Code.body().context().getSourceManager();
  return llvm::any_of(Code.body().nodes(), [&](const Stmt *S) {
    if (!isa<DeclRefExpr, MemberExpr>(S) ||
        SM.getFileLoc(cast<Expr>(S)->getExprLoc()) != Loc)
      return false;
    const CFGBlock *Block = Code.positionOf(S).Block;
    return Block && Code.rank(*Block) > 0;
  });
}

/// A name in an assertion before the log, if this build leaves that out and the
/// path depends on the name.
static SourceLocation disabledAssertion(const LogUnit &U, StepGraph &Code,
                                        const ParseRecord &Parse,
                                        const ValueFault &Fault,
                                        const Reads &Deciding) {
  const SourceManager &SM = U.sources();
  // A store outdates what was asserted before it.
  const Stmt *Origin = Fault.Path.Origin;
  const auto *Store = dyn_cast_or_null<BinaryOperator>(Origin);
  const bool IsStored =
      Fault.Is == Lack::Null && Store && Store->isAssignmentOp();
  const SourceLocation From = SM.getFileLoc(
      (IsStored ? Origin : Code.body().owner().getBody())->getBeginLoc());
  const SourceLocation To = SM.getFileLoc(Fault.Use->getBeginLoc());
  const std::set<SourceLocation> &Asserted = Parse.facts().AssertedNames;
  for (auto Next = Asserted.lower_bound(From);
       Next != Asserted.end() && *Next < To; ++Next) {
    const StringRef Name = tokenAt(*Next, SM, U.language());
    if (llvm::any_of(
            Deciding.Plain,
            [&](const ValueDecl *Value) { return nameOf(Value) == Name; }) &&
        !isCompiled(Code, *Next))
      return *Next;
  }
  return {};
}

/// The loop that the path needs to end without having found anything.
static const Stmt *fruitlessLoop(const Body &B, const ValueFault &Fault) {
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

void describeDoubts(Analysis &A, StepGraph &Code, const ParseRecord &Parse,
                    const LogSite &Site, const ValueFault &Fault,
                    ScopeFacts &F) {
  const LogUnit &U = A.unit();
  Reads Deciding;
  if (const Expr *Test = decidingTest(Fault))
    collectReads(Code, Test, Deciding);
  if (Fault.Is == Lack::Null || Fault.Is == Lack::PastEnd ||
      Fault.Is == Lack::NoElement)
    Deciding.Plain.insert(referencedDecl(Fault.Use));
  if (const Expr *Test = unreadTest(Code, Site, Fault, Deciding))
    F.UnreadTest = A.factAt(Test->getBeginLoc(), quoted(U, Test, "this test"));
  if (const SourceLocation Name =
          disabledAssertion(U, Code, Parse, Fault, Deciding);
      Name.isValid())
    F.Assertion = A.factAt(
        Name, ("'" + tokenAt(Name, U.sources(), U.language()) + "'").str());
  if (const Expr *Selector = otherCase(Code.body(), Fault))
    F.OtherCase =
        A.factAt(Selector->getBeginLoc(), quoted(U, Selector, "this"));
  if (const Stmt *Store = missedDefault(Code.body(), Fault))
    F.MissedDefault = A.factAt(Store->getBeginLoc());
  if (const Stmt *Loop = fruitlessLoop(Code.body(), Fault))
    F.FruitlessSearch = A.factAt(Loop->getBeginLoc());
}

} // namespace clang::tidy::logtidy
