//===--- Values.cpp - What a value depends on -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Values.h"
#include "ast/Purity.h"
#include "facts/flow/Knowledge.h"
#include "facts/guards/Flags.h"
#include "sites/MessageText.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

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
  Into.Holders |= Other.Holders;
  Into.Selectors |= Other.Selectors;
  Into.IsPresumed |= Other.IsPresumed;
  for (const std::string &Id : Other.SelectingState)
    addOnce(Into.SelectingState, Id);
  for (const std::string &Id : Other.State)
    addOnce(Into.State, Id);
  for (const std::string &Id : Other.Shapes)
    addOnce(Into.Shapes, Id);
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

/// Answers one question of a ValueReader, within a limit on its work.
class Evaluator {
public:
  explicit Evaluator(ValueReader &Known)
      : U(Known.U), Ids(Known.Ids), Known(Known) {}

  /// Where an expression is read: in the function that was asked about, or in a
  /// callee whose result is being looked into.
  struct Frame {
    const Body &B;
    const Scope *Loop;
    const CallExpr *Call;
    const Frame *Caller;
  };

  Dependence of(const Expr *E, const Frame &F);
  Dependence ofErrorCode(const CallExpr &Call, const Frame &F);
  Dependence ofReturns(const Frame &F);

private:
  static constexpr size_t MaxWrites = 16;

  Dependence ofChildren(const Stmt *S, const Frame &F);
  Dependence ofVariable(const VarDecl &Var, const Frame &F);
  Dependence ofOwnLocal(const VarDecl &Var, const Frame &F);
  Dependence ofLocal(const VarDecl &Var, const Frame &F);
  Dependence ofBinding(const BindingDecl &Binding, const Frame &F);
  Dependence ofElement(const Expr *E, size_t Index, size_t Count,
                       const Frame &F);
  Dependence ofResults(const Frame &F,
                       llvm::function_ref<Dependence(const Expr *)> Of);
  Dependence ofStoresToMembers(const VarDecl &Var, const Frame &F);
  Dependence ofParameter(unsigned Position, const Frame &F);
  Dependence ofMember(const FieldDecl &Field, const Expr *Object,
                      const Frame &F);
  Dependence ofCall(const CallExpr &Call, const Frame &F);
  Dependence ofUnseenCall(const CallExpr &Call, const Frame &F);
  Dependence ofTestsAround(const Stmt *S, const Frame &F);
  Dependence ofInputs(const CallExpr &Call, const Frame &F);
  bool enumerates(const CallExpr &Call, const Frame &F);
  Dependence stored(const ValueDecl &D, bool IsShape = false);
  Meaning meaningOf(const ValueDecl &D);

  const LogUnit &U;
  Identifiers &Ids;
  ValueReader &Known;
  llvm::SmallPtrSet<const VarDecl *, 8> Open;
  unsigned Budget = 256;
  /// How many more conditions may be read, to see if a store or a return runs.
  unsigned TestBudget = 8;
  /// Whether a call that is handed an object of the user's may have changed it.
  /// Its members are followed on their own, but its methods may be out of
  /// sight.
  bool SeesMutation = false;
  /// Whether it is working out a local of the function that was asked about.
  bool IsWithinLocal = false;
};

static Dependence fixed() { return Variation::Fixed; }
static Dependence unknown() { return Variation::Unknown; }
static Dependence varying() { return Variation::Varies; }

/// A value that is one of a few, picked by something that depends on \p Choice.
static Dependence selectedBy(const Dependence &Choice) {
  Dependence Result =
      std::clamp(Choice.Own, Variation::Fixed, Variation::Steady);
  Result.Selectors = Choice.Parameters | Choice.Holders | Choice.Selectors;
  Result.IsPresumed = Choice.IsPresumed;
  for (const std::string &Id : llvm::concat<const std::string>(
           Choice.State, Choice.Shapes, Choice.SelectingState))
    addOnce(Result.SelectingState, Id);
  return Result;
}

/// A number that is read from \p Source. Many objects may hold the same one.
static Dependence dataIn(Dependence Source) {
  Source.Own = std::min(Source.Own, Variation::Unknown);
  Source.Holders |= std::exchange(Source.Parameters, 0);
  return Source;
}

