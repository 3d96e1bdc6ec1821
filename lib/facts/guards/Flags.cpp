//===--- Flags.cpp - State that holds a statement back --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/guards/Flags.h"
#include "ast/Macros.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::logtidy {

/// The writes to \p Variable that come after \p S in the source.
static ArrayRef<Write> writesAfter(const Body &B, const ValueDecl *Variable,
                                   const Stmt *S) {
  const ArrayRef<Write> All = B.writes(Variable);
  return {llvm::partition_point(
              All, [&](const Write &W) { return B.precedes(W.At, S); }),
          All.end()};
}

/// Whether \p W may be to the very member that \p Read reads, and not to the
/// same member of another object.
static bool mayAlias(const Write &W, const Expr *Read) {
  const Place Tested = placeOf(Read);
  const auto IsDistinct = [](const Place &P) {
    return !P.Root || P.isLocal() || isa<ParmVarDecl>(P.Root);
  };
  return W.Target.Root == Tested.Root ||
         !(W.Target.isLocal() || Tested.isLocal() ||
           (IsDistinct(W.Target) && IsDistinct(Tested)));
}

const Write *refreshingStore(const Body &B, const Expr *Read) {
  const ValueDecl *Variable = referencedDecl(Read);
  const ArrayRef<Write> Before =
      B.writes(Variable).drop_back(writesAfter(B, Variable, Read).size());
  if (Before.empty())
    return nullptr;
  const Write &Last = Before.back();
  const Scope *Within = B.scope(Last.At);
  const bool Dominates = Last.Is == Write::Assign && !Last.Target.Element &&
                         mayAlias(Last, Read) &&
                         B.loop(Last.At) == B.loop(Read) &&
                         (!Within || B.contains(Within->Region, Read));
  return Dominates ? &Last : nullptr;
}

/// Whether a `goto` after \p Read leads back to it, and not past
/// \p Declaration:
///   bool Warned = false;
///   again: if (!Warned) { ... goto again; }
static bool isRetried(const Body &B, const Stmt *Declaration,
                      const Expr *Read) {
  return llvm::any_of(B.nodes(), [&](const Stmt *S) {
    const auto *Jump = dyn_cast<GotoStmt>(S);
    const Stmt *Label = Jump ? Jump->getLabel()->getStmt() : nullptr;
    return Label && B.precedes(Declaration, Label) && B.precedes(Label, Read) &&
           B.precedes(Read, Jump);
  });
}

/// Whether \p Read is a local, or a by-value copy, that no loop carries over.
static bool diesEachPass(const Body &B, const Expr *Read) {
  Place Storage = placeOf(Read);
  // A pointer is tested for what it points to if that is what is written.
  if (const auto *Outer = dyn_cast_or_null<Expr>(B.writtenParent(Read));
      Outer && placeOf(Outer).Leaf == Storage.Leaf)
    Storage = placeOf(Outer);
  if (!Storage.isLocal())
    return false;
  if (const Stmt *Declaration = B.declaration(Storage.Root))
    return B.loop(Declaration) == B.loop(Read);
  return Storage.Root->getDeclContext() == B.function() && !B.loop(Read);
}

static bool countsDown(const Write &Step) {
  const auto *Unary = dyn_cast<UnaryOperator>(Step.At);
  const auto *Binary = dyn_cast<BinaryOperator>(Step.At);
  return (Unary && Unary->isDecrementOp()) ||
         (Binary && Binary->getOpcode() == BO_SubAssign);
}

/// Whether \p T fails for good once a counter in it has moved far enough.
static bool isOutgrown(const Test &T, const Write &Step) {
  if (countsDown(Step))
    return T.Operator != BO_LT && T.Operator != BO_LE;
  return T.Operator == BO_EQ || T.Operator == BO_LT || T.Operator == BO_LE;
}

