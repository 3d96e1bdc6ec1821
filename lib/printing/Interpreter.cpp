//===--- Interpreter.cpp - Runs a log on abstract values ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Interpreter.h"
#include "ast/Conditions.h"
#include "facts/Values.h"
#include "sites/Expansion.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/SiteFinder.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::logtidy {

void Interpreter::State::join(const State &Other) {
  if (!IsReached)
    *this = Other;
  if (!Other.IsReached)
    return;
  Under &= Other.Under;
  Tested = {Tested[0] && Other.Tested[0], Tested[1] && Other.Tested[1]};
  Locks = {std::min(Locks.first, Other.Locks.first),
           std::max(Locks.second, Other.Locks.second)};
  for (auto [Own, Theirs] : llvm::zip(Output, Other.Output))
    Own |= Theirs;
  for (auto [Own, Theirs] : llvm::zip(Cells, Other.Cells))
    Own.join(Theirs);
  if (Cells.size() < Other.Cells.size())
    llvm::append_range(Cells, llvm::drop_begin(Other.Cells, Cells.size()));
}

void Interpreter::object(const Twine &What) {
  if (Result.Doubt.empty() && Now.IsReached)
    Result.Doubt = (frame().Name + " " + What).str();
  if (StopsAtDoubt && Now.IsReached)
    Budget = 0;
}

void Interpreter::doubt(const Twine &What) {
  Result.IsPartial |= Now.IsReached;
  object(What);
}

void Interpreter::effect(const Twine &What) {
  if (Result.Effect.empty() && Now.IsReached)
    Result.Effect = (frame().Name + " " + What).str();
  object(What);
}

void Interpreter::markInputs(ParameterSet Inputs, bool LogInput::*Flag) {
  for (auto [Index, Input] : llvm::enumerate(Result.Inputs)) {
    if (Index < MaxParameters && ((Inputs >> Index) & 1U) != 0) {
      Input.IsRead = true;
      Input.*Flag = true;
    }
  }
}

ParameterSet Interpreter::inputsWhere(
    llvm::function_ref<bool(const LogInput &)> Holds) const {
  ParameterSet Found = 0;
  for (const auto [Index, Input] :
       llvm::enumerate(ArrayRef(Result.Inputs).take_front(MaxParameters)))
    Found |= static_cast<ParameterSet>(Holds(Input)) << Index;
  return Found;
}

static Endings endingOfSum(const CXXOperatorCallExpr &Sum) {
  const Endings Last = endingOf(Sum.getArg(1));
  return (Last & NoText) != 0 && Last != AnyEnding
             ? concatenate(endingOf(Sum.getArg(0)), Last)
             : Last;
}

Endings endingOf(const Expr *E) {
  E = stripped(E->IgnoreParenCasts());
  if (const StringLiteral *Literal = literalOf(E)) {
    const unsigned Length = Literal->getLength();
    if (Length == 0)
      return NoText;
    return Literal->getCodeUnit(Length - 1) == '\n' ? WholeLine : OpenLine;
  }
  if (const auto *Character = dyn_cast<CharacterLiteral>(E))
    return Character->getValue() == '\n' ? WholeLine : OpenLine;
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return endingOf(Choice->getTrueExpr()) | endingOf(Choice->getFalseExpr());
  const auto *Call = dyn_cast<CallExpr>(E);
  if (Call && nameOf(Call->getDirectCallee()) == "c_str" && objectOf(*Call))
    return endingOf(objectOf(*Call));
  const auto *Sum = dyn_cast<CXXOperatorCallExpr>(E);
  return Sum && Sum->getOperator() == OO_Plus && Sum->getNumArgs() == 2
             ? endingOfSum(*Sum)
             : AnyEnding;
}

