//===--- PointerFaults.cpp - Logged reads through what is null or empty ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ValueFaults.h"

namespace clang::tidy::logtidy {

/// Whether the function ever tests \p Pointer for null, or makes it so.
bool ValueFaultFinder::mayBeNull(const Term *Pointer) {
  if (MaybeNull)
    return MaybeNull->contains(Pointer);
  MaybeNull.emplace();
  TermReader &Terms = Code.terms();
  for (const Stmt *S : B.nodes()) {
    if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
      for (const Decl *D : Declaration->decls())
        if (const auto *Var = dyn_cast<VarDecl>(D);
            Var && Var->hasInit() && isNullable(Var->getType()) &&
            Terms.read(Var->getInit())->mentions(Search.pool().constant(0)))
          MaybeNull->insert(Terms.variable(Var));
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
      MaybeNull->insert(Terms.read(E));
  }
  return MaybeNull->contains(Pointer);
}

/// The condition that opens the next statement, if it tests \p Pointer, which
/// the log reads as \p Named.
const Expr *ValueFaultFinder::testAfter(const LogSite &Site, const Expr *Named,
                                        const Term *Pointer) {
  constexpr unsigned MaxLogsBetween = 8;
  const Stmt *S = Site.Last;
  for (unsigned I = 0; I < MaxLogsBetween && S && Uses.siteOf(S); ++I) {
    S = Uses.siteOf(S)->Last;
    // Step out of `if (Verbose) log(P->Name);` to reach the next statement.
    while (!B.next(S) &&
           isa_and_nonnull<FullExpr, CompoundStmt, IfStmt>(B.parent(S)))
      S = B.parent(S);
    // If one of those branches sets it, the test is for the others.
    if (const ValueDecl *Holder = referencedDecl(Named);
        Holder && !B.writes(Holder, S).empty())
      return nullptr;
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

/// The length of `List`, if the function has one of these for \p Iterator:
///   It != List.end()
///   It = List.end()
const Term *ValueFaultFinder::endComparedWith(const Expr *Iterator) {
  constexpr size_t MaxUses = 64;
  const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(Iterator));
  SmallVector<const Stmt *> Around;
  if (Var && B.declaration(Var))
    Around.push_back(Var->getInit());
  for (const Access *Use : Uses.of(Var).take_front(MaxUses)) {
    const Stmt *User = B.writtenParent(Use->Reference);
    while (isa_and_nonnull<CXXConstructExpr>(User))
      User = B.writtenParent(User);
    if (isa_and_nonnull<BinaryOperator, CXXOperatorCallExpr>(User))
      llvm::append_range(Around, User->children());
  }
  for (const Stmt *Other : Around) {
    const auto *End =
        Other ? dyn_cast<CallExpr>(stripped(cast<Expr>(Other))) : nullptr;
    if (End && nameOf(End->getDirectCallee()).ends_with("end") &&
        Code.terms().read(End)->Is == Term::Length)
      return Code.terms().read(End);
  }
  return nullptr;
}

std::optional<ValueFault> ValueFaultFinder::findNull(const LogSite &Site,
                                                     const Expr *Pointer) {
  const Expr *Named = Pointer->IgnoreParenImpCasts();
  if (!isa<DeclRefExpr, MemberExpr>(Named))
    return std::nullopt;
  TermPool &Pool = Search.pool();
  const Term *Value = Code.terms().read(Named);
  if (const Term *End = endComparedWith(Named))
    return findEmptyRead(Site, Named,
                         Pool.affine(Pool.binary(BO_Sub, Value, End)).Core,
                         Lack::PastEnd);
  if (!isNullable(Named->getType()) || !mayBeNull(Value))
    return std::nullopt;
  return findEmptyRead(Site, Named, Value, Lack::Null);
}

const Expr *dereferencedBy(const Stmt *S) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(S);
  return Operator && Operator->getNumArgs() == 1 &&
                 (Operator->getOperator() == OO_Star ||
                  Operator->getOperator() == OO_Arrow)
             ? Operator->getArg(0)
             : nullptr;
}

const Expr *containerReadBy(const Stmt *S, const ASTContext &Context) {
  if (const Expr *Iterator = dereferencedBy(S)) {
    const auto *First = dyn_cast<CXXMemberCallExpr>(stripped(Iterator));
    return First && nameOf(First->getDirectCallee()).ends_with("begin")
               ? objectOf(*First)
               : nullptr;
  }
  const auto *Call = dyn_cast<CallExpr>(S);
  const Expr *Object = Call && onlyHandsOut(*Call) ? objectOf(*Call) : nullptr;
  if (!Object || classNameOf(Object->getType()).ends_with("map"))
    return nullptr;
  const StringRef Name = nameOf(Call->getDirectCallee());
  if (llvm::is_contained({"front", "back", "top"}, Name))
    return Object;
  // Even an empty string has a first character. Any other index than a constant
  // or `size() - 1` has a bound of its own.
  if ((!Name.empty() && Name != "at") || argumentsOf(*Call).size() != 1 ||
      (Name.empty() && isText(Object->getType())))
    return nullptr;
  const Expr *Index = stripped(argumentsOf(*Call).front());
  const auto *Back = dyn_cast<BinaryOperator>(Index);
  return constantOf(Index, Context) ||
                 (Back && Back->getOpcode() == BO_Sub &&
                  isa<CXXMemberCallExpr>(stripped(Back->getLHS())))
             ? Object
             : nullptr;
}

std::optional<ValueFault>
ValueFaultFinder::findNoElement(const LogSite &Site, const Expr *Container) {
  const Expr *Named = Container->IgnoreParenImpCasts();
  const Term *Length = Search.pool().length(Code.terms().read(Named));
  if (!isa<DeclRefExpr, MemberExpr>(Named) || Length->Is != Term::Length)
    return std::nullopt;
  return findEmptyRead(Site, Named, Length, Lack::NoElement);
}

/// Whether \p Value has an arm that is written as null.
static bool hasNullArm(const Term *Value) {
  if (Value->Is == Term::Choice)
    return hasNullArm(Value->Operands[1]) || hasNullArm(Value->Operands[2]);
  return Value->Is == Term::Constant && Value->Number == 0;
}

/// Whether the `if`, `?:` or `&&` \p Branch comes from a macro, whose care says
/// nothing about this use:
///   #define NAME_OF(P) ((P) ? (P)->Name : NULL)
static bool isInMacroBody(const Stmt *Branch, const SourceManager &SM) {
  SourceLocation Loc;
  if (const auto *If = dyn_cast_or_null<IfStmt>(Branch))
    Loc = If->getIfLoc();
  else if (const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Branch))
    Loc = Choice->getQuestionLoc();
  else if (const auto *Logic = dyn_cast_or_null<BinaryOperator>(Branch);
           Logic && Logic->isLogicalOp())
    Loc = Logic->getOperatorLoc();
  return Loc.isMacroID() && SM.getFileLoc(Loc) != SM.getSpellingLoc(Loc);
}

