//===--- TermReader.cpp - Reads expressions as terms ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/TermReader.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

static StringRef recordNameOf(QualType Type) {
  return nameOf(Type.getNonReferenceType()->getAsRecordDecl());
}

static bool isOptional(QualType Type) {
  return recordNameOf(Type).equals_insensitive("optional");
}

bool isNullable(QualType Type) {
  return Type.getNonReferenceType()->isPointerType() || isOptional(Type) ||
         recordNameOf(Type).ends_with("_ptr");
}

bool isLibraryClass(QualType Type) {
  const CXXRecordDecl *Record =
      Type.getNonReferenceType()->getAsCXXRecordDecl();
  return Record && Record->hasDefinition() && !Record->isCLike() &&
         isInSystemHeader(*Record);
}

static int64_t numberOf(const llvm::APSInt &Value) {
  return Value.tryExtValue().value_or(TermPool::Largest);
}

/// An integer that compares with others of its kind as \p Value does.
static int64_t numberOf(llvm::APFloat Value) {
  const bool IsNegative = Value.isNegative();
  bool LosesInfo = false;
  Value.clearSign();
  Value.convert(llvm::APFloat::IEEEsingle(), llvm::APFloat::rmTowardPositive,
                &LosesInfo);
  const int64_t Magnitude = Value.bitcastToAPInt().getZExtValue();
  return IsNegative ? -Magnitude : Magnitude;
}

IntegerSet TermReader::domainOf(QualType Type) {
  Type = Type.getNonReferenceType();
  if (Type->isBooleanType())
    return IntegerSet::between(0, 1);
  if (Type->isArrayType())
    return IntegerSet::atLeast(1);
  if (const auto *Enum = dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl());
      Enum && !Enum->enumerators().empty()) {
    const auto [Entry, IsNew] = Enumerators.try_emplace(Enum);
    if (IsNew) {
      SmallVector<IntegerSet::Interval, 2> Values;
      StringRef LastName;
      for (const EnumConstantDecl *Constant : Enum->enumerators()) {
        const int64_t Value =
            Pool.constant(numberOf(Constant->getInitVal()))->Number;
        Values.emplace_back(Value, Value);
        LastName = Constant->getName();
      }
      if (Values.size() > 2 && names().EnumeratorCount.occursIn(LastName))
        Values.pop_back();
      Entry->second = IntegerSet(std::move(Values));
    }
    return Entry->second;
  }
  return Type->isUnsignedIntegerType() ? IntegerSet::atLeast(0)
                                       : IntegerSet::all();
}

const Term *TermReader::variable(const ValueDecl *D) {
  return Pool.unknown(Term::Variable, D->getCanonicalDecl(), {},
                      domainOf(D->getType()));
}

const Term *TermReader::self() {
  return Pool.unknown(Term::Variable, nullptr, {}, IntegerSet::atLeast(1));
}

const Term *TermReader::evaluation(const Expr *E) {
  return Pool.unknown(Term::Evaluation, E, {},
                      E->getType().isNull() ? IntegerSet::all()
                                            : domainOf(E->getType()));
}

const Term *TermReader::nonNull(const Expr *E) {
  return Pool.unknown(Term::Address, E, {}, IntegerSet::atLeast(1));
}

const Term *TermReader::element(const Term *Base, const Term *Index,
                                QualType Type) {
  if (Base->Is == Term::Address && !Base->Operands.empty() &&
      Index == Pool.constant(0))
    return Base->Operands.front();
  return Pool.unknown(Term::Element, Type.getCanonicalType().getTypePtrOrNull(),
                      {Base, Index}, domainOf(Type));
}

const Term *TermReader::stored(QualType Target, const Expr *Value) {
  if (recordNameOf(Value->getType()) == "nullopt_t")
    return Pool.constant(0);
  return isOptional(Target) && !isOptional(Value->getType()) ? nonNull(Value)
                                                             : read(Value);
}

const Term *TermReader::read(const Expr *E) {
  if (const Term *Found = Known.lookup(E))
    return Found;
  const Term *Result =
      E->getType().isNull() || E->isValueDependent() ? nullptr : translate(E);
  if (!Result || Result->Size > TermPool::MaxSize)
    Result = evaluation(E);
  return Known[E] = Result;
}

