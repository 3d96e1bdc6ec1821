//===--- Accesses.cpp - What each mention of a variable does --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/Accesses.h"
#include "paths/TermReader.h"
#include "sites/SiteFinder.h"

namespace clang::tidy::logtidy {

bool Access::overlaps(const FieldPath &Other) const {
  for (const auto [Mine, Theirs] : llvm::zip(Path, Other))
    if (Mine != Theirs)
      return Mine->getParent()->isUnion();
  return true;
}

static Access startAt(const DeclRefExpr *Reference) {
  Access A;
  A.Var = cast<VarDecl>(Reference->getDecl());
  A.Part = A.At = A.Reference = Reference;
  return A;
}

static Access as(Access A, Access::Kind Is, const Expr *At = nullptr,
                 const Expr *Value = nullptr) {
  A.Is = Is;
  A.At = At ? At : A.Reference;
  A.Value = Value;
  return A;
}

/// Whether \p Part is a key of one of the runtime's guards, which only read.
static bool isKey(const LogUnit &U, const Body &B, const Expr *Part) {
  const Stmt *User =
      Part->getBeginLoc().isMacroID() ? B.writtenParent(Part) : nullptr;
  while (User && User->getSourceRange() == Part->getSourceRange())
    User = B.parent(User);
  return User &&
         llvm::any_of(
             macrosAround(User->getEndLoc(), U.sources(), U.language()),
             [](const MacroUse &Use) { return isRuntimeGuard(Use.Name); });
}

Accesses::Accesses(const LogUnit &U, const Body &B) : U(U), B(B) {
  for (const Stmt *S : B.nodes()) {
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    if (!Reference || !isa<VarDecl>(Reference->getDecl()))
      continue;
    Access &A = All.emplace_back(
        follow(startAt(Reference), Reference, /*IsAddress=*/false));
    if (A.Is != Access::Mention && isKey(U, B, A.Part))
      A = as(A, Access::Mention);
    ByReference[Reference] = &A;
    ByVariable[A.Var].push_back(&A);
    if (!A.mayChange())
      continue;
    Changes[A.Var].push_back(&A);
    ByOperation[A.At].push_back(&A);
    if (A.Is == Access::Escape)
      Escaping.insert(A.Var);
  }
}

template <typename Map, typename Key>
static ArrayRef<const Access *> listed(const Map &Lists, Key Wanted) {
  const auto Found = Lists.find(Wanted);
  if (Found == Lists.end())
    return {};
  return Found->second;
}

ArrayRef<const Access *> Accesses::of(const VarDecl *Var) const {
  return listed(ByVariable, Var);
}

ArrayRef<const Access *> Accesses::changes(const VarDecl *Var) const {
  return listed(Changes, Var);
}

ArrayRef<const Access *> Accesses::at(const Stmt *S) const {
  return listed(ByOperation, S);
}

ArrayRef<const Access *> Accesses::changes(const VarDecl *Var,
                                           const Stmt *Within) const {
  const ArrayRef<const Access *> Sorted = changes(Var);
  const auto *First = llvm::partition_point(Sorted, [&](const Access *A) {
    return B.precedes(A->Reference, Within);
  });
  return {First,
          std::partition_point(First, Sorted.end(), [&](const Access *A) {
            return B.contains(Within, A->Reference);
          })};
}

const LogSite *Accesses::siteOf(const Stmt *S) const {
  return siteAround(U, B, S);
}

Access Accesses::through(const DeclRefExpr *Reference) const {
  const auto *Load = dyn_cast_or_null<CastExpr>(B.parent(Reference));
  if (!Load || Load->getCastKind() != CK_LValueToRValue)
    return startAt(Reference);
  return follow(startAt(Reference), Load, /*IsAddress=*/true);
}

bool Accesses::onlyReads(const LambdaExpr &Lambda, const VarDecl *Var) const {
  if (llvm::any_of(Lambda.captures(), [&](const LambdaCapture &Capture) {
        return Lambda.isInitCapture(&Capture);
      }))
    return false;
  return llvm::all_of(callOperatorsOf(Lambda), [&](const FunctionDecl *Call) {
    const Body *Inner = U.bodyOf(Call);
    return Inner && llvm::all_of(Inner->nodes(), [&](const Stmt *S) {
             const auto *Reference = dyn_cast<DeclRefExpr>(S);
             if (!Reference || Reference->getDecl() != Var)
               return true;
             const auto *Cast = dyn_cast_or_null<CastExpr>(Inner->parent(S));
             return Cast && Cast->getCastKind() == CK_LValueToRValue;
           });
  });
}

static Access calledOn(Access A, const CallExpr &Call) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  if (!Method)
    return A;
  const OverloadedOperatorKind Operator = Method->getOverloadedOperator();
  if (Operator == OO_Equal)
    return as(A, Access::Assign, &Call, argumentsOf(Call).front());
  if (Operator == OO_PlusPlus || Operator == OO_MinusMinus ||
      CXXOperatorCallExpr::isAssignmentOp(Operator))
    return as(A, Access::Update, &Call);
  // Reaching into an optional leaves it as full or as empty as it was.
  const bool ReachesIn = isNullable(A.Part->getType()) &&
                         (Operator == OO_Arrow || Operator == OO_Star ||
                          nameOf(Method) == "value");
  const bool OnlyReads =
      Method->isConst() &&
      (isInSystemHeader(*Method) || !Method->getParent()->hasMutableFields());
  return OnlyReads || ReachesIn ? as(A, Access::Read)
                                : as(A, Access::Mutate, &Call);
}