/// A key holds all of a number or of a string object. It holds only the
/// characters, or the address, of anything else.
Value Interpreter::valueOfInput(QualType Type, unsigned Index,
                                Endings Ends) const {
  Value Input = Value::text(Ends);
  const bool IsWhole = Type->isArithmeticType() || Type->isEnumeralType() ||
                       (isText(Type) && Type->isRecordType());
  Input.IsOutside = !IsWhole && Index >= MaxParameters;
  if (!IsWhole && !Input.IsOutside)
    Input.Inputs = 1U << Index;
  return Input;
}

static bool differsByThread(const Unit &U, const Body &B, const Expr *E) {
  return E && isComputedFrom(U, B, E, [](const Stmt *S) {
           const auto *Name = dyn_cast<DeclRefExpr>(S);
           const auto *Var =
               Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
           return Var && Var->getTLSKind() != VarDecl::TLS_None;
         });
}

/// Whether \p E is one logger whoever logs: a global object, or what a function
/// gives that is asked for nothing in particular.
static bool isGlobalLogger(const Unit &U, const Body &B, const Expr *E,
                           Constants &Fixed) {
  if (differsByThread(U, B, E))
    return false;
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return !objectOf(*Call) && !isa<CXXOperatorCallExpr>(Call) &&
           llvm::all_of(Call->arguments(), literalOf);
  const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(E));
  const auto Replaces = [&](const Body &Other) {
    return llvm::any_of(Other.writes(Var), [&](const Write &W) {
      return W.Is == Write::Assign && W.Target.Leaf == Var;
    });
  };
  return Var && Var->hasGlobalStorage() &&
         (Fixed.contains(*Var) ||
          !(Var->getType()->isPointerType() ||
            classNameOf(Var->getType()).ends_with("_ptr"))) &&
         llvm::none_of(U.allBodies(), Replaces);
}

void Interpreter::addInput(const Body &B, const LogSite &Site, const Expr *E) {
  // What only converts or dereferences it is plumbing.
  while (true) {
    const Expr *Inner = E->IgnoreImplicit()->IgnoreParens();
    if (const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Inner);
        Arrow && Arrow->getOperator() == OO_Arrow)
      Inner = Arrow->getArg(0);
    else if (isa<CXXConstructExpr>(Inner) && isText(Inner->getType()))
      Inner = stripped(Inner);
    if (std::exchange(E, Inner) == Inner)
      break;
  }
  const auto *Argument =
      llvm::find_if(Site.Arguments, [&](const LogArgument &Candidate) {
        return stripped(Candidate.E) == stripped(E);
      });
  // A macro may expand its argument more than once.
  if (Argument == Site.Arguments.end())
    Argument = llvm::find_if(Site.Arguments, [&](const LogArgument &Candidate) {
      return !Candidate.Hidden && U.text(Candidate.E) == U.text(E);
    });
  const bool IsInMessage = Argument != Site.Arguments.end();
  const QualType Type = E->getType();
  if (isa<CXXDefaultArgExpr>(E) || Type->isFunctionType() ||
      Type->isPlaceholderType() || standardStream(U, E) ||
      isConstant(E, U.context()) || constantOf(E, U.context()) ||
      (!IsInMessage && isObject(Type) && isGlobalLogger(U, B, E, Shared.Fixed)))
    return;

  for (const Stmt *S : B.nodes(E))
    if (const auto *Literal = dyn_cast<StringLiteral>(S))
      evaluate(Literal);
  const Value Input = valueOfInput(Type, Result.Inputs.size(), endingOf(E));
  LogInput &Added = Result.Inputs.emplace_back();
  Added.E = E;
  Added.Site = &Site;
  Added.Use = IsInMessage ? Argument->Use : LogArgument::Value;
  Added.IsInMessage = IsInMessage;
  Added.IsText = isText(Type);
  Added.IsRead = Input.Inputs == 0;
  Added.IsLazy = B.scope(E) != B.scope(Site.First);
  Written[E] = Input;
}

