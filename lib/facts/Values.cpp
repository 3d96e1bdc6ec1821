//===--- Values.cpp - What a value depends on -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Values.h"
#include "sites/MessageText.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

static void addOnce(std::vector<std::string> &Ids, const std::string &Id) {
  if (!llvm::is_contained(Ids, Id))
    Ids.push_back(Id);
}

void join(Dependence &Into, const Dependence &Other) {
  Into.Own = std::max(Into.Own, Other.Own);
  if (Into.Own == Variation::Varies) {
    Into = Variation::Varies;
    return;
  }
  Into.Parameters |= Other.Parameters;
  Into.Selectors |= Other.Selectors;
  for (const std::string &Id : Other.State)
    addOnce(Into.State, Id);
  for (const std::string &Id : Other.Shapes)
    addOnce(Into.Shapes, Id);
}

namespace {

/// What a name says about its value.
enum class Meaning : uint8_t { Neutral, Shape, Settings, Identity, Moving };

} // namespace

static Meaning meaningOf(const NamedDecl &D, QualType Type) {
  const Words Name(nameOf(&D));
  const NameVocabulary &Names = names();
  Type = Type.getNonReferenceType();
  if (Names.Moving.contains(Name.back()))
    return Meaning::Moving;
  // `type_name` and `device_id` take as few values as what they name.
  const bool IsPlain = Type->isIntegralOrEnumerationType() || isText(Type) ||
                       Type->isConstantArrayType();
  const bool IsSymbol =
      Name.size() == 1 && Names.ShapeSymbol.contains(Name.front());
  if (IsPlain ? IsSymbol || Names.Shape.occursIn(Name)
              : IsSymbol && Names.Shape.occursIn(Name))
    return Meaning::Shape;
  if (Names.Identity.contains(Name.back()))
    return Meaning::Identity;
  if (Names.Settings.contains(Name.back()) ||
      Names.Settings.contains(Words(classNameOf(Type)).back()))
    return Meaning::Settings;
  return Type->isEnumeralType() && !Names.Status.occursIn(classNameOf(Type))
             ? Meaning::Shape
             : Meaning::Neutral;
}

bool holdsShapeOrSettings(const ValueDecl &D) {
  const Meaning Means = meaningOf(D, D.getType());
  return Means == Meaning::Shape || Means == Meaning::Settings;
}

bool isConstant(const Expr *E, const ASTContext &Context) {
  const Expr *Plain = stripped(E);
  if (isa<PredefinedExpr, SourceLocExpr>(Plain) || literalOf(Plain))
    return true;
  if (E->isValueDependent() || E->containsErrors())
    return false;
  // The address of a buffer is constant, and its text is not.
  if (Plain->getType()->isArithmeticType() ||
      Plain->getType()->isEnumeralType()) {
    if (const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(Plain));
        Var && Var->getType()->isReferenceType())
      return false;
    return Plain->isEvaluatable(Context);
  }
  return false;
}

namespace {

class Evaluator {
public:
  Evaluator(const LogUnit &U, Identifiers &Ids) : U(U), Ids(Ids) {}

  /// Where an expression is read: in the function that was asked about, or in a
  /// callee whose result is being looked into.
  struct Frame {
    const Body &B;
    const Scope *Loop;
    const CallExpr *Call;
    const Frame *Caller;
  };

  Dependence of(const Expr *E, const Frame &F);

private:
  static constexpr size_t MaxWrites = 16;

  Dependence ofChildren(const Stmt *S, const Frame &F);
  Dependence ofVariable(const VarDecl &Var, const Frame &F);
  Dependence ofLocal(const VarDecl &Var, const Frame &F);
  Dependence ofStoresToMembers(const VarDecl &Var, const Frame &F);
  Dependence ofParameter(unsigned Position, const Frame &F);
  Dependence ofMember(const FieldDecl &Field, const Expr *Object,
                      const Frame &F);
  Dependence ofCall(const CallExpr &Call, const Frame &F);
  Dependence ofInputs(const CallExpr &Call, const Frame &F);
  Dependence stored(const ValueDecl &D, bool IsShape = false);