Meaning Evaluator::meaningOf(const ValueDecl &D) {
  const auto [Entry, IsNew] = Known.Meanings.try_emplace(&D);
  if (IsNew)
    Entry->second = readMeaning(D);
  return Entry->second;
}

Dependence Evaluator::stored(const ValueDecl &D, bool IsShape) {
  Dependence Result = fixed();
  if (!D.getType().isConstQualified() || isa<FieldDecl>(D) ||
      cast<VarDecl>(D).hasLocalStorage())
    (IsShape ? Result.Shapes : Result.State).push_back(Ids.of(D));
  if (SeesMutation && refersToOwnClass(D.getType()))
    Result.State.push_back(Ids.ofPointee(D));
  return Result;
}

/// Whether \p Read follows \p Store closely, with no call in between that could
/// store again.
static bool isUndisturbed(const Body &B, const Stmt *Store, const Expr *Read) {
  constexpr ptrdiff_t MaxNodes = 64;
  const auto *Begin = B.nodes(Store).end();
  const auto *End = B.nodes(Read).begin();
  return Begin <= End && End - Begin <= MaxNodes &&
         std::none_of(Begin, End, [&](const Stmt *S) {
           return isa<CallExpr>(S) && !B.contains(S, Read);
         });
}

Dependence Evaluator::of(const Expr *E, const Frame &F) {
  if (Budget == 0)
    return unknown();
  --Budget;
  E = stripped(E);
  if (isa<StringLiteral, PredefinedExpr, UnaryExprOrTypeTraitExpr,
          CXXDefaultArgExpr, CXXNullPtrLiteralExpr, GNUNullExpr, LambdaExpr>(E))
    return {};
  if (isa<CXXThisExpr>(E))
    return F.B.lambda() ? fixed() : ofParameter(0, F);
  const StringRef Builtin = cudaVariableIn(E);
  if (Builtin == "threadIdx" || Builtin == "blockIdx")
    return varying();
  if (isa<PseudoObjectExpr>(E) || !Builtin.empty())
    return fixed();
  if (isa<DeclRefExpr, MemberExpr>(E)) {
    const ValueDecl *D = referencedDecl(E);
    if (const auto *Binding = dyn_cast<BindingDecl>(D);
        Binding && Binding->getDecomposedDecl())
      return ofBinding(*Binding, F);
    if (const auto *Field = dyn_cast_or_null<FieldDecl>(D);
        Field && isa<MemberExpr>(E)) {
      const Write *Store = F.B.has(E) ? refreshingStore(F.B, E) : nullptr;
      if (Store && Store->Value && isUndisturbed(F.B, Store->At, E))
        return of(Store->Value, F);
      return ofMember(*Field, cast<MemberExpr>(E)->getBase(), F);
    }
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
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  if (Unary && Unary->isIncrementDecrementOp())
    return varying();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    Dependence Result = of(Choice->getTrueExpr(), F);
    join(Result, of(Choice->getFalseExpr(), F));
    join(Result, selectedBy(of(Choice->getCond(), F)));
    return Result;
  }
  if (isa<StmtExpr, CXXNewExpr, VAArgExpr, AtomicExpr, RecoveryExpr,
          CoroutineSuspendExpr>(E))
    return isa<CXXNewExpr>(E) ? varying() : unknown();
  const bool IsElement =
      isa<ArraySubscriptExpr>(E) || (Unary && Unary->getOpcode() == UO_Deref);
  return IsElement && isNumber(E->getType()) ? dataIn(ofChildren(E, F))
                                             : ofChildren(E, F);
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
    return Argument ? of(Argument, *F.Caller) : unknown();
  }
  // Neither a loop's passes nor a kernel's threads get different arguments.
  if (F.Loop || F.B.owner().hasAttr<CUDAGlobalAttr>())
    return fixed();
  if (Position >= MaxParameters)
    return unknown();
  Dependence Result = fixed();
  Result.Parameters = 1U << Position;
  return Result;
}