SmallVector<const Expr *, 8> operandsOf(const LogUnit &U, const Body &B,
                                        const LogSite &Site) {
  if (Site.Macro)
    return SmallVector<const Expr *, 8>(
        Expansion(U, B, Site.Macro, Site.First).written());
  const StreamChain Chain = streamChainOf(Site.Sink);
  SmallVector<const Expr *, 8> Found;
  if (const auto *Call = dyn_cast<CallExpr>(Chain.Stream)) {
    if (const Expr *Object = objectOf(*Call))
      Found.push_back(Object);
    llvm::append_range(Found, argumentsOf(*Call));
  }
  llvm::append_range(Found, Chain.Operands);
  return Found;
}

void Interpreter::runSite(const Body &B, const LogSite &Site) {
  for (const Expr *E : operandsOf(U, B, Site))
    addInput(B, Site, E);

  const std::vector<LogSite> Inner =
      isLibraryLog(Site)
          ? std::vector{Site}
          : findLibraryLogs(
                U, B, {B.nodes(Site.First).begin(), B.nodes(Site.Last).end()});
  frame().Name = ("'" + Site.Name + "'").str();
  frame().LibraryLogs = Inner;
  frame().Within = &B;
  if (const Scope *Around = B.scope(Site.Sink); Around != B.scope(Site.First))
    FrontTest = Around->Condition;
  for (const Stmt *S = Site.First; S;
       S = S == Site.Last ? nullptr : B.next(S)) {
    if (isa<DeclStmt>(S) && !isLibraryLog(Site))
      effect("declares a variable, which a guard would hide");
    run(S);
  }
  frame().LibraryLogs = {};
  endLog();
}

void Interpreter::endLog() {
  const LevelOutcomes Printed = std::exchange(PrintsUnder, {}).value_or(0);
  if ((std::exchange(StopsUnder, 0) & ~Printed) != 0)
    object("may end the program, by a test of a level");
}

void Interpreter::runFunction(const Body &Function, bool ToEnd) {
  IsSummary = true;
  StopsAtDoubt = !ToEnd;
  // The last one stands for all that `...` takes.
  const unsigned Rest = Function.function()->getNumParams() + 1;
  Result.Inputs.resize(Rest + 1);
  VariadicTexts = Rest < MaxParameters ? 1U << Rest : 0;
  SmallVector<Operand, 8> Arguments;
  for (const ParmVarDecl *Parameter : Function.function()->parameters()) {
    const unsigned Index = Arguments.size() + 1;
    const QualType Type = Parameter->getType();
    Result.Inputs[Index].IsText = isText(Type);
    Value Input = valueOfInput(Type.getNonReferenceType(), Index,
                               Index < MaxParameters ? endingOfParameter(Index)
                                                     : AnyEnding);
    if (Type->isReferenceType() ? Type->getPointeeType()->isPointerType()
                                : isText(Type) && Type->isRecordType())
      Input = newCell(Input);
    if (Type->isReferenceType() && Input.Cell != 0)
      Borrowed.insert(Input.Cell);
    // The values that a format asks for are the caller's keys.
    if (isArgumentList(*Parameter))
      Input = newCell({});
    Arguments.push_back({nullptr, Input});
  }
  Value This;
  This.Inputs = 1;
  frame().Name = quoted(Function.function());
  const Value Returned = enter(Function, This, Arguments);
  const QualType Type = Function.function()->getReturnType();
  Value Content = Returned;
  if (isText(Type))
    Content = textOf(Returned);
  else if (!Type->getPointeeType().isNull() &&
           !isObject(Type.getNonReferenceType()))
    Content = load(Returned, Type->getPointeeType());
  Result.TestsLevel |= (Content.Origins & Value::FromLevel) != 0;
  const bool IsLevel =
      (Content.Origins & Value::FromLevel) != 0 || Content.Under != 0;
  // The caller takes a number for a level, which it may test, and prints a
  // text.
  if ((Content.Origins & Value::FromState) != 0 ||
      (isText(Type) ? IsLevel : (Content.Origins & Value::FromClock) != 0))
    object("gives a value that may change");
  if (isObject(Type.getNonReferenceType()) &&
      llvm::any_of(Function.returns(), [&](const ReturnStmt *Return) {
        return differsByThread(U, Function, Return->getRetValue());
      }))
    object("gives each thread an object of its own");
}

