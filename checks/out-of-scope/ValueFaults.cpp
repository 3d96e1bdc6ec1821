//===--- ValueFaults.cpp - Logged values that may not be real -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ValueFaults.h"
#include "out-of-scope/Views.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

namespace clang::tidy::logtidy {

/// Whether the declaration of \p Var leaves its value indeterminate.
static bool startsUnassigned(const VarDecl &Var) {
  if (!Var.hasInit())
    return !Var.isExceptionVariable();
  const auto *Construct = dyn_cast<CXXConstructExpr>(Var.getInit());
  return Construct && Construct->getNumArgs() == 0 &&
         Construct->getConstructor()->isTrivial() &&
         !Construct->requiresZeroInitialization();
}

bool isPlaceholder(const Expr *Value, const ASTContext &Context) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(stripped(Value)))
    return isText(Construct->getType()) && Construct->getNumArgs() == 0;
  if (const auto *Literal = dyn_cast<StringLiteral>(stripped(Value)))
    return Literal->getLength() == 0;
  Expr::EvalResult Result;
  const QualType Type = Value->getType();
  if (!Type->isArithmeticType() || Type->isBooleanType() ||
      Type->isEnumeralType() || !Value->EvaluateAsRValue(Result, Context))
    return false;
  if (Result.Val.isInt())
    return Result.Val.getInt().isZero() || Result.Val.getInt().isAllOnes();
  return Result.Val.isFloat() &&
         (Result.Val.getFloat().isZero() || Result.Val.getFloat().isNaN() ||
          Result.Val.getFloat().isExactlyValue(-1));
}

/// What the part of its variable that \p Read reads is initialised with. Null
/// if that is not known.
static const Expr *initialValueOf(const Access &Read) {
  const Expr *Value = Read.Var->getInit();
  for (const FieldDecl *Field : Read.Path) {
    const auto *List = dyn_cast_or_null<InitListExpr>(
        Value ? Value->IgnoreImplicit() : nullptr);
    const auto *Class = dyn_cast<CXXRecordDecl>(Field->getParent());
    if (!List || Field->getParent()->isUnion() ||
        (Class && Class->getNumBases() > 0) ||
        List->getNumInits() != std::distance(Field->getParent()->field_begin(),
                                             Field->getParent()->field_end()))
      return nullptr;
    Value = List->getInit(Field->getFieldIndex());
  }
  // A duration is as good as its count.
  return Value && classNameOf(Value->getType()) == "duration" ? stripped(Value)
                                                              : Value;
}

ValueFault ValueFaultFinder::faultOf(Lack Is, const Access &Read,
                                     const Witness &Path) const {
  ValueFault Fault{Is, Read.Part, Read.Var, Path, {}};
  for (const Access *Change : Uses.changes(Read.Var)) {
    if (Fault.Definitions.size() == MaxDefinitions)
      break;
    if (Change->overlaps(Read.Path))
      Fault.Definitions.push_back(Change->At);
  }
  return Fault;
}

/// The CFG leaves out some code, such as the body of an OpenMP task.
bool ValueFaultFinder::hasVisibleChanges(const VarDecl *Var) {
  const auto [Entry, IsNew] = VisibleChanges.try_emplace(Var);
  if (IsNew)
    Entry->second = Code.cfg() && !Var->hasAttr<BlocksAttr>() &&
                    llvm::all_of(Uses.changes(Var), [&](const Access *Change) {
                      return Code.positionOf(Change->At).Block;
                    });
  return Entry->second;
}