static StringRef calleeName(const Write &W) {
  const auto *Call = dyn_cast<CallExpr>(W.At);
  return Call ? nameOf(Call->getDirectCallee()) : "";
}

/// Whether \p W, which is part of the test itself, makes the test a limit.
static bool isTestAndSet(const Test &T, const Write &W) {
  const Words Callee(calleeName(W));
  if (W.Is == Write::Count || Callee.contains("add") || Callee.contains("inc"))
    return isOutgrown(T, W);
  return isa<AtomicExpr>(W.At) || names().TestAndSet.occursIn(Callee);
}

/// Whether \p W stores the very truth value that \p T has just found.
static bool keepsValue(const Body &B, const Test &T, const Write &W) {
  const std::optional<int64_t> Value =
      W.Value ? constantOf(W.Value, B.context()) : std::nullopt;
  return Value && !T.Right && T.Left->getType()->isBooleanType() &&
         referencedDecl(T.Left) == W.Target.Leaf &&
         (*Value == 0) == (T.Operator == BO_EQ);
}

/// Whether \p W, on the way that \p T guards, can make the test fail next time.
static bool clears(const Body &B, const Test &T, const Write &W, bool IsFlag) {
  if (W.Is == Write::Count)
    return isOutgrown(T, W) || isa<CompoundAssignOperator>(W.At);
  if (W.Is == Write::Assign) {
    // `if (V[I] < 0) { warn(); V[I] = 0; }` still warns for the next element.
    const auto *Store = dyn_cast<BinaryOperator>(W.At);
    // But a global table that is read outside a loop keeps track of its keys.
    const bool IsTable = W.Target.Root && W.Target.Root == W.Target.Leaf &&
                         W.Target.Root->hasGlobalStorage() && !B.loop(W.At);
    return IsFlag || IsTable || !Store ||
           !isa<ArraySubscriptExpr, CXXOperatorCallExpr>(
               Store->getLHS()->IgnoreParens()) ||
           Store->getType()->isBooleanType();
  }
  // `if (Logger) Logger->warn();` leaves the pointer as it is.
  if (!IsFlag && W.Target.Element && referencedDecl(T.Left) == W.Target.Leaf)
    return false;
  const auto *Call = dyn_cast<CXXMemberCallExpr>(W.At);
  return IsFlag || (Call && Call->getMethodDecl() &&
                    isInSystemHeader(*Call->getMethodDecl()));
}

/// Whether \p W, which comes after the test whatever its result, records that
/// the test has been passed.
static bool records(const Body &B, const Test &T, const Write &W,
                    const Expr *Read) {
  if (W.Is == Write::Mutate)
    return names().TestAndSet.occursIn(calleeName(W)) &&
           !isText(Read->getType());
  // `I == 0` and `Count < 10`, but not `I < Size`.
  if (W.Is == Write::Count)
    return stripped(Read) == T.Left &&
           (T.Operator == BO_EQ ||
            (isOutgrown(T, W) && T.Right && constantOf(T.Right, B.context())));
  if (!W.Value || W.Target.Element)
    return false;
  // `if (Down && !WasDown) ...; WasDown = Down;`
  if (!T.Right)
    return stripped(Read) == T.Left && Read->getType()->isIntegerType();
  // `if (State != Last) ...; Last = State;`
  const ValueDecl *Source = placeOf(W.Value).Leaf;
  return Source &&
         (Source == placeOf(T.Left).Leaf || Source == placeOf(T.Right).Leaf);
}

