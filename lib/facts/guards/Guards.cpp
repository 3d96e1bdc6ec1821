//===--- Guards.cpp - What limits a statement -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/guards/Guards.h"
#include "facts/Values.h"
#include "loggers/Conventions.h"
#include "sites/LogCalls.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

namespace clang::tidy::logtidy {
namespace {

/// What one test achieves. These are bits.
enum Achievement : uint8_t {
  Limits = 1U << 0U,
  /// A switch limits too, so that `First || Verbose` does.
  Switches = (1U << 1U) | Limits,
  FixesThread = 1U << 2U,
  FixesBlock = 1U << 3U,
  /// It limits what one branch behind it holds, and perhaps no more.
  LimitsInPart = 1U << 4U
};

} // namespace

bool isDeviceCode(const FunctionDecl *Function) {
  const auto *Device = Function ? Function->getAttr<CUDADeviceAttr>() : nullptr;
  return Function && (Function->hasAttr<CUDAGlobalAttr>() ||
                      (Device && !Device->isImplicit()));
}

/// The name that \p S reads or calls, or the variable that it gets from the
/// environment.
static StringRef mentionedName(const Stmt *S) {
  if (const auto *Call = dyn_cast<CallExpr>(S);
      Call && Call->getNumArgs() > 0 &&
      (nameOf(Call->getDirectCallee()).ends_with("getenv") ||
       Words(nameOf(Call->getDirectCallee())).contains("env")))
    if (const auto *Name = dyn_cast<StringLiteral>(stripped(Call->getArg(0)));
        Name && Name->isOrdinary())
      return Name->getString();
  return isa<DeclRefExpr, MemberExpr>(S) ? nameOf(referencedDecl(cast<Expr>(S)))
                                         : "";
}

/// Whether \p T tests the truth of a global that starts as true.
static bool isOnByDefault(const Test &T) {
  const auto *Global = dyn_cast_or_null<VarDecl>(referencedDecl(T.Left));
  const Expr *Start =
      Global && Global->isFileVarDecl() ? Global->getAnyInitializer() : nullptr;
  return Start && !T.Right &&
         constantOf(Start, Global->getASTContext()).value_or(0) != 0;
}

/// Whether \p S names a function that fills a text, as `prettyPrint(&Text)`
/// does.
static bool namesTextWriter(const Stmt *S) {
  const auto *Function = dyn_cast_or_null<FunctionDecl>(
      isa<Expr>(S) ? referencedDecl(cast<Expr>(S)) : nullptr);
  return Function &&
         llvm::any_of(Function->parameters(), [](const ParmVarDecl *Parameter) {
           const QualType Target = Parameter->getType()->getPointeeType();
           return !Target.isNull() && !Target.isConstQualified() &&
                  isText(Target);
         });
}

static bool isSwitch(const LogUnit &U, const Body &B, const Test &T) {
  // A log macro's own level test is no reason to leave its message alone.
  for (const MacroUse &Use :
       macrosAround(T.Whole->getExprLoc(), U.sources(), U.language())) {
    const Words Name(Use.Name);
    if (Name.contains("is") || Name.back() == "enabled")
      return names().Switch.occursIn(Name);
    if (levelInName(Name) || (T.Right && names().Logging.occursIn(Name)))
      return false;
  }
  return isComputedFrom(U, B, T.Whole, [&](const Stmt *S) {
    const Words Name(mentionedName(S));
    if (!names().Switch.occursIn(Name) || Name.back() == "printf" ||
        names().Quiet.occursIn(Name) || namesTextWriter(S))
      return false;
    // The branch for a switch that is off is the ordinary one.
    const bool IsOff = T.Operator == BO_EQ &&
                       (!T.Right || constantOf(T.Right, B.context()) == 0);
    return T.Left != S || !(IsOff || isOnByDefault(T));
  });
}

static bool isRemainder(const Stmt *S) {
  const auto *Binary = dyn_cast<BinaryOperator>(S);
  return Binary &&
         (Binary->getOpcode() == BO_Rem || Binary->getOpcode() == BO_And);
}

/// The indices that a test such as `blockIdx.x * blockDim.x + threadIdx.x == 0`
/// lets only one value of through.
static unsigned fixedIndices(const LogUnit &U, const Body &B, const Test &T) {
  const bool Narrows =
      T.Operator == BO_EQ ||
      (T.Operator == BO_LT && T.Right && constantOf(T.Right, B.context()) == 1);
  // The counter of a grid-stride loop is the thread's index only at first.
  const Expr *Value = T.Left;
  if (const ValueDecl *Counter = referencedDecl(Value);
      Counter && !B.writes(Counter).empty() &&
      B.writes(Counter).front().Is == Write::Initialize)
    Value = B.writes(Counter).front().Value;
  const auto Mentions = [&](StringRef Index) {
    return isComputedFrom(U, B, Value, [&](const Stmt *S) {
      return isa<Expr>(S) && cudaVariableIn(cast<Expr>(S)) == Index;
    });
  };
  const auto LosesBits = [](const Stmt *S) {
    const auto *Binary = dyn_cast<BinaryOperator>(S);
    return isRemainder(S) || (Binary && (Binary->getOpcode() == BO_Div ||
                                         Binary->getOpcode() == BO_Shr));
  };
  const auto *Call = dyn_cast<CallExpr>(T.Left);
  if (Call && Call->getNumArgs() == 0 && !T.Right && T.Operator == BO_NE)
    return Mentions("threadIdx") && Mentions("blockIdx")
               ? FixesThread | FixesBlock
               : 0;
  if (!Narrows || isa<ArraySubscriptExpr>(T.Left) ||
      isComputedFrom(U, B, Value, LosesBits))
    return 0;
  return (Mentions("threadIdx") ? FixesThread : 0) |
         (Mentions("blockIdx") ? FixesBlock : 0);
}

/// `Step % 100 == 0`, as opposed to `Width % 64 == 0`, `X.size(1) % 64 == 0` or
/// `Flags & Fast`.
static bool isPeriodic(const LogUnit &U, const Body &B, const Test &T) {
  const auto *Remainder = dyn_cast<BinaryOperator>(T.Left);
  if (T.Operator != BO_EQ || !Remainder || !isRemainder(Remainder))
    return false;
  const bool MeasuresTensor =
      isComputedFrom(U, B, Remainder->getLHS(), [](const Stmt *S) {
        return isa<Expr>(S) &&
               names().Tensor.occursIn(classNameOf(cast<Expr>(S)->getType()));
      });
  return llvm::any_of(
      valuesReadBy(B, Remainder->getLHS()), [&](const Expr *Read) {
        const ValueDecl &Value = *referencedDecl(Read);
        if (llvm::any_of(B.writes(&Value).take_front(8),
                         [](const Write &W) { return W.Is == Write::Count; }))
          return true;
        return Remainder->getOpcode() == BO_Rem &&
               !holdsShapeOrSettings(Value) && !MeasuresTensor;
      });
}

/// `Layer == 0`, where the counting is done elsewhere.
static bool isFirstPass(const Body &B, const Test &T) {
  const Words Name(nameOf(referencedDecl(T.Left)));
  if (T.Operator != BO_EQ || !T.Left->getType()->isIntegerType() ||
      (T.Right && constantOf(T.Right, B.context()).value_or(2) > 1))
    return false;
  const NameVocabulary &Names = names();
  return Names.Pass.contains(Name.back()) ||
         (Names.Pass.occursIn(Name) &&
          (Names.Identity.contains(Name.back()) || Name.back() == "count"));
}

static bool readsClock(const LogUnit &U, const Body &B, const Test &T) {
  return isComputedFrom(U, B, T.Whole, [](const Stmt *S) {
    const auto *Call = dyn_cast<CallExpr>(S);
    return Call && !Call->getType()->isBooleanType() &&
           names().Clock.occursIn(nameOf(Call->getDirectCallee()));
  });
}

/// Whether \p T asks a function that keeps count whether to log.
static bool asksBudget(const LogUnit &U, const Test &T) {
  const auto *Call = dyn_cast<CallExpr>(T.Left);
  if (!Call || T.Right || !Call->getDirectCallee())
    return false;
  const Expr *Object = objectOf(*Call);
  const StringRef Class = Object ? classNameOf(Object->getType()) : "";
  const std::string Text =
      (Class + " " + nameOf(Call->getDirectCallee())).str();
  const Words Name(Text);
  if (names().Budget.occursIn(Name) || names().LoggedFlag.occursIn(Name) ||
      Name.contains("limiter") ||
      (limitInName(Text) != Limit::None && !Name.contains("limit")))
    return true;
  const Body *Callee = U.bodyOf(Call->getDirectCallee());
  constexpr size_t MaxNodes = 160;
  if (!Callee || Callee->nodes().size() > MaxNodes || T.Operator != BO_NE)
    return false;
  return llvm::any_of(Callee->allWrites(), [](const auto &Entry) {
    return llvm::any_of(Entry.second, [](const Write &W) {
      const auto *Change = dyn_cast<CallExpr>(W.At);
      const bool Remembers = W.Is == Write::Count || W.Is == Write::Assign ||
                             (Change && names().TestAndSet.occursIn(
                                            nameOf(Change->getDirectCallee())));
      return Remembers && (!W.Target.Root || W.Target.Root->hasGlobalStorage());
    });
  });
}

/// Whether a literal lets every pass into \p Within, as in `!Warned || true`. A
/// constant from a macro is a setting of the build.
static bool isForced(const Body &B, const Scope &Within) {
  bool HasLiteral = false;
  judgeTests(B, Within.Condition, Within.Holds, [&](const Test &T) {
    const SourceLocation Loc = T.Left->getExprLoc();
    const SourceManager &SM = B.context().getSourceManager();
    HasLiteral |=
        !T.Right && isa<IntegerLiteral, CXXBoolLiteralExpr>(T.Left) &&
        (Loc.isFileID() || SM.isInSystemMacro(Loc)) &&
        (constantOf(T.Left, B.context()) != 0) == (T.Operator == BO_NE);
    return 0U;
  });
  return HasLiteral;
}

unsigned GuardFinder::judge(const Body &B, const Scope &Within, const Test &T,
                            Guard &Result) {
  const bool OnDevice = U.language().CUDA && isDeviceCode(B.function());
  if (const unsigned Fixed = OnDevice ? fixedIndices(U, B, T) : 0)
    return Fixed;
  if (const std::optional<Flag> Found = Flags.find(B, Within, T)) {
    const auto *Var = dyn_cast<VarDecl>(Found->Variable);
    if (Found->IsOneShot || Found->Is != Flag::Works)
      Result.Once = {Within.Owner, &B, *Found, Var && Var->hasGlobalStorage()};
    // Each thread has locals of its own.
    const bool PerThread = OnDevice && Var && Var->hasLocalStorage() &&
                           !Var->getType()->isPointerType();
    if (Found->Is != Flag::Works || PerThread)
      return 0;
    if (Found->OnlyIn && Result.Kind == GuardKind::None)
      Result.OnlyIn = Found->OnlyIn;
    return Found->OnlyIn ? LimitsInPart : Limits | LimitsInPart;
  }
  if (isSwitch(U, B, T))
    return Switches;
  if (OnDevice)
    return 0;
  return isPeriodic(U, B, T) || isFirstPass(B, T) || readsClock(U, B, T) ||
                 asksBudget(U, T)
             ? Limits
             : 0;
}

/// The guard of a lambda that is handed straight to `call_once`, or is run by a
/// static initialiser.
Guard GuardFinder::ofLambda(const Body &B) {
  if (!B.lambda())
    return {};
  const Body &Outer = *B.enclosing();
  const Stmt *User = Outer.writtenParent(B.lambda());
  while (isa_and_nonnull<CXXConstructExpr>(User))
    User = Outer.writtenParent(User);
  const auto *Call = dyn_cast_or_null<CallExpr>(User);
  if (!Call)
    return {};
  if (limitInName(nameOf(Call->getDirectCallee())) == Limit::Once) {
    const Place State = placeOf(Call->getArg(0));
    Flag Token{isa_and_nonnull<VarDecl>(State.Leaf) ? State.Leaf : nullptr,
               Flag::Works, true};
    if (State.isLocal() && Outer.declaration(State.Root) &&
        Outer.loop(Outer.declaration(State.Root)) == Outer.loop(Call) &&
        classNameOf(State.Root->getType()) == "once_flag")
      Token.Is = Flag::ResetEachPass;
    return {Token.Is == Flag::Works ? GuardKind::Limiter : GuardKind::None,
            OnceGuard{Call, &Outer, Token,
                      State.Root && State.Root == State.Leaf &&
                          State.Root->hasGlobalStorage()}};
  }
  const Scope *Within = Outer.scope(Call);
  const bool IsCalled =
      objectOf(*Call) && Outer.contains(objectOf(*Call), B.lambda());
  return IsCalled && Within && Within->Is == Scope::StaticInitializer
             ? ofScope(Outer, Within)
             : Guard();
}

Guard GuardFinder::ofScope(const Body &B, const Scope *Within) {
  if (!Within)
    return ofLambda(B);
  if (const auto Found = Known.find(Within); Found != Known.end())
    return Found->second;

  Guard Result = ofScope(B, Within->Parent);

  const Stmt *const OuterOnce = Result.Once ? Result.Once->Owner : nullptr;
  unsigned Achieved = 0;
  const SourceLocation Start = Within->Owner->getBeginLoc();
  const Limit Promised = limitAround(Start, U.sources(), U.language());
  const bool IsOurs = llvm::any_of(
      macrosAround(Start, U.sources(), U.language()),
      [](const MacroUse &Use) { return isRuntimeGuard(Use.Name); });
  if (Within->Is == Scope::StaticInitializer) {
    Achieved = Limits;
    Result.Once = {Within->Owner, &B, {}, true};
  } else if ((Within->Is == Scope::Branch || Within->Is == Scope::AfterExit) &&
             Within->Condition && !IsOurs) {
    Achieved =
        judgeTests(B, Within->Condition, Within->Holds,
                   [&](const Test &T) { return judge(B, *Within, T, Result); });
    if (Result.Once && Result.Once->Owner == Within->Owner &&
        (Achieved & LimitsInPart) == 0 &&
        Result.Once->State.Is == Flag::Works && isForced(B, *Within))
      Result.Once->State.Is = Flag::Overruled;
  }
  // A state machine whose cases move it on.
  if (Within->Is == Scope::Switch && !IsOurs) {
    const Expr *State = stripped(Within->Condition);
    const std::optional<Flag> Found =
        Flags.find(B, *Within, {Within->Condition, State, BO_EQ, State});
    Achieved = Found && Found->Is == Flag::Works &&
                       !B.writes(Found->Variable, Within->Region).empty()
                   ? Limits
                   : 0;
  }
  const bool FoundOnce = Result.Once && Result.Once->Owner != OuterOnce;
  if (Promised != Limit::None && !FoundOnce &&
      (!Result.Once || Result.Once->State.Is == Flag::Works) &&
      Within->Is != Scope::AfterExit) {
    Achieved |= Limits;
    if (IsOurs)
      Result.Once = {Within->Owner, &B, {}, Promised == Limit::Once};
  }

  Result.FixedIndices |= Achieved & (FixesThread | FixesBlock);
  const GuardKind Before = Result.Kind;
  if ((Achieved & Switches) == Switches)
    Result.Kind = GuardKind::Switch;
  else if (!limits(Before) &&
           ((Achieved & Limits) != 0 ||
            Result.FixedIndices == (FixesThread | FixesBlock)))
    Result.Kind = GuardKind::Limiter;
  else if (Before == GuardKind::None && (Achieved & LimitsInPart) != 0)
    Result.Kind = GuardKind::Possible;
  if (Result.Kind != Before)
    Result.Owner = Within->Owner;
  return Known[Within] = Result;
}

Guard GuardFinder::of(const Body &B, const Stmt *S) {
  Guard Result = ofScope(B, B.scope(S));
  if (Result.Kind == GuardKind::Possible && Result.OnlyIn &&
      B.contains(Result.OnlyIn->Region, S))
    Result.Kind = GuardKind::Limiter;
  return Result;
}

Guard GuardFinder::of(const Body &B, const LogSite &Site) {
  // What a library's macro does is in the catalogue.
  Guard Result =
      Site.Form && !Site.Condition ? of(B, Site.First) : of(B, Site.Sink);
  const bool IsBroken = Result.Once && Result.Once->State.Is != Flag::Works;
  if (Site.Limited == Limit::None ||
      (IsBroken && B.contains(Site.First, Result.Once->Owner)))
    return Result;
  if (!limits(Result.Kind)) {
    Result.Kind = GuardKind::Limiter;
    Result.Owner = Site.First;
  }
  if (Site.Form && Site.Limited == Limit::Once) {
    auto Arguments = macroArguments(Site.Macro, U.sources(), U.language());
    // The count is the last argument before the message.
    if (Site.Form->MessageArgument.value_or(~0U) < Arguments.size())
      Arguments.truncate(*Site.Form->MessageArgument);
    // `LOG_FIRST_N(WARNING, 10)` is a budget, and hides nothing in particular.
    if (!Words(Site.Name).contains("n") ||
        (!Arguments.empty() && U.text(Arguments.back()) == "1"))
      Result.Once = {Site.First, &B, {}, true};
  }
  return Result;
}

} // namespace clang::tidy::logtidy