std::optional<ValueFault> ValueFaultFinder::findUnassigned(const Access &Read) {
  const bool StartsUnassigned = startsUnassigned(*Read.Var);
  // C lets a jump pass over an initialiser.
  if (!HasJumps)
    HasJumps = !B.context().getLangOpts().CPlusPlus &&
               llvm::any_of(B.nodes(), llvm::IsaPred<GotoStmt>);
  const RecordDecl *Record = Read.Part->getType()->getAsRecordDecl();
  if ((!StartsUnassigned && !*HasJumps) || Record ||
      !hasVisibleChanges(Read.Var))
    return std::nullopt;

  PathQuery Query;
  Query.Var = Read.Var;
  Query.StartsBad = true;
  Query.TrustsLoops = Read.IsPartial;
  Query.Judge = [&](const Step &S) {
    if (S.Is == Step::Declare && S.Declared == Read.Var)
      return StartsUnassigned ? PathQuery::Origin : PathQuery::Defines;
    if (!S.touches(Read))
      return PathQuery::Unrelated;
    return S.Change->Is == Access::Lend ? PathQuery::Delegates
                                        : PathQuery::Defines;
  };
  const std::optional<Witness> Path = Search.find(B, Read.Reference, Query);
  if (!Path)
    return std::nullopt;
  ValueFault Fault = faultOf(Lack::Unassigned, Read, *Path);
  if ((Fault.Other = findShadow(Read)))
    Fault.Is = Lack::Shadowed;
  return Fault;
}

/// Whether \p Use comes after an assignment in the same branch, and so cannot
/// see the initial value.
static bool followsAssignment(const Body &B, const Accesses &Uses,
                              const Access &Use) {
  return llvm::any_of(
      Uses.changes(Use.Var).take_front(ValueFaultFinder::MaxDefinitions),
      [&](const Access *Change) {
        const Scope *Arm = B.scope(Change->At);
        while (Arm && Arm->Is == Scope::AfterExit && Arm->Parent &&
               Arm->Parent->Region == Arm->Region)
          Arm = Arm->Parent;
        return (Change->Is == Access::Assign || Change->Is == Access::Lend) &&
               Arm && Arm->Is == Scope::Branch &&
               B.contains(Arm->Region, Use.Reference) &&
               B.precedes(Change->At, Use.Reference) &&
               !B.contains(Change->At, Use.Reference);
      });
}

/// Whether nothing reads the initial value of \p Var but logs and tests for it.
bool ValueFaultFinder::isOnlyLogged(const VarDecl *Var) {
  const auto IsTest = [&](const Access &Read) {
    const Stmt *Parent = B.writtenParent(Read.Reference);
    if (const auto *Member = dyn_cast<MemberExpr>(Parent))
      return nameOf(Member->getMemberDecl()) == "empty";
    if (const auto *Call = dyn_cast<CallExpr>(Parent))
      return nameOf(Call->getDirectCallee()).contains("isnan");
    if (const auto *Binary = dyn_cast<BinaryOperator>(Parent))
      return Binary->isLogicalOp() ||
             (Binary->isComparisonOp() &&
              (isPlaceholder(Binary->getLHS(), B.context()) ||
               isPlaceholder(Binary->getRHS(), B.context())));
    const auto *Unary = dyn_cast<UnaryOperator>(Parent);
    return isa<IfStmt>(Parent) || (Unary && Unary->getOpcode() == UO_LNot);
  };
  const auto [Entry, IsNew] = OnlyLogged.try_emplace(Var);
  if (IsNew)
    Entry->second = llvm::all_of(Uses.of(Var), [&](const Access *A) {
      if (followsAssignment(B, Uses, *A))
        return A->Is != Access::Escape;
      if (A->Is == Access::Read)
        return Uses.siteOf(A->Reference) || IsTest(*A);
      return A->Is != Access::Update && A->Is != Access::Mutate &&
             A->Is != Access::Escape;
    });
  return Entry->second;
}

/// Whether \p Read is reached only after a test of its variable. The author has
/// then thought of the placeholder.
bool ValueFaultFinder::isTestedAround(const Access &Read) {
  constexpr unsigned MaxScopes = 256;
  const Term *Value = Code.terms().variable(Read.Var);
  const Scope *Within = B.scope(Read.Reference);
  for (unsigned I = 0; Within && I < MaxScopes; ++I, Within = Within->Parent)
    if (Within->Condition &&
        Code.terms().read(Within->Condition)->mentions(Value))
      return true;
  return false;
}