/// Whether all the code that could name \p Variable is in this unit.
static bool isConfined(const ValueDecl &Variable) {
  if (const auto *Var = dyn_cast<VarDecl>(&Variable))
    return Var->isLocalVarDecl() ||
           (!Var->isLocalVarDeclOrParm() && !Var->isExternallyVisible());
  const auto *Class = dyn_cast<CXXRecordDecl>(Variable.getDeclContext());
  const SourceManager &SM = Variable.getASTContext().getSourceManager();
  // An aggregate's members are set by its initialisers, which name none.
  const bool IsLocalToFile =
      SM.isInMainFile(Variable.getLocation()) &&
      !Variable.getASTContext().getLangOpts().IsHeaderFile &&
      cast<FieldDecl>(Variable).hasInClassInitializer();
  if (!Class || (!IsLocalToFile &&
                 (Variable.getAccess() != AS_private || Class->hasFriends())))
    return false;
  return llvm::all_of(Class->decls(), [](const Decl *Member) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Member);
    return Method ? Method->isImplicit() || Method->isPureVirtual() ||
                        Method->isDefined()
                  : !isa<FunctionTemplateDecl>(Member);
  });
}

bool FlagFinder::isNeverSet(const ValueDecl &Variable) {
  if (!isConfined(Variable) || Variable.getType().isConstQualified() ||
      Variable.getType()->isReferenceType() ||
      Variable.getType()->isPointerType())
    return false;
  if (!Touched) {
    Touched.emplace();
    for (const Body &B : U.allBodies()) {
      for (const Stmt *S : B.nodes()) {
        const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(B.parent(S));
        const bool OnlyRead =
            Cast && (Cast->getCastKind() == CK_LValueToRValue ||
                     Cast->getType().isConstQualified());
        if (isa<DeclRefExpr, MemberExpr>(S) && !OnlyRead)
          Touched->insert(referencedDecl(cast<Expr>(S))->getCanonicalDecl());
      }
      // A value that is worked out, or passed in, is a setting.
      for (const auto &[Target, Writes] : B.allWrites())
        if (Writes.front().Value &&
            !constantOf(stripped(Writes.front().Value), U.context()))
          Touched->insert(Target);
    }
  }
  return !Touched->contains(Variable.getCanonicalDecl());
}

static constexpr size_t MaxWrites = 8;

/// Whether the name of \p Variable, as \p T tests it, says that it limits a
/// log.
static bool isNamedAsFlag(const Body &B, const Test &T,
                          const ValueDecl &Variable) {
  return names().LoggedFlag.occursIn(nameOf(&Variable)) &&
         !isInSystemHeader(Variable) &&
         (!T.Right || constantOf(T.Right, B.context()) ||
          Words(nameOf(&Variable)).size() > 1);
}

/// The writes after \p T, a test of \p Within, that can make it fail next time.
static SmallVector<const Write *, 2>
changesAfterTest(const Body &B, const Scope &Within, const Test &T,
                 const Expr *Read, bool IsFlag) {
  const ValueDecl *Variable = referencedDecl(Read);
  const auto Changes = [&](const Write &W) {
    if (B.contains(Within.Condition, W.At) || !mayAlias(W, Read) ||
        keepsValue(B, T, W))
      return false;
    // After `if (Size == 0) return;`, a store to Size is ordinary work, and no
    // sign that the test is a guard.
    const bool InRegion = B.contains(Within.Region, W.At);
    if (InRegion && (Within.Is != Scope::AfterExit || IsFlag))
      return clears(B, T, W, IsFlag);
    return (Within.Is == Scope::Branch || InRegion || W.Is != Write::Assign) &&
           records(B, T, W, Read);
  };
  SmallVector<const Write *, 2> Found;
  for (const Write &W : writesAfter(B, Variable, T.Whole).take_front(MaxWrites))
    if (Changes(W))
      Found.push_back(&W);
  // A `for` loop's increment stands before its body.
  if (const Scope *Loop = B.loop(Read))
    for (const Write &W : B.writes(Variable, Loop->Owner).take_front(2))
      if (W.Is == Write::Count && records(B, T, W, Read))
        Found.push_back(&W);
  return Found;
}