  const LogUnit &U;
  Identifiers &Ids;
  llvm::SmallPtrSet<const VarDecl *, 8> Open;
  unsigned Budget = 256;
};

} // namespace

static Dependence fixed() { return Variation::Fixed; }
static Dependence varying() { return Variation::Varies; }

/// A value that is one of a few, picked by something that depends on \p Choice.
static Dependence selectedBy(const Dependence &Choice) {
  Dependence Result =
      std::clamp(Choice.Own, Variation::Fixed, Variation::Steady);
  Result.Selectors = Choice.Parameters | Choice.Selectors;
  return Result;
}

Dependence Evaluator::stored(const ValueDecl &D, bool IsShape) {
  Dependence Result = fixed();
  if (!D.getType().isConstQualified() || isa<FieldDecl>(D) ||
      cast<VarDecl>(D).hasLocalStorage())
    (IsShape ? Result.Shapes : Result.State).push_back(Ids.of(D));
  return Result;
}

Dependence Evaluator::of(const Expr *E, const Frame &F) {
  if (Budget == 0)
    return varying();
  --Budget;
  E = stripped(E);
  if (isa<StringLiteral, PredefinedExpr, UnaryExprOrTypeTraitExpr,
          CXXDefaultArgExpr, CXXNullPtrLiteralExpr, GNUNullExpr, LambdaExpr>(E))
    return {};
  if (isa<CXXThisExpr>(E))
    return F.B.lambda() ? fixed() : ofParameter(0, F);
  if (isa<PseudoObjectExpr>(E))
    return isCudaIndex(E, "threadIdx") || isCudaIndex(E, "blockIdx") ? varying()
                                                                     : fixed();
  if (isa<DeclRefExpr, MemberExpr>(E)) {
    const ValueDecl *D = referencedDecl(E);
    if (const auto *Binding = dyn_cast<BindingDecl>(D))
      D = Binding->getDecomposedDecl();
    if (const auto *Field = dyn_cast_or_null<FieldDecl>(D);
        Field && isa<MemberExpr>(E))
      return ofMember(*Field, cast<MemberExpr>(E)->getBase(), F);
    const auto *Var = dyn_cast_or_null<VarDecl>(D);
    return !Var || isConstant(E, U.context()) ? Dependence()
                                              : ofVariable(*Var, F);
  }
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return ofCall(*Call, F);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (Binary->getOpcode() == BO_Assign || Binary->isCommaOp())
      return of(Binary->getRHS(), F);
    if (Binary->isCompoundAssignmentOp())
      return varying();
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->isIncrementDecrementOp())
    return varying();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    Dependence Result = of(Choice->getTrueExpr(), F);
    join(Result, of(Choice->getFalseExpr(), F));
    join(Result, selectedBy(of(Choice->getCond(), F)));
    return Result;
  }
  if (isa<StmtExpr, CXXNewExpr, VAArgExpr, AtomicExpr, RecoveryExpr,
          CoroutineSuspendExpr>(E))
    return varying();
  return ofChildren(E, F);
}

Dependence Evaluator::ofChildren(const Stmt *S, const Frame &F) {
  Dependence Result;
  for (const Stmt *Child : S->children())
    if (const auto *E = dyn_cast_or_null<Expr>(Child);
        E && Result.Own != Variation::Varies)
      join(Result, of(E, F));
  return Result;
}

/// \p Position is as in ParameterSet.
Dependence Evaluator::ofParameter(unsigned Position, const Frame &F) {
  if (F.Call) {
    const ArrayRef<const Expr *> Arguments = argumentsOf(*F.Call);
    const Expr *Argument = nullptr;
    if (Position == 0)
      Argument = objectOf(*F.Call);
    else if (Position <= Arguments.size())
      Argument = Arguments[Position - 1];
    return Argument ? of(Argument, *F.Caller) : varying();
  }
  // Neither a loop's passes nor a kernel's threads get different arguments.
  if (F.Loop || F.B.owner().hasAttr<CUDAGlobalAttr>())
    return fixed();
  if (Position >= MaxParameters)
    return varying();
  Dependence Result = fixed();
  Result.Parameters = 1U << Position;
  return Result;
}

