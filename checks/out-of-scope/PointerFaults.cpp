//===--- PointerFaults.cpp - Logged pointers that are null or dangle ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ValueFaults.h"
#include "out-of-scope/Views.h"

namespace clang::tidy::logtidy {

/// Whether the function ever tests \p Pointer for null, or makes it so.
bool ValueFaultFinder::mayBeNull(const Term *Pointer) {
  if (Doubted)
    return Doubted->contains(Pointer);
  Doubted.emplace();
  TermReader &Terms = Code.terms();
  for (const Stmt *S : B.nodes()) {
    if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
      for (const Decl *D : Declaration->decls())
        if (const auto *Var = dyn_cast<VarDecl>(D);
            Var && Var->hasInit() && isNullable(Var->getType()) &&
            Terms.read(Var->getInit())->mentions(Search.pool().constant(0)))
          Doubted->insert(Terms.variable(Var));
      continue;
    }
    const auto *E = dyn_cast<Expr>(S);
    if (!isa_and_nonnull<DeclRefExpr, MemberExpr>(E) ||
        !isNullable(E->getType()))
      continue;
    // Any mention may be a null test, except `P->Member` and a mention in a
    // log.
    const Stmt *Parent = B.writtenParent(E);
    const auto *Member = dyn_cast_or_null<MemberExpr>(Parent);
    if (!(Member && Member->isArrow()) && !Uses.siteOf(E))
      Doubted->insert(Terms.read(E));
  }
  return Doubted->contains(Pointer);
}

/// The condition that opens the next statement, if it tests \p Pointer.
const Expr *ValueFaultFinder::testAfter(const LogSite &Site,
                                        const Term *Pointer) {
  constexpr unsigned MaxLogsBetween = 8;
  const Stmt *S = Site.Last;
  for (unsigned I = 0; I < MaxLogsBetween && S && Uses.siteOf(S); ++I) {
    S = Uses.siteOf(S)->Last;
    // Step out of `if (Verbose) log(P->Name);` to reach the next statement.
    while (!B.next(S) &&
           isa_and_nonnull<FullExpr, CompoundStmt, IfStmt>(B.parent(S)))
      S = B.parent(S);
    S = B.next(S);
    if (const auto *Full = dyn_cast_or_null<FullExpr>(S))
      S = Full->getSubExpr();
  }
  const auto *If = dyn_cast_or_null<IfStmt>(S);
  if (!If || !If->getCond() || If->getInit() || If->getIfLoc().isMacroID())
    return nullptr;
  const Expr *Test = If->getCond()->IgnoreParenImpCasts();
  while (isa<BinaryOperator>(Test) && cast<BinaryOperator>(Test)->isLogicalOp())
    Test = cast<BinaryOperator>(Test)->getLHS()->IgnoreParenImpCasts();
  if (llvm::any_of(B.nodes(Test), [](const Stmt *Part) {
        const auto *Binary = dyn_cast<BinaryOperator>(Part);
        return Binary && Binary->isAssignmentOp();
      }))
    return nullptr;
  for (const bool Truth : {true, false}) {
    const auto Ways = PathCondition().assuming(
        Search.pool(), Code.terms().read(Test), IntegerSet::meaning(Truth));
    if (Ways.size() != 1 ||
        !(Ways.front().valuesOf(Pointer) == IntegerSet::only(0)))
      continue;
    // `if (p) free(p)` is a habit, and says nothing about `p`.
    const bool Frees =
        !Truth && llvm::any_of(B.nodes(If->getThen()), [](const Stmt *Part) {
          const auto *Call = dyn_cast<CallExpr>(Part);
          return isa<CXXDeleteExpr>(Part) ||
                 (Call && nameOf(Call->getDirectCallee()).contains("free"));
        });
    return Frees ? nullptr : Test;
  }
  return nullptr;
}

/// Whether \p Site has a condition of its own, apart from those around \p Test.
static bool hasOwnCondition(const Body &B, const LogSite &Site,
                            const Stmt *Test) {
  for (const Scope *Within = B.scope(Site.First);
       Within && !B.contains(Within->Owner, Test); Within = Within->Parent)
    if (Within->Is == Scope::Branch || Within->Is == Scope::Switch)
      return true;
  return false;
}