/// The branch within \p Within that holds \p Changes, if they are one write:
///   if (State != Paused) { if (Stepping) State = Paused; run(); }
static const Scope *onlyBranchOf(const Body &B, const Scope &Within,
                                 ArrayRef<const Write *> Changes) {
  const Scope *Inner =
      Changes.size() == 1 ? B.scope(Changes.front()->At) : nullptr;
  return Inner && Inner != &Within && Inner->Is == Scope::Branch &&
                 B.contains(Within.Region, Inner->Owner)
             ? Inner
             : nullptr;
}

static bool isIntegerOrAtomic(QualType Type) {
  return Type->isIntegerType() || Type->isAtomicType() ||
         classNameOf(Type).starts_with("atomic");
}

/// Whether \p T lets one pass through, as `!Warned` and `Count++ == 0` do.
static bool isOneShot(const Body &B, const Test &T, const ValueDecl &Variable) {
  const bool Counts =
      llvm::any_of(B.writes(&Variable).take_front(MaxWrites),
                   [](const Write &W) { return W.Is == Write::Count; });
  const bool TestsTruth =
      !T.Right || (BinaryOperator::isEqualityOp(T.Operator) &&
                   constantOf(T.Right, B.context()) == 0);
  // `WasOn = IsOn;` follows a state, whose every change is news.
  const bool Follows = llvm::any_of(
      B.writes(&Variable).take_front(MaxWrites), [&](const Write &W) {
        return W.Is == Write::Assign && W.Value &&
               !constantOf(W.Value, B.context()) &&
               isa_and_nonnull<VarDecl, FieldDecl>(referencedDecl(W.Value));
      });
  return isIntegerOrAtomic(Variable.getType()) && TestsTruth && !Follows &&
         (!Counts || T.Operator == BO_EQ);
}

/// Whether the only store to a static flag is of the value that it has:
///   static bool Warned = false;
///   if (!Warned) { warn(); Warned = false; }
static bool isSetInVain(const Body &B, const Scope &Within, const Test &T,
                        const ValueDecl &Variable) {
  const auto *Var = dyn_cast<VarDecl>(&Variable);
  const ArrayRef<Write> All = B.writes(&Variable);
  const ArrayRef<Write> Stores = B.writes(&Variable, Within.Owner);
  return Var && Var->isStaticLocal() && Stores.size() == 1 &&
         keepsValue(B, T, Stores.front()) && All.size() <= 2 &&
         llvm::count_if(All, [](const Write &W) {
           return W.Is != Write::Initialize;
         }) == 1;
}

/// Whether \p Local starts at a constant, is set once, and by its name, its
/// type or its macro should remember something. Any other is an ordinary
/// variable.
static bool isMeantToLast(const Unit &U, const Body &B, const ValueDecl &Local,
                          bool IsFlag) {
  const ArrayRef<Write> Writes = B.writes(&Local);
  if (Writes.size() != 2 || Writes.front().Is != Write::Initialize ||
      (Local.getType()->isIntegerType() &&
       !constantOf(stripped(Writes.front().Value), B.context())))
    return false;
  const bool IsSeenSet = classNameOf(Local.getType()).ends_with("set") &&
                         names().TestAndSet.occursIn(calleeName(Writes.back()));
  return IsFlag || IsSeenSet ||
         limitAround(Local.getLocation(), U.sources(), U.language()) !=
             Limit::None;
}

/// Whether \p T is a slip such as `if (First = true)`, which always passes.
static bool isAssignedInTest(const Body &B, const Test &T,
                             const ValueDecl &Variable) {
  const auto *Store = dyn_cast<BinaryOperator>(T.Left);
  if (!Store || Store->getOpcode() != BO_Assign || T.Right ||
      referencedDecl(Store->getLHS()) != &Variable)
    return false;
  const std::optional<int64_t> Value = constantOf(Store->getRHS(), B.context());
  return Value && (*Value != 0) == (T.Operator == BO_NE);
}