Dependence Evaluator::ofVariable(const VarDecl &Var, const Frame &F) {
  if (Var.hasGlobalStorage()) {
    const Meaning Means = meaningOf(Var);
    if (Var.getType().isVolatileQualified())
      return unknown();
    if (Means == Meaning::Moving && !Var.getType().isConstQualified())
      return varying();
    return stored(Var, Means == Meaning::Shape);
  }
  if (!F.B.declaration(&Var) && Var.getDeclContext() != F.B.function())
    return stored(Var); // A lambda's capture.
  if (!F.Call && !IsWithinLocal)
    return ofOwnLocal(Var, F);
  // A variable that is computed from itself is reached again here.
  if (!Open.insert(&Var).second)
    return F.Loop ? varying() : Dependence();
  const Dependence Result = ofLocal(Var, F);
  Open.erase(&Var);
  return Result;
}

/// A local of the function that was asked about is read again and again. It has
/// a limit of its own, so that the answer is the same each time and can be
/// kept.
Dependence Evaluator::ofOwnLocal(const VarDecl &Var, const Frame &F) {
  const auto [Entry, IsNew] =
      Known.Locals.try_emplace({&Var, F.Loop, SeesMutation});
  if (IsNew) {
    Evaluator Inner(Known);
    Inner.SeesMutation = SeesMutation;
    Inner.IsWithinLocal = true;
    Entry->second = Inner.ofVariable(Var, F);
  }
  return Entry->second;
}

/// What decides whether \p S runs.
Dependence Evaluator::ofTestsAround(const Stmt *S, const Frame &F) {
  constexpr unsigned NodesPerTest = 32;
  Dependence Result = fixed();
  for (const Scope *Within = F.B.scope(S);
       Within && Within != F.Loop && Result.Own < Variation::Steady;
       Within = Within->Parent) {
    if (!Within->Condition || Within->Is == Scope::Loop || TestBudget == 0)
      return Variation::Steady;
    --TestBudget;
    const llvm::SaveAndRestore Separate(Budget, NodesPerTest);
    join(Result, selectedBy(of(Within->Condition, F)));
  }
  return Result;
}

Dependence Evaluator::ofLocal(const VarDecl &Var, const Frame &F) {
  const Stmt *Declaration = F.B.declaration(&Var);
  ArrayRef<Write> Writes = F.B.writes(&Var);
  Dependence Result;
  const bool IsCarriedOver =
      F.Loop && !(Declaration && F.B.contains(F.Loop->Owner, Declaration));
  if (IsCarriedOver) {
    Writes = F.B.writes(&Var, F.Loop->Owner);
    Result = fixed();
  } else if (const auto *Parameter = dyn_cast<ParmVarDecl>(&Var)) {
    Result = ofParameter(Parameter->getFunctionScopeIndex() + 1, F);
  } else if (Var.isCXXForRangeDecl() && !isNumber(Var.getType())) {
    return varying();
  } else if (Var.isCXXForRangeDecl() || Writes.empty()) {
    return unknown();
  }

  // `int Rows = query();` takes few values, but after `++Rows` it is an index.
  const Meaning Means = meaningOf(Var);
  const bool TakesFewValues =
      Means == Meaning::Shape || Means == Meaning::Settings;
  if (Writes.size() > MaxWrites)
    join(Result, unknown());
  for (const Write &W : Writes.take_front(MaxWrites)) {
    if (W.Is == Write::Count && !W.Target.Element)
      return varying();
    if (!W.Value || W.Target.Element) {
      // `next(&Item)` may point it at another object.
      const bool IsRepointed =
          F.Loop && !W.Target.Element && Var.getType()->isPointerType();
      if (SeesMutation || IsRepointed || !refersToOwnClass(Var.getType()))
        join(Result, TakesFewValues ? Variation::Steady : Variation::Unknown);
      continue;
    }
    Dependence Value = of(W.Value, F);
    if (const auto *Call = dyn_cast<CallExpr>(stripped(W.Value));
        Call && Value.Own >= Variation::Unknown) {
      if (TakesFewValues && (Means == Meaning::Shape ||
                             isNumber(Var.getType()) || !enumerates(*Call, F)))
        Value = selectedBy(Value);
      else if (isStatus(Var) && isNumber(Var.getType()))
        Value = ofErrorCode(*Call, F);
    }
    join(Result, Value);
    // An assignment may run on some passes and not on others.
    if (W.Is != Write::Initialize)
      join(Result, IsCarriedOver ? Variation::Steady : ofTestsAround(W.At, F));
  }
  if (Means == Meaning::Moving && Result.Own == Variation::Unknown)
    return varying();
  if (!Var.getType().isConstQualified())
    join(Result, fixed());
  if (F.Call)
    join(Result, ofStoresToMembers(Var, F));
  return Result;
}