Printing Interpreter::finish() && {
  if (Now.Locks.second > 0)
    object("may keep a lock");
  endLog();
  if (Result.Doubt.empty())
    Result.Doubt = std::move(StateRead);
  // One part of the output must not be muted without the rest.
  for (UnseenCall &Call : Result.Unseen)
    Call.MayTestLevel = !Call.MayPrint || Outputs == 1;
  Result.IsInPieces = Outputs > 1 || !Result.Unseen.empty();
  Result.Returns = Now.IsReached;
  if (Now.IsReached)
    Result.Output = Now.Output;
  return std::move(Result);
}

Value Interpreter::onThisPath(Value Is) const {
  Is.Under |= Now.Under;
  return Is;
}

void Interpreter::assume(const Expr *Condition, const Value &Tested,
                         bool Holds) {
  if ((Tested.Origins & Value::FromLevel) == 0) {
    Now.Tested[Holds ? 1 : 0] |=
        !frame().Within ||
        llvm::any_of(
            valuesReadBy(*frame().Within, Condition),
            [](const Expr *Read) { return !Read->getType()->isPointerType(); });
    return;
  }
  Now.Under |= outcomeOf({Condition, frame().Serial}, Holds);
}

void Interpreter::noteLevel(std::optional<Level> Named) {
  Result.NamesLowLevel |= Now.IsReached && Named && Named <= Level::Debug;
}

LevelOutcomes Interpreter::outcomeOf(LevelTest Test, bool Holds) {
  if (!llvm::is_contained(LevelTests, Test))
    LevelTests.push_back(Test);
  const size_t Bit = (2 * (llvm::find(LevelTests, Test) - LevelTests.begin())) +
                     (Holds ? 1 : 0);
  if (Bit < std::numeric_limits<LevelOutcomes>::digits)
    return LevelOutcomes{1} << Bit;
  doubt("is too long to follow");
  return 0;
}

Value Interpreter::test(const Expr *Condition) {
  const size_t Live = frame().Live.size();
  const llvm::SaveAndRestore Testing(IsInFrontTest,
                                     IsInFrontTest || Condition == FrontTest);
  Value Tested = evaluate(Condition);
  if ((Tested.Under & ~Now.Under) != 0)
    Tested.Origins |= Value::FromLevel;
  destroyDownTo(Live);
  markInputs(Tested.Inputs, &LogInput::IsRead);
  if ((Tested.Origins & Value::FromLevel) != 0) {
    Result.TestsLevel = true;
    (IsInFrontTest ? Result.TestsLevelInFront : Result.TestsLevelWithin) = true;
  }
  if ((Tested.Origins & Value::FromState) != 0)
    object("tests " + quoted(Tested.Source) +
           ", and the guard would be spent even if it printed nothing");
  else if ((Tested.Origins & Value::FromClock) != 0)
    object("tests the time");
  return Tested;
}

void Interpreter::branch(const Expr *Condition,
                         llvm::function_ref<void(bool)> RunArm) {
  const Value Tested = test(Condition);
  if (Tested.Number) {
    RunArm(*Tested.Number != 0);
    return;
  }
  State Other = Now;
  // A level may send some of an arm's paths away, and so governs what follows.
  bool IsNarrowed = false;
  for (const bool Holds : {true, false}) {
    std::swap(Now, Other);
    assume(Condition, Tested, Holds);
    const LevelOutcomes AtStart = Now.Under;
    RunArm(Holds);
    IsNarrowed |= Now.IsReached && (Now.Under & ~AtStart) != 0;
  }
  Now.join(Other);
  if (IsNarrowed)
    Now.Under |= outcomeOf({Condition, ~frame().Serial}, true);
}

void Interpreter::destroyDownTo(size_t Count) {
  while (frame().Live.size() > Count)
    destroy(frame().Live.pop_back_val());
}

