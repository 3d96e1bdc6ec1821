//===--- Knowledge.cpp - What is known along one path ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/flow/Knowledge.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

/// Whether \p Type is named as `Status`, `Result` or `ErrorCode` are.
static bool isStatusType(QualType Type) {
  return !Type->isPointerType() && names().Status.occursIn(classNameOf(Type));
}

bool isStatus(const NamedDecl &D) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  return names().Status.contains(Words(nameOf(&D)).back()) ||
         (Var && Var->getType()->isEnumeralType() &&
          isStatusType(Var->getType()));
}

bool isTensor(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && isInSystemHeader(*Class) &&
         names().Tensor.occursIn(nameOf(Class));
}

ArrayRef<TemplateArgument> elementsOf(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
  if (!Class || !isInSystemHeader(*Class))
    return {};
  const StringRef Name = nameOf(Class);
  ArrayRef<TemplateArgument> Arguments = Class->getTemplateArgs().asArray();
  if (Name == "tuple" && Arguments.front().getKind() == TemplateArgument::Pack)
    Arguments = Arguments.front().pack_elements();
  else if (llvm::is_contained({"optional", "array", "vector", "ArrayRef"},
                              Name))
    Arguments = Arguments.take_front();
  else if (Name != "pair")
    return {};
  return Arguments.take_while([](const TemplateArgument &Argument) {
    return Argument.getKind() == TemplateArgument::Type;
  });
}

KnownValue failingValueOf(const ValueDecl &D) {
  QualType Type = D.getType().getNonReferenceType();
  if (Type->isPointerType())
    Type = Type->getPointeeType();
  if (!Type->isBooleanType())
    return KnownValue::failure();
  return {names().Failure.occursIn(nameOf(&D)) ? 1 : 0};
}

void Knowledge::set(const void *Key, std::optional<KnownValue> Value) {
  constexpr size_t MaxValues = 8;
  llvm::erase_if(Values, [&](const auto &Entry) { return Entry.first == Key; });
  if (Value && Values.size() < MaxValues)
    Values.emplace_back(Key, *Value);
}

bool Knowledge::has(const void *Key) const {
  return llvm::is_contained(llvm::make_first_range(Values), Key);
}

bool Knowledge::holdsFailure() const {
  return Failed ||
         llvm::any_of(llvm::make_second_range(Values),
                      [](KnownValue Value) { return Value.IsFailure; });
}

void Knowledge::store(const Expr *Target, std::optional<KnownValue> Value) {
  const Place Stored = placeOf(Target);
  if (!Stored.Leaf)
    return;
  if (Value && !Stored.isLocal() && isStatus(*Stored.Leaf)) {
    const KnownValue Failing = failingValueOf(*Stored.Leaf);
    Failed = Value->IsFailure || (Value->Number != 0) == (Failing.Number != 0);
  }
  if (!Stored.Element)
    set(Stored.Leaf, Value);
}

void Knowledge::assume(const Test &T, const ASTContext &Context) {
  const Expr *Tested = T.Left;
  if (const auto *Assignment = dyn_cast<BinaryOperator>(Tested);
      Assignment && Assignment->getOpcode() == BO_Assign)
    Tested = Assignment->getLHS();
  const auto *Question = dyn_cast<CXXMemberCallExpr>(Tested);
  const bool AsksIfOk = Question && Question->getMethodDecl() &&
                        isStatus(*Question->getMethodDecl());
  const auto *Local = dyn_cast_or_null<VarDecl>(referencedDecl(
      AsksIfOk ? Question->getImplicitObjectArgument() : Tested));
  const std::optional<KnownValue> Bound =
      T.Right ? valueOf(T.Right, Context) : KnownValue();
  if (!Local || !Local->hasLocalStorage() || !Bound || has(Local))
    return;
  if (AsksIfOk)
    set(Local, T.Operator == BO_EQ ? std::optional(KnownValue::failure())
                                   : std::nullopt);
  else if (T.Operator == BO_EQ)
    set(Local, Bound);
  else if (T.Operator == BO_NE && Local->getType()->isBooleanType())
    set(Local, KnownValue{Bound->Number == 0 ? 1 : 0});
  else if (Bound->Number == 0 &&
           (T.Operator == BO_LT ||
            (T.Operator == BO_NE && isStatus(*Local) &&
             Local->getType()->isIntegralOrEnumerationType())))
    set(Local, KnownValue::failure());
  else if (!T.Right && !Local->getType()->isRecordType())
    set(Local, KnownValue{1}); // It stands for any value that is true.
}

