//===--- Doubts.cpp - What may rule out a path that was found -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/Doubts.h"
#include "ast/Conditions.h"
#include "ast/Macros.h"
#include "facts/Wording.h"
#include "out-of-scope/Invariants.h"
#include "out-of-scope/WrittenCode.h"
#include "vocabulary/Vocabulary.h"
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

/// Whether the log is the error for a text that \p Test rejects, after \p Turn
/// has found it null. Null is one of the things that such a test rejects:
///   if (!parse(Text)) error("bad value %s", Text);
static bool rejectsText(const Unit &U, const Body &B, const ValueFault &Fault,
                        Level Severity, const Stmt *Turn, const Expr *Test) {
  return Fault.Is == Lack::Null && Severity >= Level::Error &&
         isText(Fault.Use->getType()) && Turn == Fault.Path.Origin &&
         isa<Expr>(Turn) &&
         (B.precedes(Turn, Test) ||
          (B.loop(Turn) && B.loop(Turn) == B.loop(Test))) &&
         isComputedFrom(U, B, Test, [&](const Stmt *S) {
           return isa<DeclRefExpr>(S) &&
                  referencedDecl(cast<Expr>(S)) == referencedDecl(Fault.Use);
         });
}

/// Whether a test around the log has found the pointer null, on every path.
static bool isInNullBranch(const Body &B, const ValueFault &Fault) {
  bool Found = false;
  for (const Scope *Within = B.scope(Fault.Use);
       Within && Fault.Is == Lack::Null; Within = Within->Parent)
    if (Within->Is == Scope::Branch && Within->Condition &&
        B.writes(referencedDecl(Fault.Use), Within->Region).empty())
      forEachSureTest(B, Within->Condition, Within->Holds, [&](const Test &T) {
        Found |= T.Operator == BO_EQ &&
                 referencedDecl(T.Left) == referencedDecl(Fault.Use) &&
                 (!T.Right || constantOf(T.Right, B.context()) == 0);
      });
  return Found;
}

static const Expr *unreadTest(const Unit &U, StepGraph &Code, Level Severity,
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
    if ((areEntangled(Deciding, Other, IsLater) &&
         !rejectsText(U, B, Fault, Severity, Turn, Within->Condition)) ||
        (IsLater &&
         (readsRecordOf(B, Turn, Other) || readsGatheredBits(B, Other) ||
          readsVerdictOfSearch(B, Turn, Other))))
      return Within->Condition;
  }
  return nullptr;
}

/// The test of a branch around the log that comes after the path has lost the
/// value, and is about something else. A verbose switch is known to be free,
/// and so is the test of a guard or a level that a macro makes.
static const Expr *furtherTest(const Unit &U, const Body &B,
                               const LogSite &Site, const ValueFault &Fault,
                               const Reads &Deciding) {
  const SourceManager &SM = B.context().getSourceManager();
  const Stmt *Turn = Fault.Path.Call ? Fault.Path.Call : decidingTest(Fault);
  if (!Turn || Fault.LateTest || Fault.Is == Lack::Shadowed ||
      Fault.Is == Lack::Dangling || isInNullBranch(B, Fault))
    return nullptr;
  const auto IsSettled = [&](const Expr *Read) {
    const ValueDecl *Value = referencedDecl(Read);
    return Deciding.Plain.contains(Value) ||
           names().Switch.occursIn(nameOf(Value)) ||
           llvm::any_of(B.writes(Value), [&](const Write &W) {
             return W.Value && stripped(W.Value) == Turn;
           });
  };
  for (const Scope *Within = B.scope(Site.First);
       Within && !B.contains(Within->Owner, Turn); Within = Within->Parent) {
    const Expr *Test = Within->Condition;
    if ((Within->Is == Scope::Branch || Within->Is == Scope::Switch) && Test &&
        !SM.isMacroBodyExpansion(Within->Owner->getBeginLoc()) &&
        !rejectsText(U, B, Fault, Site.Severity, Turn, Test) &&
        (llvm::any_of(B.nodes(Test), llvm::IsaPred<CallExpr>) ||
         !llvm::all_of(valuesReadBy(B, Test), IsSettled)))
      return Test;
  }
  return nullptr;
}