const Term *TermReader::readConstant(const Expr *E) {
  Expr::EvalResult Result;
  if (!E->getType()->isScalarType() ||
      !E->EvaluateAsRValue(Result, B.context()) || Result.HasSideEffects)
    return nullptr;
  if (Result.Val.isInt())
    return Pool.constant(numberOf(Result.Val.getInt()));
  if (Result.Val.isFloat())
    return Pool.constant(numberOf(Result.Val.getFloat()));
  return Result.Val.isLValue() && Result.Val.isNullPointer() ? Pool.constant(0)
                                                             : nullptr;
}

/// The expression whose value \p E only passes on, or null.
static const Expr *wrappedBy(const Expr *E) {
  if (const Expr *Inner = E->IgnoreParens(); Inner != E)
    return Inner;
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return Full->getSubExpr();
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    return Temporary->getSubExpr();
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(E))
    return Bound->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return Default->getExpr();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return Opaque->getSourceExpr();
  // CUDA's `threadIdx.x` is a property, which is read by a call.
  if (const auto *Property = dyn_cast<PseudoObjectExpr>(E))
    return Property->getResultExpr();
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(E))
    return Rewritten->getSemanticForm();
  if (const auto *List = dyn_cast<InitListExpr>(E);
      List && List->getNumInits() == 1 && List->getType()->isScalarType())
    return List->getInit(0);
  return nullptr;
}

const Term *TermReader::translate(const Expr *E) {
  // `({ int Result = -1; ...; Result; })`
  if (const auto *Block = dyn_cast<StmtExpr>(E)) {
    const auto *Last = dyn_cast_or_null<Expr>(Block->getSubStmt()->body_back());
    return Last && E->getType()->isIntegerType() ? read(Last) : nullptr;
  }
  if (const Expr *Inner = wrappedBy(E))
    return read(Inner);
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return readCast(*Cast);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return readUnary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return readBinary(*Binary);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E))
    return Pool.choice(read(Choice->getCond()), read(Choice->getTrueExpr()),
                       read(Choice->getFalseExpr()));
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return readConstruction(*Construct);
  if (const auto *Literal = dyn_cast<StringLiteral>(E))
    return Pool.sequence(("\"" + Literal->getBytes()).str(),
                         Literal->getLength());
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
    if (const ConstantArrayType *Array =
            B.context().getAsConstantArrayType(List->getSubExpr()->getType()))
      return Pool.sequence(llvm::utostr(List->getID(B.context())),
                           Array->getZExtSize());
  if (isa<CXXThisExpr>(E))
    return self();
  if (isa<CXXNewExpr, LambdaExpr, PredefinedExpr>(E))
    return nonNull(E);
  if (const Term *Constant = readConstant(E))
    return Constant;

  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return isa<FunctionDecl>(Reference->getDecl())
               ? nonNull(E)
               : variable(Reference->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return Pool.unknown(Term::Member, Member->getMemberDecl(),
                        read(Member->getBase()), domainOf(E->getType()));
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return element(read(Subscript->getBase()), read(Subscript->getIdx()),
                   E->getType());
  const auto *Call = dyn_cast<CallExpr>(E);
  return Call ? readCall(*Call) : nullptr;
}

const Term *TermReader::readCast(const CastExpr &Cast) {
  const Term *Operand = read(Cast.getSubExpr());
  if (Operand->Is == Term::Constant)
    if (const Term *Converted = readConstant(&Cast))
      return Converted;
  switch (Cast.getCastKind()) {
  case CK_IntegralToBoolean:
  case CK_FloatingToBoolean:
  case CK_PointerToBoolean:
    return Pool.isTrue(Operand);
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_Dynamic:
    return Pool.unknown(Term::Inexact,
                        Cast.getType().getCanonicalType().getTypePtr(), Operand,
                        IntegerSet::all());
  default:
    return Operand;
  }
}