/// Whether the branch puts \p Variable back as it found it. It then guards
/// against re-entry, and holds nothing back:
///   if (Depth == 0) { ++Depth; print(); --Depth; }
static bool isRestored(const Body &B, const Scope &Within, const Test &T,
                       const ValueDecl &Variable) {
  const ArrayRef<Write> Stores = B.writes(&Variable, Within.Region);
  if (Within.Is != Scope::Branch || Stores.size() < 2 ||
      B.scope(Stores.front().At) != B.scope(Stores.back().At))
    return false;
  const Write &First = Stores.front();
  const Write &Last = Stores.back();
  if (First.Is == Write::Count && Last.Is == Write::Count)
    return countsDown(First) != countsDown(Last);
  const std::optional<int64_t> Value =
      Last.Value ? constantOf(Last.Value, B.context()) : std::nullopt;
  return Value == 0 && T.Operator == BO_EQ &&
         (!T.Right || constantOf(T.Right, B.context()) == 0);
}

std::optional<Flag> FlagFinder::judge(const Body &B, const Scope &Within,
                                      const Test &T, const Expr *Read) {
  const ValueDecl &Variable = *referencedDecl(Read);
  if (isRestored(B, Within, T, Variable))
    return std::nullopt;
  bool IsSetByTest = false;
  for (const Write &W : B.writes(&Variable, T.Whole)) {
    IsSetByTest |= isTestAndSet(T, W);
    // What a pointer leads to outlives the pointer.
    if (IsSetByTest && W.Target.Element && Variable.getType()->isPointerType())
      return Flag{&Variable, Flag::Works, false};
  }
  const bool IsFlag = isNamedAsFlag(B, T, Variable);
  const auto FlagThat = [&](Flag::Condition Is) {
    return Flag{&Variable, Is, isOneShot(B, T, Variable), /*OnlyIn=*/nullptr,
                /*PassesAtZero=*/T.Operator == BO_EQ};
  };

  if (IsFlag && isAssignedInTest(B, T, Variable))
    return FlagThat(Flag::Overruled);
  const auto Changes = changesAfterTest(B, Within, T, Read, IsFlag);
  if (!IsSetByTest && Changes.empty()) {
    if (!IsFlag)
      return std::nullopt;
    const bool NeverChanges =
        isSetInVain(B, Within, T, Variable) ||
        (isIntegerOrAtomic(Variable.getType()) && isNeverSet(Variable));
    return FlagThat(NeverChanges ? Flag::NeverSet : Flag::Works);
  }
  if (diesEachPass(B, Read)) {
    if (isMeantToLast(U, B, Variable, IsFlag) &&
        !isRetried(B, B.writes(&Variable).front().At, Read))
      return FlagThat(Flag::ResetEachPass);
  } else if (!refreshingStore(B, Read)) {
    Flag Working = FlagThat(Flag::Works);
    if (!IsFlag && !IsSetByTest)
      Working.OnlyIn = onlyBranchOf(B, Within, Changes);
    return Working;
  }
  return std::nullopt;
}

std::optional<Flag> FlagFinder::find(const Body &B, const Scope &Within,
                                     const Test &T) {
  for (const Expr *Read : valuesReadBy(B, T.Whole)) {
    if (std::optional<Flag> Found = judge(B, Within, T, Read))
      return Found;
    // `auto [Entry, IsNew] = Seen.insert(Key);` and `int Before = Count++;`
    const Expr *Value = B.onlyValue(referencedDecl(Read));
    if (!Value || !B.contains(T.Left, Read))
      continue;
    for (const Expr *Source : valuesReadBy(B, Value))
      if (!diesEachPass(B, Source) &&
          llvm::any_of(B.writes(referencedDecl(Source), Value),
                       [&](const Write &W) { return isTestAndSet(T, W); }))
        return Flag{referencedDecl(Source), Flag::Works, false};
  }
  return std::nullopt;
}

} // namespace clang::tidy::logtidy