Dependence Evaluator::ofVariable(const VarDecl &Var, const Frame &F) {
  if (Var.hasGlobalStorage()) {
    const Meaning Means = meaningOf(Var, Var.getType());
    if (Var.getType().isVolatileQualified() ||
        (Means == Meaning::Moving && !Var.getType().isConstQualified()))
      return varying();
    return stored(Var, Means == Meaning::Shape);
  }
  if (!F.B.declaration(&Var) && Var.getDeclContext() != F.B.function())
    return stored(Var); // A lambda's capture.
  // A variable that is computed from itself is reached again here.
  if (!Open.insert(&Var).second)
    return F.Loop ? varying() : Dependence();
  const Dependence Result = ofLocal(Var, F);
  Open.erase(&Var);
  return Result;
}

Dependence Evaluator::ofLocal(const VarDecl &Var, const Frame &F) {
  const Stmt *Declaration = F.B.declaration(&Var);
  ArrayRef<Write> Writes = F.B.writes(&Var);
  Dependence Result;
  if (F.Loop && !(Declaration && F.B.contains(F.Loop->Owner, Declaration))) {
    Writes = F.B.writes(&Var, F.Loop->Owner);
    Result = fixed();
  } else if (const auto *Parameter = dyn_cast<ParmVarDecl>(&Var)) {
    Result = ofParameter(Parameter->getFunctionScopeIndex() + 1, F);
  } else if (Var.isCXXForRangeDecl() || Writes.empty()) {
    return varying();
  }

  // `int Rows = query();` takes few values, but after `++Rows` it is an index.
  const Meaning Means = meaningOf(Var, Var.getType());
  const bool TakesFewValues =
      Means == Meaning::Shape || Means == Meaning::Settings;

  if (Writes.size() > MaxWrites)
    return varying();
  for (const Write &W : Writes) {
    if (W.Is == Write::Count && !W.Target.Element)
      return varying();
    if (W.Value && !W.Target.Element) {
      const Dependence Value = of(W.Value, F);
      join(Result, TakesFewValues && Value.Own == Variation::Varies &&
                           isa<CallExpr>(stripped(W.Value))
                       ? selectedBy(Value)
                       : Value);
    } else {
      join(Result, TakesFewValues ? Variation::Steady : Variation::Varies);
    }
    // An assignment may run on some passes and not on others.
    if (W.Is != Write::Initialize)
      join(Result, Variation::Steady);
  }
  if (!Var.getType().isConstQualified())
    join(Result, fixed());
  if (F.Call)
    join(Result, ofStoresToMembers(Var, F));
  return Result;
}

/// What a callee puts into the members of \p Var, which it may return whole.
Dependence Evaluator::ofStoresToMembers(const VarDecl &Var, const Frame &F) {
  Dependence Result;
  if (const RecordDecl *Record = Var.getType()->getAsRecordDecl())
    for (const FieldDecl *Field : Record->fields())
      for (const Write &W : F.B.writes(Field).take_front(MaxWrites))
        if (W.Target.Root == &Var)
          join(Result, W.Value ? of(W.Value, F) : varying());
  return Result;
}

/// Whether \p Object is the `this` of the function that was asked about.
static bool isOwnObject(const Expr *Object, const Evaluator::Frame &F) {
  return Object && isa<CXXThisExpr>(stripped(Object)) &&
         (!F.Call || isOwnObject(objectOf(*F.Call), *F.Caller));
}