const Term *TermReader::readUnary(const UnaryOperator &Unary) {
  const Term *Operand = read(Unary.getSubExpr());
  if (Operand->Is == Term::Constant)
    if (const Term *Folded = readConstant(&Unary))
      return Folded;
  switch (Unary.getOpcode()) {
  case UO_LNot:
    return Pool.isFalse(Operand);
  case UO_Minus:
    return Pool.binary(BO_Sub, Pool.constant(0), Operand);
  case UO_Not:
    return Pool.binary(BO_Sub, Pool.constant(-1), Operand);
  case UO_PostInc:
  case UO_PostDec:
    return Pool.binary(Unary.isIncrementOp() ? BO_Sub : BO_Add, Operand,
                       Pool.constant(1));
  case UO_Deref:
    // Take `errno` to be non-zero, as it is in `if (!File) return -errno;`.
    if (isa<CallExpr>(Unary.getSubExpr()->IgnoreParenImpCasts()) &&
        readsErrno(&Unary))
      return nonNull(&Unary);
    return element(Operand, Pool.constant(0), Unary.getType());
  case UO_AddrOf:
    return Pool.unknown(Term::Address, nullptr, Operand,
                        IntegerSet::atLeast(1));
  case UO_Plus:
  case UO_PreInc:
  case UO_PreDec:
    return Operand;
  default:
    return nullptr;
  }
}

const Term *TermReader::readBinary(const BinaryOperator &Binary) {
  const Term *Left = read(Binary.getLHS());
  if (Binary.isAssignmentOp())
    return Left;
  const Term *Right = read(Binary.getRHS());
  if (Binary.isCommaOp())
    return Right;
  if (Binary.getOpcode() == BO_LAnd)
    return Pool.choice(Left, Pool.isTrue(Right), Pool.constant(0));
  if (Binary.getOpcode() == BO_LOr)
    return Pool.choice(Left, Pool.constant(1), Pool.isTrue(Right));
  if (Left->Is == Term::Constant && Right->Is == Term::Constant)
    if (const Term *Folded = readConstant(&Binary))
      return Folded;
  if (Binary.getType()->isFloatingType() || Binary.isPtrMemOp() ||
      Binary.getOpcode() == BO_Cmp)
    return Pool.unknown(Term::Inexact, nullptr, {Left, Right},
                        IntegerSet::all(), Binary.getOpcode());
  return Pool.binary(Binary.getOpcode(), Left, Right);
}

const Term *TermReader::readConstruction(const CXXConstructExpr &Construct) {
  const QualType Type = Construct.getType();
  const size_t Written =
      llvm::count_if(Construct.arguments(),
                     [](const Expr *E) { return !isa<CXXDefaultArgExpr>(E); });
  if (Written == 1 && Construct.getConstructor()->isCopyOrMoveConstructor())
    return read(Construct.getArg(0));
  if (!isLibraryClass(Type) && !isNullable(Type))
    return nullptr;
  // An iterator becomes a constant one.
  if (Written == 1 && recordNameOf(Type).ends_with("iterator") &&
      !recordNameOf(Type).contains("reverse") &&
      recordNameOf(Construct.getArg(0)->getType()).ends_with("iterator"))
    return read(Construct.getArg(0));
  if (Written == 0 && isText(Type))
    return Pool.sequence("\"", 0);
  if (Written == 0)
    return recordNameOf(Type) == "array" ? nullptr : Pool.constant(0);
  const Expr *First = Construct.getArg(0);
  if (Written == 1 && (isNullable(Type) || isText(Type) ||
                       isa<CXXStdInitializerListExpr>(First->IgnoreImplicit())))
    return stored(Type, First);
  return isOptional(Type) ? nonNull(&Construct) : nullptr;
}