/// `Rows` in `auto [Rows, Copy] = prepare(X)` does not depend on `Copy`.
Dependence Evaluator::ofBinding(const BindingDecl &Binding, const Frame &F) {
  const auto &Whole = *cast<DecompositionDecl>(Binding.getDecomposedDecl());
  const Expr *Init = F.B.onlyValue(&Whole);
  if (!Init || Whole.isCXXForRangeDecl() ||
      (F.Loop && !F.B.contains(F.Loop->Owner, Init)))
    return ofVariable(Whole, F);
  const ArrayRef<BindingDecl *> All = Whole.bindings();
  const Dependence Value =
      ofElement(Init, llvm::find(All, &Binding) - All.begin(), All.size(), F);
  return isa<CallExpr>(stripped(Init)) && Value.Own >= Variation::Unknown &&
                 meaningOf(Binding) == Meaning::Shape
             ? selectedBy(Value)
             : Value;
}

/// Element \p Index of \p E, which has \p Count of them.
Dependence Evaluator::ofElement(const Expr *E, size_t Index, size_t Count,
                                const Frame &F) {
  E = stripped(E);
  const auto *Call = dyn_cast<CallExpr>(E);
  const FunctionDecl *Callee = Call ? certainCallee(*Call) : nullptr;
  ArrayRef<const Expr *> Parts;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E);
      Construct && !elementsOf(E->getType()).empty())
    Parts = argumentsOf(*Construct);
  else if (nameOf(Callee) == "make_tuple" || nameOf(Callee) == "make_pair")
    Parts = argumentsOf(*Call);
  if (Parts.size() == Count)
    return of(Parts[Index], F);
  const Body *Definition = U.bodyOf(Callee);
  if (!Definition || Budget == 0 || meaningOf(*Callee) == Meaning::Shape)
    return of(E, F);
  --Budget;
  const Frame Inner{*Definition, nullptr, Call, &F};
  return ofResults(Inner, [&](const Expr *Result) {
    return ofElement(Result, Index, Count, Inner);
  });
}

/// What a callee puts into the members of \p Var, which it may return whole.
Dependence Evaluator::ofStoresToMembers(const VarDecl &Var, const Frame &F) {
  Dependence Result;
  if (const RecordDecl *Record = Var.getType()->getAsRecordDecl())
    for (const FieldDecl *Field : Record->fields())
      for (const Write &W : F.B.writes(Field).take_front(MaxWrites))
        if (W.Target.Root == &Var)
          join(Result, W.Value ? of(W.Value, F) : unknown());
  return Result;
}

/// Whether \p Object is the `this` of the function that was asked about.
static bool isOwnObject(const Expr *Object, const Evaluator::Frame &F) {
  return Object && isa<CXXThisExpr>(stripped(Object)) &&
         (!F.Call || isOwnObject(objectOf(*F.Call), *F.Caller));
}

Dependence Evaluator::ofMember(const FieldDecl &Field, const Expr *Object,
                               const Frame &F) {
  const Meaning Means = meaningOf(Field);
  if (Means == Meaning::Moving)
    return varying();
  if (Field.getType().isVolatileQualified())
    return unknown();
  Dependence Result = stored(Field, Means == Meaning::Shape);
  // Shapes and settings take few values across objects, and so do the members
  // of the layers that a hot method is called on. Names and data do not.
  const Dependence Holder = of(Object, F);
  if (Means != Meaning::Identity &&
      (Means != Meaning::Neutral || isOwnObject(Object, F)))
    join(Result, selectedBy(Holder));
  else
    join(Result, Means == Meaning::Neutral && isNumber(Field.getType())
                     ? dataIn(Holder)
                     : Holder);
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

/// `Tensor.size(1)` and `Tensor.sizes()`, but not `List.size()`.
static bool givesExtent(const CallExpr &Call) {
  const Words Name(nameOf(Call.getDirectCallee()));
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (!objectOf(Call) || !names().Extent.contains(Name.back()))
    return false;
  return Arguments.empty() ? Name.back().ends_with("s")
                           : Arguments.size() == 1 &&
                                 Arguments.front()->getType()->isIntegerType();
}

/// `Tensor.device()` and `Tensor.is_contiguous()`, but not `Tensor.item()`.
static bool describesTensor(const CallExpr &Call) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Call.getDirectCallee());
  const Expr *Object = objectOf(Call);
  if (!Object || !Method || !Method->isConst() ||
      Method->getMinRequiredArguments() != 0)
    return false;
  const QualType Type = Object->getType();
  const Words Name(nameOf(Method));
  return isTensor(Type->isPointerType() ? Type->getPointeeType() : Type) &&
         (Call.getType()->isBooleanType() ||
          names().Shape.contains(Name.back()));
}