std::optional<ValueFault> ValueFaultFinder::findPlaceholder(const Access &Read,
                                                            bool IsWhole) {
  const VarDecl *Var = Read.Var;
  const Expr *Start = initialValueOf(Read);
  if (!Start || Var->getType().isConstQualified() ||
      Var->getType()->isReferenceType())
    return std::nullopt;
  const bool IsPlaceholder = isPlaceholder(Start, B.context());
  const bool IsConstant = IsPlaceholder ||
                          isa<StringLiteral>(stripped(Start)) ||
                          (Start->getType()->isScalarType() &&
                           Code.terms().read(Start)->Is == Term::Constant);
  if (!IsConstant)
    return std::nullopt;

  const ArrayRef<const Access *> Changes = Uses.changes(Var);
  const ValueDecl *Shadow = findShadow(Read);
  // If other code reads the inner variable, the shadowing may be on purpose.
  if (Shadow &&
      !(isa<VarDecl>(Shadow) && isOnlyLogged(cast<VarDecl>(Shadow))) &&
      !(IsPlaceholder && Changes.empty()))
    Shadow = nullptr;
  if (Shadow) {
    ValueFault Fault = faultOf(Lack::Shadowed, Read, {});
    Fault.Other = Shadow;
    return Fault;
  }

  // `if (Many) Suffix = "s";` picks a constant, and so measures nothing.
  const auto Measures = [&](const Access *Change) {
    if (Change->Is != Access::Assign || !Change->overlaps(Read.Path))
      return true;
    const Term *Value = Code.terms().read(Change->Value);
    return Value->Is != Term::Constant &&
           !(Value->Is == Term::Choice &&
             Value->Operands[1]->Is == Term::Constant &&
             Value->Operands[2]->Is == Term::Constant);
  };
  if (!IsPlaceholder || !IsWhole || Changes.empty() ||
      Changes.size() > MaxDefinitions || !isOnlyLogged(Var) ||
      llvm::none_of(
          Changes,
          [&](const Access *Change) { return Change->overlaps(Read.Path); }) ||
      !llvm::all_of(Changes, Measures) || isTestedAround(Read) ||
      !hasVisibleChanges(Var))
    return std::nullopt;

  PathQuery Query;
  Query.Var = Var;
  Query.TrustsLoops = true;
  Query.Judge = [&](const Step &S) {
    if (S.Is == Step::Declare && S.Declared == Var)
      return PathQuery::Origin;
    return S.touches(Read) ? PathQuery::Defines : PathQuery::Unrelated;
  };
  const std::optional<Witness> Path = Search.find(B, Read.Reference, Query);
  // A value that is set after its log is meant for the next pass:
  //   int Last = -1; for (...) { log(Last); Last = Now; }
  if (!Path || !Path->Bypass ||
      !B.precedes(Changes.front()->Reference, Read.Reference))
    return std::nullopt;
  ValueFault Fault = faultOf(Lack::Placeholder, Read, *Path);
  Fault.Placeholder = Start;
  return Fault;
}

std::optional<ValueFault> ValueFaultFinder::examineRead(const Access &Read,
                                                        bool IsWhole) {
  if (!Read.Var->hasLocalStorage() || !B.declaration(Read.Var))
    return std::nullopt;
  if (std::optional<ValueFault> Fault = findUnassigned(Read))
    return Fault;
  return findPlaceholder(Read, IsWhole);
}

/// The pointer, view or optional whose contents \p S reads, or null.
static const Expr *reachedInto(const Body &B, const Stmt *S) {
  if (const auto *Address = dyn_cast_or_null<UnaryOperator>(B.writtenParent(S));
      Address && Address->getOpcode() == UO_AddrOf)
    return nullptr;
  if (const auto *Member = dyn_cast<MemberExpr>(S)) {
    const StringRef Name = nameOf(Member->getMemberDecl());
    const QualType Type = Member->getBase()->getType();
    const bool Reaches = Member->isArrow() ||
                         (Name == "value" && isNullable(Type)) ||
                         (Name == "data" && isView(Type));
    return Reaches && Member->getMemberDecl()->isCXXInstanceMember()
               ? Member->getBase()
               : nullptr;
  }
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(S))
    return Subscript->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    return Unary->getOpcode() == UO_Deref ? Unary->getSubExpr() : nullptr;
  return dereferencedBy(S);
}