std::optional<ValueFault> ValueFaultFinder::findNull(const LogSite &Site,
                                                     const Expr *Pointer) {
  const Expr *Named = Pointer->IgnoreParenImpCasts();
  if (!isa<DeclRefExpr, MemberExpr>(Named) || !isNullable(Named->getType()))
    return std::nullopt;
  const Term *Value = Code.terms().read(Named);
  if (!mayBeNull(Value))
    return std::nullopt;
  const Place Storage = placeOf(Named);
  const VarDecl *Root = Storage.Root;
  // A test of `argv` is only ever a precaution.
  if (isa_and_nonnull<ParmVarDecl>(Root) && B.function()->isMain())
    return std::nullopt;
  const bool IsLocal = Storage.isLocal() &&
                       (B.declaration(Root) || isa<ParmVarDecl>(Root)) &&
                       Root->getDeclContext() == B.function();
  if (IsLocal && (Uses.escapes(Root) || !hasVisibleChanges(Root)))
    return std::nullopt;

  const Expr *LateTest = nullptr;
  PathQuery Query;
  Query.Var = IsLocal ? Root : nullptr;
  Query.Nullable = Value;
  Query.TrustsLoops = true;
  Query.Judge = [&](const Step &S) {
    if (S.Is == Step::Store && S.Target == Value) {
      const bool GivesNull =
          S.Value == Search.pool().constant(0) ||
          (S.Value->Is == Term::Choice &&
           llvm::is_contained(ArrayRef(S.Value->Operands).drop_front(),
                              Search.pool().constant(0)));
      return GivesNull || LateTest ? PathQuery::Origin : PathQuery::Defines;
    }
    const bool MayChange =
        (S.Is == Step::Call && !IsLocal) ||
        (S.Is == Step::Touch && S.Change->Var == Root &&
         S.Change->Is != Access::Assign &&
         !(S.Change->Is == Access::Mutate &&
           nameOf(cast<CallExpr>(S.At)->getDirectCallee()) == "reset")) ||
        (S.Target && S.Is != Step::Declare && S.Is != Step::Return &&
         (S.Is == Step::Require ? S.Target == Value
                                : Value->mentions(S.Target)));
    return MayChange ? PathQuery::Defines : PathQuery::Unrelated;
  };
  std::optional<Witness> Path = Search.find(B, Named, Query);
  if (!Path && (LateTest = testAfter(Site, Value))) {
    Query.StartsBad = true;
    Path = Search.find(B, Named, Query);
  }
  // Other code may set a member together with the state that guards the log:
  //   if (Connected) log(Peer->Name); // connect() sets both.
  if (!Path ||
      (!IsLocal && !LateTest && hasOwnCondition(B, Site, Path->Origin)))
    return std::nullopt;
  const ValueFault::Kind Is =
      LateTest ? ValueFault::TestedLate : ValueFault::Null;
  const auto *Reference = dyn_cast<DeclRefExpr>(Named);
  if (!IsLocal || !Reference)
    return ValueFault{Is, Named, nullptr, *Path, {}, nullptr, LateTest};
  const Access &Read = *Uses.find(Reference);
  ValueFault Fault = faultOf(Is, Read, *Path);
  Fault.LateTest = LateTest;
  if (isa_and_nonnull<DeclStmt>(Path->Origin) && !LateTest &&
      (Fault.Other = findShadow(Read)))
    Fault.Is = ValueFault::Shadowed;
  return Fault;
}

/// Whether the life of \p Local, and of what it owns, is over at \p At.
bool ValueFaultFinder::hasEnded(const VarDecl *Local, const Expr *At) const {
  const Stmt *Block = Local ? blockOf(B, Local) : nullptr;
  const auto HandsOver = [&](const Access *Change) {
    const auto *Call = dyn_cast<CallExpr>(Change->At);
    return Local->getType()->isRecordType() &&
           (!Call || llvm::is_contained({"move", "release", "swap"},
                                        nameOf(Call->getDirectCallee()))) &&
           isLibraryClass(Local->getType());
  };
  return Block && !B.contains(Block, At) &&
         llvm::none_of(Uses.changes(Local), HandsOver);
}

std::optional<ValueFault> ValueFaultFinder::findDangling(const Expr *View) {
  const Expr *Named = stripped(View);
  if (const VarDecl *Local = storageViewedBy(View).Local;
      isa<StmtExpr>(Named) && hasEnded(Local, Named))
    return ValueFault{ValueFault::Dangling, Named, nullptr, {}, {}, Local};
  const auto *Reference = dyn_cast<DeclRefExpr>(Named);
  const Access *Read = Reference ? Uses.find(Reference) : nullptr;
  if (!Read || !isView(Read->Var->getType()) || Uses.escapes(Read->Var))
    return std::nullopt;
  const VarDecl *Var = Read->Var;
  const auto IsView = [](const Expr *Value) {
    const ViewedStorage Storage =
        Value ? storageViewedBy(Value) : ViewedStorage();
    return Storage.Local || Storage.Temporary;
  };
  const auto [Entry, IsNew] = ViewsLocal.try_emplace(Var);
  if (IsNew)
    Entry->second =
        (B.declaration(Var) && IsView(Var->getInit())) ||
        llvm::any_of(Uses.changes(Var), [&](const Access *Change) {
          return Change->Is == Access::Assign && IsView(Change->Value);
        });
  if (!Entry->second || !hasVisibleChanges(Var))
    return std::nullopt;

  llvm::DenseMap<const Stmt *, const VarDecl *> Viewed;
  PathQuery Query;
  Query.Judge = [&](const Step &S) {
    const Expr *Value = nullptr;
    if (S.Is == Step::Declare && S.Declared == Var)
      Value = Var->getInit();
    else if (!S.touches(*Read) || S.Change->Is == Access::Update)
      return PathQuery::Unrelated;
    else
      Value = S.Change->Value;
    const ViewedStorage Storage =
        Value ? storageViewedBy(Value) : ViewedStorage();
    if (!Storage.Temporary && !hasEnded(Storage.Local, Named))
      return PathQuery::Defines;
    Viewed[S.At] = Storage.Local;
    return PathQuery::Origin;
  };
  const std::optional<Witness> Path = Search.find(B, Named, Query);
  if (!Path)
    return std::nullopt;
  return ValueFault{ValueFault::Dangling,       Named, Var, *Path, {},
                    Viewed.lookup(Path->Origin)};
}

} // namespace clang::tidy::logtidy