/// Whether \p Call, whose callee is out of sight, only works something out from
/// its inputs.
static bool isQuery(const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const Words Name(nameOf(&Callee));
  const bool TurnsIntoText =
      Call.getNumArgs() > 0 && isText(Callee.getReturnType()) &&
      Call.getArg(0)->getType()->isIntegralOrEnumerationType();
  if (!TurnsIntoText && names().Status.contains(Name.back()) &&
      !Call.getType()->isBooleanType())
    return false;
  if (objectOf(Call))
    return !effectOnObject(Call) && Callee.getOverloadedOperator() != OO_Call;
  if (Callee.isOverloadedOperator() || isArithmetic(Call) || TurnsIntoText)
    return true;
  if (names().Action.occursIn(Name))
    return false;
  if (names().PureFunction.occursIn(Name) || names().Predicate.occursIn(Name) ||
      Name.front() == "has" || Name.front() == "is")
    return true;
  const auto MayChange = [](const ParmVarDecl *Parameter) {
    const QualType Target = Parameter->getType()->getPointeeType();
    return !Target.isNull() && !Target.isConstQualified();
  };
  return !isInSystemHeader(Callee) && isNumber(Call.getType()) &&
         llvm::none_of(Callee.parameters(), MayChange);
}

/// What \p Loop goes round for: its condition or, if that is constant, the test
/// that its whole body lies behind.
static const Expr *driverOf(const Body &B, const Scope &Loop) {
  if (Loop.Condition && !isConstant(Loop.Condition, B.context()))
    return Loop.Condition;
  const auto *If = dyn_cast<IfStmt>(Loop.Region->IgnoreContainers());
  return If && !isa<CXXForRangeStmt>(Loop.Owner) ? If->getCond() : nullptr;
}

static bool drives(const FunctionDecl &Callee, const Body &B,
                   const Scope *Loop) {
  const Expr *Driver = Loop ? driverOf(B, *Loop) : nullptr;
  return Driver && llvm::any_of(B.nodes(Driver), [&](const Stmt *S) {
           return isa<CallExpr>(S) &&
                  cast<CallExpr>(S)->getDirectCallee() == &Callee;
         });
}

Dependence Evaluator::ofUnseenCall(const CallExpr &Call, const Frame &F) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const bool IsOwn = !isInSystemHeader(Callee);
  if (!isQuery(Call) || (IsOwn && drives(Callee, F.B, F.Loop)))
    return unknown();
  const llvm::SaveAndRestore Mutation(SeesMutation, true);
  Dependence Result = ofInputs(Call, F);
  // Another unit may show what the result is computed from.
  if (IsOwn && Result.Own != Variation::Varies) {
    Result.IsPresumed = true;
    addOnce(Result.State, Ids.ofResult(Callee));
  }
  return isNumber(Call.getType()) ? dataIn(Result) : Result;
}

Dependence Evaluator::ofReturns(const Frame &F) {
  return ofResults(F, [&](const Expr *Result) { return of(Result, F); });
}

/// Joins what \p Of says of each value that the function returns.
Dependence
Evaluator::ofResults(const Frame &F,
                     llvm::function_ref<Dependence(const Expr *)> Of) {
  constexpr size_t MaxReturns = 16;
  if (F.B.returns().empty() || F.B.returns().size() > MaxReturns)
    return unknown();
  Dependence Result = fixed();
  for (const ReturnStmt *Return : F.B.returns())
    if (Return->getRetValue())
      join(Result, Of(Return->getRetValue()));
  for (const ReturnStmt *Return : F.B.returns().drop_back())
    if (Result.Own < Variation::Steady)
      join(Result, ofTestsAround(Return, F));
  return Result;
}