void Interpreter::declare(const VarDecl &Var, std::optional<Value> Initial) {
  const QualType Type = Var.getType();
  if (Var.hasAttr<CleanupAttr>())
    doubt("has a variable with a clean-up function");
  if (const VariableArrayType *Array = U.context().getAsVariableArrayType(Type))
    evaluate(Array->getSizeExpr());
  if (Type->getPointeeOrArrayElementType()->isVariablyModifiedType())
    doubt("has a type of variable size, which is not followed");
  if (Type->isArrayType() && Type.isDestructedType())
    doubt("has an array of objects, which is not followed");
  if (Initial && (Type->isReferenceType() || Type->isRecordType()))
    Variables[&Var] = *Initial;
  else
    Variables[&Var] = newCell(Initial.value_or(Value()));
}

void Interpreter::runBlock(const CompoundStmt &Block) {
  const size_t Live = frame().Live.size();
  for (const Stmt *S : Block.body())
    run(S);
  destroyDownTo(Live);
}

void Interpreter::runLoop(const Expr *Condition, const Stmt *LoopBody,
                          const Expr *Step, bool TestsFirst) {
  // What one pass stores, the next may read, and the third may print.
  constexpr unsigned Passes = 3;
  frame().Exits.push_back({/*IsLoop=*/true, frame().Live.size()});
  for (unsigned Pass = 0; Pass < Passes && Now.IsReached; ++Pass) {
    const State Before = Now;
    if (Condition && (TestsFirst || Pass > 0)) {
      const Value Tested = test(Condition);
      if (Tested.Number.value_or(0) == 0)
        frame().Exits.back().Broken.join(Now);
      if (Tested.Number == 0)
        break;
      assume(Condition, Tested, true);
    }
    run(LoopBody);
    Now.join(frame().Exits.back().Continued);
    run(Step);
    // A counter is known in the first pass only.
    if (TestsFirst || Pass > 0)
      Now.join(Before);
  }
  Now = frame().Exits.pop_back_val().Broken;
}

void Interpreter::runSwitch(const SwitchStmt &Switch) {
  run(Switch.getInit());
  run(Switch.getConditionVariableDeclStmt());
  if ((test(Switch.getCond()).Origins & Value::FromLevel) != 0)
    object(LevelChangesLine);
  const std::array<bool, 2> Tested = std::exchange(Now.Tested, {true, true});
  frame().Exits.push_back({/*IsLoop=*/false, frame().Live.size(), {}, {}, Now});
  Now.IsReached = false;
  run(Switch.getBody());
  const Exit Left = frame().Exits.pop_back_val();
  Now.join(Left.Broken);
  bool HasDefault = false;
  for (const SwitchCase *Case = Switch.getSwitchCaseList(); Case;
       Case = Case->getNextSwitchCase())
    HasDefault |= isa<DefaultStmt>(Case);
  if (!HasDefault)
    Now.join(Left.Entry);
  Now.Tested = Tested;
}

void Interpreter::runJump(const Stmt *S) {
  const auto *Return = dyn_cast<ReturnStmt>(S);
  const auto Target =
      llvm::find_if(llvm::reverse(frame().Exits), [&](const Exit &Next) {
        return Next.IsLoop || isa<BreakStmt>(S);
      });
  if (Return ? Frames.size() == 1 : Target == frame().Exits.rend()) {
    effect("may jump");
  } else if (!Return) {
    const SmallVector<Object, 2> Live = frame().Live;
    destroyDownTo(Target->Live);
    frame().Live = Live;
    (isa<BreakStmt>(S) ? Target->Broken : Target->Continued).join(Now);
  } else {
    const SmallVector<Object, 2> Live = frame().Live;
    const Value Given = onThisPath(
        Return->getRetValue() ? evaluate(Return->getRetValue()) : Value());
    if (!frame().Yield)
      frame().Yield = Given;
    frame().Yield->join(Given);
    // The caller destroys the object that is returned.
    llvm::erase_if(frame().Live, [&](const Object &Next) {
      return Next.Where.Cell == Given.Cell && Return->getRetValue() &&
             Return->getRetValue()->isPRValue();
    });
    destroyDownTo(0);
    frame().Live = Live;
    frame().Returned.join(Now);
  }
  Now.IsReached = false;
}