/// Whether \p S, a store, is written so that it can make \p Measure zero.
bool ValueFaultFinder::empties(const Step &S, const Term *Holder,
                               const Term *Measure) {
  TermPool &Pool = Search.pool();
  if (S.Target != Measure) {
    const TermPool::Affine After =
        Pool.affine(Pool.replace(Measure, Holder, S.Value));
    return After.Core == Pool.constant(0) && After.Offset == 0;
  }
  const auto *Store = dyn_cast<BinaryOperator>(S.At);
  const Expr *Value = Store ? Store->getRHS() : nullptr;
  if (S.Declared)
    Value = S.Declared->getInit();
  return hasNullArm(S.Value) &&
         !(Value &&
           isInMacroBody(stripped(Value), B.context().getSourceManager()));
}

/// Whether \p Holder may have something to read after \p S, or the code shows
/// that it does by reading it.
bool ValueFaultFinder::mayFill(const Step &S, const Expr *Holder,
                               const Term *Measure, bool IsLocal) {
  const Term *Value = Code.terms().read(Holder);
  const auto *Call = dyn_cast<CallExpr>(S.At);
  switch (S.Is) {
  case Step::Declare:
  case Step::Return:
    return false;
  case Step::Require:
    return S.Target == Value;
  case Step::Touch:
    return S.Change->Var == placeOf(Holder).Root &&
           S.Change->Is != Access::Assign &&
           !(S.Change->Is == Access::Mutate &&
             (llvm::is_contained({"reset", "clear", "reserve"},
                                 nameOf(Call->getDirectCallee())) ||
              (Measure != Value && onlyHandsOut(*Call))));
  case Step::Call:
  case Step::Compute: {
    const Expr *Read = containerReadBy(Call, B.context());
    Read = Read ? Read : dereferencedBy(Call);
    return (S.Is == Step::Call && !IsLocal) ||
           (Read && !Uses.siteOf(Call) && Code.terms().read(Read) == Value);
  }
  default:
    return Measure->mentions(S.Target);
  }
}