const Term *TermReader::readOperatorCall(const CXXOperatorCallExpr &Call) {
  const Expr *Left = Call.getArg(0);
  if (Call.isAssignmentOp())
    return read(Left);
  // Text that is pieced together is not empty.
  if (Call.getOperator() == OO_Plus && isText(Call.getType()))
    return Pool.sequence(llvm::utostr(Call.getID(B.context())), 1);
  if (Call.isComparisonOp() && Call.getOperator() != OO_Spaceship) {
    const Expr *Right = Call.getArg(1);
    const bool WithNullopt = recordNameOf(Right->getType()) == "nullopt_t";
    // An optional's term says whether it holds a value, not which.
    if (!WithNullopt &&
        (isOptional(Left->getType()) || isOptional(Right->getType())))
      return nullptr;
    return Pool.binary(BinaryOperator::getOverloadedOpcode(Call.getOperator()),
                       read(Left),
                       WithNullopt ? Pool.constant(0) : read(Right));
  }
  return Call.getOperator() == OO_Arrow && isNullable(Left->getType())
             ? read(Left)
             : nullptr;
}

/// Reads the calls whose meaning their name settles. An iterator counts as the
/// index of its element, which ties a loop to the container's length.
const Term *TermReader::readLibraryCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const StringRef Name = nameOf(Callee);
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (Call.getBuiltinCallee() == Builtin::BI__builtin_expect)
    return read(Arguments.front());
  if (Call.getBuiltinCallee() == Builtin::BIstrlen)
    return Pool.length(read(Arguments.front()));
  if (Name == "make_unique" || Name == "make_shared" || Name == "make_optional")
    return nonNull(&Call);

  const Expr *Object = Arguments.empty() ? objectOf(Call) : nullptr;
  if (Arguments.size() == 1 && Callee->isInStdNamespace())
    Object = Arguments.front();
  if (!Object)
    return nullptr;
  if (Name == "move" || Name == "forward")
    return read(Object);
  if (isNullable(Object->IgnoreParenImpCasts()->getType()) &&
      !Object->IgnoreParenImpCasts()->getType()->isPointerType()) {
    if (Name == "has_value" || isa<CXXConversionDecl>(Callee))
      return Pool.isTrue(read(Object));
    return Name == "get" ? read(Object) : nullptr;
  }
  if (Name == "begin" || Name == "cbegin")
    return Pool.constant(0);
  if (Name == "size" || Name == "length" || Name == "end" || Name == "cend")
    return Pool.length(read(Object));
  if (Name == "empty")
    return Pool.isFalse(Pool.length(read(Object)));
  return Name == "c_str" ? nonNull(&Call) : nullptr;
}

/// Whether \p Call is plainly meant to give another result each time: it fills
/// an argument, or a loop waits for its result to change.
bool TermReader::givesFreshResults(const CallExpr &Call) const {
  const auto IsFilled = [](const Expr *Argument) {
    const Expr *Bare = Argument->IgnoreParenCasts();
    const auto *Unary = dyn_cast<UnaryOperator>(Bare);
    if ((Unary && Unary->getOpcode() == UO_AddrOf) ||
        Bare->getType()->isArrayType())
      return !isa<StringLiteral>(Bare) &&
             Argument->getType()->isPointerType() &&
             !Argument->getType()->getPointeeType().isConstQualified();
    return Argument->isLValue() && !Argument->getType().isConstQualified() &&
           (Argument->getType()->isScalarType() ||
            isLibraryClass(Argument->getType()));
  };
  if (llvm::any_of(argumentsOf(Call), IsFilled))
    return true;
  const Scope *Loop = B.loop(&Call);
  const auto *Method = dyn_cast<CXXMethodDecl>(Call.getDirectCallee());
  return Loop && Loop->Condition && B.contains(Loop->Condition, &Call) &&
         !(Method && Method->isConst() && !Call.getType()->isBooleanType());
}

const Term *TermReader::readCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return nullptr;
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  if (const Term *Result =
          Operator ? readOperatorCall(*Operator) : readLibraryCall(Call))
    return Result;
  if (givesFreshResults(Call))
    return nullptr;
  SmallVector<const Term *, 4> Operands;
  if (const Expr *Object = objectOf(Call))
    Operands.push_back(read(Object));
  for (const Expr *Argument : argumentsOf(Call))
    Operands.push_back(read(Argument));
  return Pool.unknown(Term::Call, Callee->getCanonicalDecl(), Operands,
                      domainOf(Call.getType()));
}

} // namespace clang::tidy::logtidy