static std::optional<bool> compare(BinaryOperatorKind Operator, KnownValue Left,
                                   KnownValue Right) {
  // An unknown failure is taken to equal any error code that it is compared
  // with, as in `if (Status == kInvalid) return;`.
  if ((Left.IsFailure || Right.IsFailure) &&
      BinaryOperator::isEqualityOp(Operator)) {
    const KnownValue Other = Left.IsFailure ? Right : Left;
    if (Other.Number > 0 && !Other.IsFailure)
      return Operator == BO_NE;
    return (Other.IsFailure || Other.Number < 0) == (Operator == BO_EQ);
  }
  switch (Operator) {
  case BO_EQ:
    return Left.Number == Right.Number;
  case BO_NE:
    return Left.Number != Right.Number;
  case BO_LT:
    return Left.Number < Right.Number;
  case BO_LE:
    return Left.Number <= Right.Number;
  case BO_GT:
    return Left.Number > Right.Number;
  case BO_GE:
    return Left.Number >= Right.Number;
  default:
    return std::nullopt;
  }
}

static std::optional<KnownValue> asValue(std::optional<bool> Truth) {
  return Truth ? std::optional(KnownValue{*Truth ? 1 : 0}) : std::nullopt;
}

/// What the name of \p Enumerator says or, in an enumeration that has one for
/// success, what its value does.
static bool isFailure(const EnumConstantDecl &Enumerator) {
  const auto MeansSuccess = [](const EnumConstantDecl *D) {
    return names().Success.occursIn(nameOf(D));
  };
  if (MeansSuccess(&Enumerator))
    return false;
  const auto &All = *cast<EnumDecl>(Enumerator.getDeclContext());
  const auto Success =
      llvm::find_if(All.enumerators(), [&](const EnumConstantDecl *D) {
        return (D == *All.enumerator_begin() || D->getInitVal().ule(1)) &&
               MeansSuccess(D) && !Words(nameOf(D)).contains("none");
      });
  return names().Failure.occursIn(nameOf(&Enumerator)) ||
         (Success != All.enumerator_end() &&
          !llvm::APSInt::isSameValue(Success->getInitVal(),
                                     Enumerator.getInitVal()));
}

/// `return {};` gives an empty result, and `Status(kBad, "text")` a failure.
std::optional<KnownValue>
Knowledge::evaluateObject(const CXXConstructExpr &Construct,
                          const ASTContext &Context, unsigned Depth) const {
  const bool IsStatus = isStatusType(Construct.getType());
  if (Construct.getNumArgs() == 0 ||
      isa<CXXDefaultArgExpr>(Construct.getArg(0)))
    return KnownValue{0, false, IsStatus};
  std::optional<KnownValue> Code =
      evaluate(Construct.getArg(0), Context, Depth);
  if (!Code || Code->IsFailure || Code->IsSuccess)
    return Code;
  const QualType From = Construct.getArg(0)->IgnoreImplicit()->getType();
  if (IsStatus && From->isIntegralOrEnumerationType() && !From->isBooleanType())
    return Code->Number == 0 ? KnownValue{0, false, true}
                             : KnownValue::failure();
  return std::nullopt;
}

std::optional<KnownValue> Knowledge::evaluateCall(const CallExpr &Call,
                                                  const ASTContext &Context,
                                                  unsigned Depth) const {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return std::nullopt;
  const Words Name(nameOf(Callee));
  if (Call.getNumArgs() > 0 &&
      (Name.back() == "expect" || Name.back() == "move"))
    return evaluate(Call.getArg(0), Context, Depth);
  if (const Expr *Object = objectOf(Call);
      Object && Call.getType()->isBooleanType() &&
      (isStatus(*Callee) || Name.back() == "value")) {
    const std::optional<bool> Good = evaluateTruth(Object, Context, Depth);
    return Good ? asValue(*Good != names().Failure.occursIn(Name))
                : std::nullopt;
  }
  if (const Expr *Object = objectOf(Call); Object && Call.getNumArgs() == 0)
    if (const std::optional<KnownValue> Whole =
            evaluate(Object, Context, Depth)) {
      if (Name.back() == "code" && (Whole->IsFailure || Whole->IsSuccess))
        return Whole;
      // An empty result has no size.
      if (*Whole == KnownValue() &&
          (Name.back() == "empty" || Name.back() == "size"))
        return asValue(Name.back() == "empty");
    }
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
      Operator && (Operator->getOperator() == OO_EqualEqual ||
                   Operator->getOperator() == OO_ExclaimEqual)) {
    const std::optional<KnownValue> Left =
        evaluate(Call.getArg(0), Context, Depth);
    const std::optional<KnownValue> Right =
        Left ? evaluate(Call.getArg(1), Context, Depth) : std::nullopt;
    return Right ? asValue(compare(BinaryOperator::getOverloadedOpcode(
                                       Operator->getOperator()),
                                   *Left, *Right))
                 : std::nullopt;
  }
  // `InvalidArgumentError(...)` makes a failure; `lastError()` may find none.
  const bool MakesFailure = !objectOf(Call) && Call.getType()->isRecordType() &&
                            names().Failure.occursIn(Name) &&
                            !Name.contains("get") && !Name.contains("last");
  if (!objectOf(Call) && isStatusType(Call.getType()) &&
      names().Success.occursIn(Name))
    return KnownValue{0, false, true};
  if (MakesFailure ||
      (Failed && isStatus(*Callee) && !Call.getType()->isBooleanType()))
    return KnownValue::failure();
  return std::nullopt;
}