std::optional<ValueFault> ValueFaultFinder::findEmptyRead(const LogSite &Site,
                                                          const Expr *Holder,
                                                          const Term *Measure,
                                                          Lack Is) {
  const Place Storage = placeOf(Holder);
  const VarDecl *Root = Storage.Root;
  // A test of `argv` is only ever a precaution.
  if (isa_and_nonnull<ParmVarDecl>(Root) && B.function()->isMain())
    return std::nullopt;
  const bool IsLocal = Storage.isLocal() &&
                       (B.declaration(Root) || isa<ParmVarDecl>(Root)) &&
                       Root->getDeclContext() == B.function();
  if (IsLocal && (Uses.escapes(Root) || !hasVisibleChanges(Root)))
    return std::nullopt;

  const Term *Value = Code.terms().read(Holder);
  const Expr *LateTest = nullptr;
  PathQuery Query;
  Query.Var = IsLocal ? Root : nullptr;
  Query.Nullable = Measure;
  Query.TrustsLoops = Is != Lack::PastEnd;
  Query.Judge = [&](const Step &S) {
    if (S.Is == Step::Store && (S.Target == Value || S.Target == Measure))
      return (LateTest && S.Target == Value) || empties(S, Value, Measure)
                 ? PathQuery::Origin
                 : PathQuery::Defines;
    return mayFill(S, Holder, Measure, IsLocal) ? PathQuery::Defines
                                                : PathQuery::Unrelated;
  };
  // A loop over a container or a list ends at once if that is empty, and yet is
  // no test of it:
  //   for (Node *N = Head; N; N = N->Next)
  Query.IsEvidence = [&](const Stmt *Test, const Stmt *Branch) {
    if (Branch)
      return !isInMacroBody(Branch, B.context().getSourceManager());
    return llvm::any_of(B.nodes(Test), [&](const Stmt *S) {
      const auto *E = dyn_cast<Expr>(S);
      return E && E->isKnownToHaveBooleanValue() &&
             !isInMacroBody(B.writtenParent(E),
                            B.context().getSourceManager()) &&
             Code.terms().read(E)->mentions(Measure);
    });
  };
  std::optional<Witness> Path = Search.find(B, Holder, Query);
  if (!Path && (LateTest = testAfter(Site, Holder, Measure))) {
    Query.StartsBad = true;
    Path = Search.find(B, Holder, Query);
  }
  // Other code may set a member together with the state that guards the log:
  //   if (Connected) log(Peer->Name); // connect() sets both.
  if (!Path ||
      (!IsLocal && !LateTest && hasOwnCondition(B, Site, Path->Origin)))
    return std::nullopt;
  const auto *Reference = dyn_cast<DeclRefExpr>(Holder);
  if (!IsLocal || !Reference)
    return ValueFault{Is, Holder, nullptr, *Path, {}, nullptr, LateTest};
  const Access &Read = *Uses.find(Reference);
  ValueFault Fault = faultOf(Is, Read, *Path);
  Fault.LateTest = LateTest;
  llvm::erase_if(Fault.Definitions, [](const Expr *Change) {
    return isa<CallExpr>(Change) && onlyHandsOut(*cast<CallExpr>(Change));
  });
  if (isa_and_nonnull<DeclStmt>(Path->Origin) && !LateTest &&
      (Fault.Other = findShadow(Read)))
    Fault.Is = Lack::Shadowed;
  Fault.IsEmptiedAgain = llvm::any_of(
      Uses.changes(Root).take_front(MaxDefinitions), [&](const Access *Change) {
        const auto *Call = dyn_cast<CallExpr>(Change->At);
        if (Change->Is != Access::Assign)
          return !Call ||
                 !(onlyHandsOut(*Call) ||
                   nameOf(Call->getDirectCallee()).starts_with("push") ||
                   nameOf(Call->getDirectCallee()).starts_with("emplace"));
        return empties({Step::Store, Change->At, Value,
                        Code.terms().stored(Holder->getType(), Change->Value)},
                       Value, Measure);
      });
  return Fault;
}

} // namespace clang::tidy::logtidy