/// The same request fails in the same few ways. A call that is given nothing,
/// such as `getLastError()`, tells of some other request.
Dependence Evaluator::ofErrorCode(const CallExpr &Call, const Frame &F) {
  if (Call.getNumArgs() == 0 &&
      names().Status.contains(Words(nameOf(Call.getDirectCallee())).back()))
    return unknown();
  Dependence Result = dataIn(ofInputs(Call, F));
  join(Result, Variation::Steady);
  return Result;
}

/// `backendName(Index)` and `Model.layer(Index)` give one thing after another.
bool Evaluator::enumerates(const CallExpr &Call, const Frame &F) {
  return llvm::any_of(argumentsOf(Call), [&](const Expr *Argument) {
    return Argument->getType()->isIntegralOrEnumerationType() &&
           of(Argument, F).Own >= Variation::Unknown;
  });
}

Dependence Evaluator::ofCall(const CallExpr &Call, const Frame &F) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return unknown();
  // The site adds what the failed call was given.
  if (Call.getNumArgs() == 0 && readsErrno(&Call))
    return Variation::Steady;
  if (Callee->isConstexpr() && isConstant(&Call, U.context()))
    return {};
  if (names().Clock.occursIn(nameOf(Callee)))
    return varying();
  if (nameOf(Callee).ends_with("getenv")) {
    Dependence Setting = ofInputs(Call, F);
    Setting.IsPresumed = true;
    return Setting;
  }

  const Meaning Means = meaningOf(*Callee);
  const bool MayName =
      isText(Callee->getReturnType()) ||
      (Means == Meaning::Settings && !isNumber(Call.getType()));
  const bool TakesFewValues =
      givesExtent(Call) || describesTensor(Call) ||
      ((Means == Meaning::Shape || Means == Meaning::Settings) &&
       !(MayName && enumerates(Call, F)));
  const Body *Definition = U.bodyOf(Callee);
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  if (Definition && Definition != &F.B && !(Method && Method->isVirtual()) &&
      !Definition->returns().empty()) {
    Dependence Result = ofReturns({*Definition, nullptr, &Call, &F});
    // Which of several texts it gives may name the thing that it is given.
    if (Definition->returns().size() > 1 && !TakesFewValues &&
        !isNumber(Call.getType()))
      join(Result, ofInputs(Call, F));
    const bool MayBeMany = Result.Own >= Variation::Unknown ||
                           givesExtent(Call) || isFewNumbers(Call.getType());
    return TakesFewValues && MayBeMany ? selectedBy(Result) : Result;
  }
  if (TakesFewValues) {
    Dependence Result = selectedBy(ofInputs(Call, F));
    Result.IsPresumed |= !isInSystemHeader(*Callee);
    return Result;
  }
  return Means == Meaning::Moving ? varying() : ofUnseenCall(Call, F);
}

Dependence Evaluator::ofInputs(const CallExpr &Call, const Frame &F) {
  Dependence Result = fixed();
  if (const Expr *Object = objectOf(Call))
    join(Result, of(Object, F));
  for (const Expr *Argument : argumentsOf(Call))
    join(Result, of(Argument, F));
  return Result;
}

Dependence ValueReader::of(const Body &B, const Expr *E, const Scope *Loop) {
  return Evaluator(*this).of(E, {B, Loop, nullptr, nullptr});
}

Dependence ValueReader::ofErrno(const Body &B, const Stmt *S,
                                const Scope *Loop) {
  const Scope *Within = B.scope(S);
  const CallExpr *Failed = nullptr;
  if (Within && Within->Is == Scope::Branch && Within->Condition)
    isComputedFrom(U, B, Within->Condition, [&](const Stmt *Part) {
      Failed = readsErrno(Part) ? nullptr : dyn_cast<CallExpr>(Part);
      return Failed != nullptr;
    });
  return Failed && B.has(Failed) ? Evaluator(*this).ofErrorCode(
                                       *Failed, {B, Loop, nullptr, nullptr})
                                 : unknown();
}

Dependence ValueReader::ofResult(const Body &B) {
  Dependence Result =
      Evaluator(*this).ofReturns({B, nullptr, nullptr, nullptr});
  // Each caller adds what it passes.
  Result.Parameters = Result.Holders = Result.Selectors = 0;
  return Result;
}

} // namespace clang::tidy::logtidy