std::optional<KnownValue> Knowledge::evaluate(const Expr *E,
                                              const ASTContext &Context,
                                              unsigned Depth) const {
  constexpr unsigned MaxDepth = 12;
  if (++Depth > MaxDepth)
    return std::nullopt;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E->IgnoreImplicit());
      Construct && isStatusType(Construct->getType()) && !has(Construct))
    return evaluateObject(*Construct, Context, Depth);
  E = stripped(E);
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    return evaluate(Cast->getSubExpr(), Context, Depth);
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  const ValueDecl *Named = referencedDecl(
      Unary && Unary->getOpcode() == UO_Deref ? Unary->getSubExpr() : E);
  for (const auto &[Key, Value] : Values)
    if (Key == E || (Key == Named && !Unary))
      return Value;

  if (Named) {
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Named);
        Enumerator && isFailure(*Enumerator))
      return KnownValue::failure();
    if (nameOf(Named) == "nullopt")
      return KnownValue();
    if (Failed && isa<VarDecl, FieldDecl>(Named) && isStatus(*Named))
      return failingValueOf(*Named);
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    return evaluateCall(*Call, Context, Depth);
  } else if (Unary && Unary->getOpcode() == UO_LNot) {
    const std::optional<bool> Truth =
        evaluateTruth(Unary->getSubExpr(), Context, Depth);
    return Truth ? asValue(!*Truth) : std::nullopt;
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    const std::optional<bool> Truth =
        evaluateTruth(Choice->getCond(), Context, Depth);
    return Truth ? evaluate(*Truth ? Choice->getTrueExpr()
                                   : Choice->getFalseExpr(),
                            Context, Depth)
                 : std::nullopt;
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (Binary->getOpcode() == BO_Assign || Binary->isCommaOp())
      return evaluate(Binary->getRHS(), Context, Depth);
    if (Binary->isLogicalOp()) {
      const bool Decisive = Binary->getOpcode() == BO_LOr;
      const std::optional<bool> Left =
          evaluateTruth(Binary->getLHS(), Context, Depth);
      const std::optional<bool> Right =
          evaluateTruth(Binary->getRHS(), Context, Depth);
      if (Left == Decisive || Right == Decisive)
        return asValue(Decisive);
      return Left && Right ? asValue(!Decisive) : std::nullopt;
    }
    const std::optional<KnownValue> Left =
        evaluate(Binary->getLHS(), Context, Depth);
    const std::optional<KnownValue> Right =
        Left ? evaluate(Binary->getRHS(), Context, Depth) : std::nullopt;
    return Right ? asValue(compare(Binary->getOpcode(), *Left, *Right))
                 : std::nullopt;
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    return evaluateObject(*Construct, Context, Depth);
  } else if (const auto *List = dyn_cast<InitListExpr>(E);
             List && List->getType()->isRecordType()) {
    const std::optional<KnownValue> First =
        List->getNumInits() > 0 ? evaluate(List->getInit(0), Context, Depth)
                                : std::nullopt;
    return First && First->IsFailure ? First : std::nullopt;
  }
  const std::optional<int64_t> Number = constantOf(E, Context);
  return Number ? std::optional(KnownValue{*Number}) : std::nullopt;
}

std::optional<bool> Knowledge::evaluateTruth(const Expr *E,
                                             const ASTContext &Context,
                                             unsigned Depth) const {
  const std::optional<KnownValue> Value = evaluate(E, Context, Depth);
  if (!Value)
    return std::nullopt;
  // An error code is true, and a failed status object is false.
  const QualType Type = stripped(E)->getType();
  if ((Value->IsFailure || Value->IsSuccess) && Type->isRecordType())
    return Value->IsFailure == classNameOf(Type).contains_insensitive("error");
  return Value->IsFailure || Value->Number != 0;
}

std::optional<KnownValue> Knowledge::valueOf(const Expr *E,
                                             const ASTContext &Context) const {
  return evaluate(E, Context, 0);
}

std::optional<bool> Knowledge::truthOf(const Expr *E,
                                       const ASTContext &Context) const {
  return evaluateTruth(E, Context, 0);
}

llvm::hash_code Knowledge::hash() const {
  size_t Sum = Failed ? 1 : 0;
  for (const auto &[Key, Value] : Values)
    Sum += llvm::hash_combine(Key, Value.Number, Value.IsFailure);
  return Sum;
}

} // namespace clang::tidy::logtidy