/// Whether the callee is seen to treat the pointer at \p Index as writable.
static bool castsConstAway(const Unit &U, const CallExpr &Call,
                           unsigned Index) {
  constexpr size_t MaxNodes = 1024;
  const Body *Callee = U.bodyOf(Call.getDirectCallee());
  return Callee && Index < Callee->function()->getNumParams() &&
         llvm::any_of(
             Callee->nodes().take_front(MaxNodes),
             [&](const Stmt *S) {
               const auto *Cast = dyn_cast<ExplicitCastExpr>(S);
               return Cast && Cast->getType()->isPointerType() &&
                      !Cast->getType()->getPointeeType().isConstQualified() &&
                      referencedDecl(Cast->getSubExpr()) ==
                          Callee->function()->getParamDecl(Index);
             });
}

Access Accesses::passedTo(Access A, const CallExpr &Call, const Expr *Argument,
                          bool IsAddress) const {
  if (Argument == objectOf(Call))
    return calledOn(A, Call);
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  A.Argument = llvm::find(Arguments, Argument) - Arguments.begin();
  if (A.Argument == Arguments.size())
    return A;

  const QualType Type = Argument->getType();
  const bool IsValue = !IsAddress || isText(Type);
  if ((IsAddress ? Type->getPointeeType() : Type).isConstQualified() &&
      !(IsAddress && castsConstAway(U, Call, A.Argument)))
    return as(A, IsValue ? Access::Read : Access::Mention);
  // A logger takes a forwarding reference or a `char *`, but only reads.
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (const LogSite *Site = siteOf(&Call);
      Site && IsValue &&
      (&Call == Site->Sink || isa<CXXOperatorCallExpr>(Call) ||
       (Callee && A.Argument >= Callee->getNumParams()) ||
       nameOf(Callee) == "format"))
    return as(A, Access::Read);
  return as(A, Access::Lend, &Call);
}

/// Climbs from \p From, which is the storage or else its address.
Access Accesses::follow(Access A, const Expr *From, bool IsAddress) const {
  for (const Expr *E = From;; E = cast<Expr>(B.parent(E))) {
    const Stmt *Parent = B.parent(E);
    if (!Parent)
      return A;
    if (isa<ParenExpr, FullExpr>(Parent))
      continue;

    if (const auto *Cast = dyn_cast<CastExpr>(Parent)) {
      switch (Cast->getCastKind()) {
      case CK_LValueToRValue:
        return as(A, Access::Read);
      case CK_ToVoid:
      case CK_PointerToBoolean:
        return as(A, Access::Mention);
      case CK_ArrayToPointerDecay:
        IsAddress = true;
        [[fallthrough]];
      case CK_BitCast:
      case CK_LValueBitCast:
        A.IsPartial = true;
        continue;
      case CK_NoOp:
      case CK_DerivedToBase:
      case CK_UncheckedDerivedToBase:
        continue;
      default:
        return A;
      }
    }

    if (const auto *Member = dyn_cast<MemberExpr>(Parent)) {
      const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
      if (!Field) {
        const auto *Call = dyn_cast_or_null<CallExpr>(B.parent(Member));
        return Call && Call->getCallee() == Member ? calledOn(A, *Call) : A;
      }
      IsAddress = false;
      if (!A.IsPartial) {
        A.Path.push_back(Field);
        A.Part = Member;
      }
    } else if (isa<ArraySubscriptExpr>(Parent)) {
      IsAddress = false;
      A.IsPartial = true;
    } else if (const auto *Unary = dyn_cast<UnaryOperator>(Parent)) {
      if (Unary->isIncrementDecrementOp())
        return as(A, Access::Update, Unary);
      if (Unary->getOpcode() == UO_LNot)
        return as(A, Access::Mention);
      if (Unary->getOpcode() != UO_AddrOf && Unary->getOpcode() != UO_Deref)
        return A;
      IsAddress = Unary->getOpcode() == UO_AddrOf;
    } else if (const auto *Binary = dyn_cast<BinaryOperator>(Parent)) {
      if (Binary->isAssignmentOp() && E == Binary->getLHS())
        return as(A,
                  Binary->isCompoundAssignmentOp() ? Access::Update
                                                   : Access::Assign,
                  Binary, Binary->getRHS());
      // `if (Buffer != From) strcpy(Buffer, From);` expects another way to it.
      if (IsAddress && Binary->isEqualityOp() &&
          !constantOf(Binary->getLHS(), B.context()) &&
          !constantOf(Binary->getRHS(), B.context()))
        return A;
      if (Binary->isComparisonOp() || Binary->isLogicalOp())
        return as(A, Access::Mention);
      if (!Binary->isAdditiveOp() || !Binary->getType()->isPointerType())
        return A;
      A.IsPartial = true;
    } else if (const auto *Call = dyn_cast<CallExpr>(Parent)) {
      return passedTo(A, *Call, E, IsAddress);
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(Parent)) {
      const bool Copies =
          Construct->getConstructor()->isCopyOrMoveConstructor() ||
          classNameOf(Construct->getType()) == "basic_string";
      return Copies ? as(A, Access::Read) : A;
    } else if (const auto *Lambda = dyn_cast<LambdaExpr>(Parent)) {
      return onlyReads(*Lambda, A.Var) ? as(A, Access::Read) : A;
    } else if (isa<IfStmt>(Parent)) {
      return as(A, Access::Mention);
    } else if (const auto *Choice = dyn_cast<ConditionalOperator>(Parent)) {
      // In `Fast ? A : B`, what happens to the result may happen to A or to B.
      const bool IsLoaded = isa_and_nonnull<ImplicitCastExpr>(B.parent(Choice));
      if (E == Choice->getCond())
        return as(A, Access::Mention);
      const Access Outer = follow(A, Choice, IsAddress);
      return Outer.mayChange() || (!IsLoaded && !siteOf(Choice)) ? A : Outer;
    } else {
      return A;
    }
  }
}

} // namespace clang::tidy::logtidy