static bool isFlag(const Expr *Test) {
  const auto *Negation = dyn_cast<UnaryOperator>(stripped(Test));
  const bool IsNegated = Negation && Negation->getOpcode() == UO_LNot;
  return referencedDecl(IsNegated ? Negation->getSubExpr() : Test) != nullptr;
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

/// The test of the branch by which \p Path leaves \p Callee, or null.
static const Expr *testBeforeExit(const Body &Callee, const Witness &Path) {
  for (const ReturnStmt *Return : Callee.returns())
    if (const Scope *Check = Callee.scope(Return);
        Return->getBeginLoc() == Path.Return && Check &&
        Check->Is == Scope::Branch)
      return Check->Condition;
  return nullptr;
}

/// Whether the path needs a call whose outcome is not tested to fail a check of
/// its arguments or of the program's state:
///   bool position(int Drive, Time &Out) { if (Drive >= Count) return false;
///   ...
static bool needsFailedPrecondition(const Unit &U, const Body &B,
                                    const Witness &Path) {
  if (!Path.Call || !B.isDiscarded(Path.Call))
    return false;
  const Body &Callee = *U.bodyOf(Path.Call->getDirectCallee());
  const Expr *Check = testBeforeExit(Callee, Path);
  return Check && llvm::none_of(Callee.nodes(Check), llvm::IsaPred<CallExpr>) &&
         llvm::none_of(valuesReadBy(Callee, Check), [](const Expr *Read) {
           const VarDecl *Root = placeOf(Read).Root;
           return Root && Root->isLocalVarDecl();
         });
}

/// The test in front of the callee's exit, if it reads a struct that the caller
/// has filled. The search does not follow its members into the call:
///   Query Q = {.Active = 1};
///   weigh(&Q, &Weight); // if (!Q->Active) return 0;
static const Expr *testOfOwnRecord(const Unit &U, const Witness &Path) {
  if (!Path.Call)
    return nullptr;
  const Body &Callee = *U.bodyOf(Path.Call->getDirectCallee());
  const auto IsFilledByCaller = [&](const Expr *Read) {
    const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(placeOf(Read).Root);
    const ArrayRef<const Expr *> Arguments = argumentsOf(*Path.Call);
    if (!isa<MemberExpr>(Read) || !Parameter ||
        Parameter->getFunctionScopeIndex() >= Arguments.size())
      return false;
    const VarDecl *Record =
        placeOf(Arguments[Parameter->getFunctionScopeIndex()]).Root;
    return Record && Record->isLocalVarDecl() &&
           Record->getType()->isRecordType();
  };
  const Expr *Check = testBeforeExit(Callee, Path);
  return Check && llvm::any_of(valuesReadBy(Callee, Check), IsFilledByCaller)
             ? Check
             : nullptr;
}

/// Whether a project's logger may be meant to take a null \p Text: for a
/// parameter of its own, in a routine line, or through a macro that replaces a
/// null only where the C library does not print "(null)".
static bool mayTakeNull(const LogUnit &U, const LogSite &Site,
                        const Expr *Text) {
  const FunctionDecl *Logger = Site.Sink->getDirectCallee();
  if (Site.Form || (Logger && (isInSystemHeader(*Logger) ||
                               (!Logger->isVariadic() && Logger->hasBody()))))
    return false;
  const ArrayRef<const Expr *> Arguments = argumentsOf(*Site.Sink);
  const auto *Given = llvm::find_if(Arguments, [&](const Expr *Argument) {
    return stripped(Argument) == Text;
  });
  if (Given == Arguments.end())
    return false;
  const auto Macros =
      macrosAround((*Given)->getBeginLoc(), U.sources(), U.language());
  const bool HasOwnMacro =
      !Macros.empty() &&
      !comesFrom(Site.Sink->getRParenLoc(), Macros.back(), U.sources());
  return HasOwnMacro || Site.Severity <= Level::Info ||
         (Logger && (!Logger->isVariadic() ||
                     Given - Arguments.begin() + 1 < Logger->getNumParams()));
}

void describeDoubts(Analysis &A, StepGraph &Code, const ParseRecord &Parse,
                    const LogSite &Site, const ValueFault &Fault,
                    ScopeFacts &F) {
  const LogUnit &U = A.unit();
  Reads Deciding;
  if (const Expr *Test = decidingTest(Fault)) {
    collectReads(Code, Test, Deciding);
    F.IsSkippedByFlag = isFlag(Test);
  }
  if (Fault.Is == Lack::Null || Fault.Is == Lack::PastEnd ||
      Fault.Is == Lack::NoElement)
    Deciding.Plain.insert(referencedDecl(Fault.Use));
  if (const Expr *Test = testOfOwnRecord(U, Fault.Path);
      Test || (Test = unreadTest(U, Code, Site.Severity, Fault, Deciding)))
    F.UnreadTest = A.factAt(Test->getBeginLoc(), quoted(U, Test, "this test"));
  if (const SourceLocation Name =
          disabledAssertion(U, Code, Parse, Fault, Deciding);
      Name.isValid())
    F.Assertion = A.factAt(
        Name, ("'" + tokenAt(Name, U.sources(), U.language()) + "'").str());
  if (needsFailedPrecondition(U, Code.body(), Fault.Path))
    F.TrustedCall = A.factAt(Fault.Path.Call->getBeginLoc(),
                             quoted(Fault.Path.Call->getDirectCallee()));
  if (const Expr *Test = furtherTest(U, Code.body(), Site, Fault, Deciding))
    F.FurtherTest = A.factAt(Test->getBeginLoc(), quoted(U, Test, "this test"));
  F.Severity = Site.Severity == Level::Unlevelled
                   ? announcedLevel(Site.Text).value_or(Site.Severity)
                   : Site.Severity;
  F.LoggerMayTakeNull = mayTakeNull(U, Site, Fault.Use);
  describeInvariants(A, Code.body(), Site, Fault, F);
}

} // namespace clang::tidy::logtidy