/// The variable that \p Argument prints as it is, or null.
static const Expr *printedWhole(const Expr *Argument) {
  const Expr *E = stripped(Argument->IgnoreParenCasts());
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
      Call && Call->getNumArgs() == 0 &&
      llvm::is_contained({"c_str", "count"}, nameOf(Call->getMethodDecl())))
    return stripped(Call->getImplicitObjectArgument());
  // `Seconds * 1000` prints the same measurement as `Seconds`.
  if (const auto *Scaled = dyn_cast<BinaryOperator>(E);
      Scaled && Scaled->isMultiplicativeOp() &&
      isa<IntegerLiteral, FloatingLiteral>(stripped(Scaled->getRHS())))
    return printedWhole(Scaled->getLHS());
  return E;
}

/// Whether a macro only tests this copy of its \p Argument:
///   #define TRACE(Text) printf("%s", (Text) ? (Text) : "none")
static bool isOnlyTested(const Body &B, const Expr *Argument) {
  const Stmt *User = B.writtenParent(Argument);
  if (const auto *Choice = dyn_cast_or_null<ConditionalOperator>(User))
    return B.contains(Choice->getCond(), Argument);
  if (const auto *Choice = dyn_cast_or_null<BinaryConditionalOperator>(User))
    return B.contains(Choice->getCommon(), Argument);
  return isa_and_nonnull<UnaryOperator, BinaryOperator>(User) &&
         cast<Expr>(User)->isKnownToHaveBooleanValue();
}

/// As in `log(Name ? "no %s" : "no default", Name)`.
static bool followsChosenFormat(const LogSite &Site,
                                const LogArgument &Argument) {
  const FunctionDecl *Logger = Site.Sink->getDirectCallee();
  if (!Logger || !Logger->isVariadic() || Logger->param_empty() ||
      Argument.Use != LogArgument::Value)
    return false;
  const Expr *Format = argumentsOf(*Site.Sink)[Logger->getNumParams() - 1];
  return stripped(Format) != stripped(Argument.E) &&
         isa<ConditionalOperator>(stripped(Format));
}

SmallVector<ValueFault, 1> ValueFaultFinder::examine(const LogSite &Site) {
  SmallVector<ValueFault, 1> Faults;
  llvm::SmallPtrSet<const Term *, 4> Reported;
  const auto Add = [&](std::optional<ValueFault> Fault) {
    if (Fault && Reported.insert(Code.terms().read(Fault->Use)).second)
      Faults.push_back(std::move(*Fault));
  };
  const auto AddContents = [&](const Expr *Pointer) {
    Add(findDangling(Pointer));
    Add(findNull(Site, Pointer));
  };
  for (const LogArgument &Argument : Site.Arguments) {
    if (Argument.Use == LogArgument::Effect)
      continue;
    const Expr *Whole = printedWhole(Argument.E);
    for (const Stmt *S : B.nodes(Argument.E)) {
      const auto *Reference = dyn_cast<DeclRefExpr>(S);
      const Access *Read = Reference ? Uses.find(Reference) : nullptr;
      if (Read && Read->Is == Access::Read &&
          !((Argument.Use == LogArgument::Address ||
             Argument.Use == LogArgument::Slice) &&
            Read->IsPartial))
        Add(examineRead(*Read, Read->Part == Whole));
    }
    Add(findHiddenState(Whole));
    if (Argument.Use == LogArgument::Address)
      continue;
    for (const Stmt *S : B.nodes(Argument.E)) {
      if (const Expr *Container = containerReadBy(S, B.context()))
        Add(findNoElement(Site, Container));
      else if (const Expr *Pointer = reachedInto(B, S))
        AddContents(Pointer);
    }
    // With a precision, `%s` may read nothing at all, and so may a format that
    // is chosen as the log runs.
    if (Argument.Use == LogArgument::Slice || isOnlyTested(B, Argument.E) ||
        followsChosenFormat(Site, Argument))
      Add(findDangling(Argument.E));
    else if (isText(stripped(Argument.E)->getType()))
      AddContents(stripped(Argument.E));
  }
  return Faults;
}

} // namespace clang::tidy::logtidy