Dependence Evaluator::ofMember(const FieldDecl &Field, const Expr *Object,
                               const Frame &F) {
  const Meaning Means = meaningOf(Field, Field.getType());
  if (Means == Meaning::Moving || Field.getType().isVolatileQualified())
    return varying();
  Dependence Result = stored(Field, Means == Meaning::Shape);
  // Shapes and settings take few values across objects, and so do the members
  // of the layers that a hot method is called on. Names and data do not.
  const bool OfThis = isOwnObject(Object, F);
  if (Means == Meaning::Identity || (Means == Meaning::Neutral && !OfThis))
    join(Result, of(Object, F));
  else if (!OfThis)
    join(Result, selectedBy(of(Object, F)));
  return Result;
}

/// Whether \p Call is a built-in that computes a number from numbers. `strtok`
/// and `fread` are built-ins too.
static bool isArithmetic(const CallExpr &Call) {
  const auto IsNumber = [](const Expr *E) {
    return E->getType()->isArithmeticType();
  };
  return Call.getBuiltinCallee() && IsNumber(&Call) &&
         llvm::all_of(Call.arguments(), IsNumber);
}

Dependence Evaluator::ofCall(const CallExpr &Call, const Frame &F) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || readsErrno(&Call))
    return varying();
  if (Callee->isConstexpr() && isConstant(&Call, U.context()))
    return {};
  const Words Name(nameOf(Callee));
  if (names().Clock.occursIn(Name))
    return varying();
  if (nameOf(Callee).ends_with("getenv"))
    return fixed();

  constexpr size_t MaxReturns = 16;
  const Body *Definition = U.bodyOf(Callee);
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  const Meaning Means = meaningOf(*Callee, Callee->getReturnType());
  // `backendName(Index)` names one thing after another.
  const auto Enumerates = [&](const Expr *Argument) {
    return Argument->getType()->isIntegralOrEnumerationType() &&
           of(Argument, F).Own == Variation::Varies;
  };
  const bool TakesFewValues =
      (Means == Meaning::Shape || Means == Meaning::Settings) &&
      !(isText(Callee->getReturnType()) &&
        llvm::any_of(argumentsOf(Call), Enumerates));
  if (Definition && Definition != &F.B && !(Method && Method->isVirtual()) &&
      !Definition->returns().empty() &&
      Definition->returns().size() <= MaxReturns) {
    const Frame Inner{*Definition, nullptr, &Call, &F};
    Dependence Result = fixed();
    for (const ReturnStmt *Return : Definition->returns())
      if (Return->getRetValue())
        join(Result, of(Return->getRetValue(), Inner));
    // Which of several results it gives depends on what it is given.
    if (Definition->returns().size() > 1)
      join(Result,
           TakesFewValues ? selectedBy(ofInputs(Call, F)) : ofInputs(Call, F));
    return TakesFewValues && Result.Own == Variation::Varies
               ? selectedBy(Result)
               : Result;
  }
  if (TakesFewValues)
    return selectedBy(ofInputs(Call, F));

  // What is out of sight is taken to be a function of its inputs if it reads an
  // object, or if it turns a value into text.
  const Expr *Object = objectOf(Call);
  const bool Derives =
      Object
          ? !effectOnObject(Call) && Callee->getOverloadedOperator() != OO_Call
          : Callee->isOverloadedOperator() ||
                names().PureFunction.occursIn(Name) ||
                names().Predicate.occursIn(Name) || Name.front() == "has" ||
                isArithmetic(Call) ||
                (Call.getNumArgs() > 0 && isText(Callee->getReturnType()) &&
                 Call.getArg(0)->getType()->isIntegralOrEnumerationType());
  return Derives && Means != Meaning::Moving ? ofInputs(Call, F) : varying();
}

Dependence Evaluator::ofInputs(const CallExpr &Call, const Frame &F) {
  Dependence Result = fixed();
  if (const Expr *Object = objectOf(Call))
    join(Result, of(Object, F));
  for (const Expr *Argument : argumentsOf(Call))
    join(Result, of(Argument, F));
  return Result;
}

Dependence dependenceOf(const LogUnit &U, Identifiers &Ids, const Body &B,
                        const Expr *E, const Scope *Loop) {
  return Evaluator(U, Ids).of(E, {B, Loop, nullptr, nullptr});
}

} // namespace clang::tidy::logtidy