/// Whether a jump from outside can lead into \p S.
static bool holdsLabel(const Stmt *S) {
  return isa<LabelStmt, SwitchCase>(S) ||
         (!isa<Expr, SwitchStmt>(S) &&
          llvm::any_of(S->children(), [](const Stmt *Child) {
            return Child && holdsLabel(Child);
          }));
}

void Interpreter::runDeclaration(const DeclStmt &Declaration) {
  for (const Decl *D : Declaration.decls()) {
    const auto *Var = dyn_cast<VarDecl>(D);
    if (Var && Var->isStaticLocal() && Var->hasInit() &&
        !Var->hasConstantInitialization() &&
        InitializedStatics.insert(Var).second) {
      Result.SetsUp = true;
      Result.SetsUpEachThread |= Var->getTLSKind() != VarDecl::TLS_None;
      Result.SetsUpWithin |= !IsInFrontTest;
    }
    if (!Var || !Var->hasLocalStorage())
      continue;
    declare(*Var, Var->hasInit() ? std::optional(evaluate(Var->getInit()))
                                 : std::nullopt);
    const Value Where = Variables[Var];
    if (const CXXRecordDecl *Class = Var->getType()->getAsCXXRecordDecl();
        Class && llvm::none_of(frame().Live, [&](const Object &Next) {
          return Next.Where.Cell == Where.Cell;
        }))
      frame().Live.push_back({Where, Class});
  }
}

void Interpreter::run(const Stmt *S) {
  if (!S || isa<NullStmt>(S) || Budget == 0)
    return;
  if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    for (const Exit &Around : frame().Exits)
      Now.join(Around.Entry);
    run(Case->getSubStmt());
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(S)) {
    run(Attributed->getSubStmt());
  } else if (const auto *Block = dyn_cast<CompoundStmt>(S);
             Block && !runLibraryLog(S)) {
    runBlock(*Block);
  } else if (isa<LabelStmt>(S) || isa<GotoStmt>(S)) {
    Now.IsReached = true;
    doubt("uses 'goto'");
  } else if (!Block && !Now.IsReached && holdsLabel(S)) {
    Now.IsReached = true;
    doubt("may jump into a statement");
  } else if (Block || !Now.IsReached || runLibraryLog(S)) {
    return;
  } else if (const auto *E = dyn_cast<Expr>(S)) {
    const size_t Live = frame().Live.size();
    evaluate(E);
    destroyDownTo(Live);
  } else if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    runDeclaration(*Declaration);
  } else if (const auto *If = dyn_cast<IfStmt>(S); If && If->getCond()) {
    const size_t Live = frame().Live.size();
    run(If->getInit());
    run(If->getConditionVariableDeclStmt());
    branch(If->getCond(),
           [&](bool Holds) { run(Holds ? If->getThen() : If->getElse()); });
    destroyDownTo(Live);
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    runLoop(Do->getCond(), Do->getBody(), nullptr, /*TestsFirst=*/false);
  } else if (const auto *While = dyn_cast<WhileStmt>(S);
             While && !While->getConditionVariable()) {
    runLoop(While->getCond(), While->getBody(), nullptr, /*TestsFirst=*/true);
  } else if (const auto *For = dyn_cast<ForStmt>(S);
             For && !For->getConditionVariable()) {
    const size_t Live = frame().Live.size();
    run(For->getInit());
    runLoop(For->getCond(), For->getBody(), For->getInc(), /*TestsFirst=*/true);
    destroyDownTo(Live);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    runSwitch(*Switch);
  } else if (isa<ReturnStmt, BreakStmt, ContinueStmt>(S)) {
    runJump(S);
  } else {
    doubt("does something that is neither formatting nor writing");
  }
}

} // namespace clang::tidy::logtidy
