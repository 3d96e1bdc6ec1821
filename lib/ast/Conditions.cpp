//===--- Conditions.cpp - Conditions, taken apart -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Conditions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// How many nodes of one condition are looked at.
static constexpr size_t MaxNodes = 128;

/// Strips negations, branch hints and comparisons with `true` or `false`.
static const Expr *withoutNegations(const Body &B, const Expr *E, bool &Holds) {
  while (true) {
    E = stripped(E);
    const auto *Call = dyn_cast<CallExpr>(E);
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    const ValueDecl *Named =
        isa<DeclRefExpr>(E) && E->getType()->isBooleanType() ? referencedDecl(E)
                                                             : nullptr;
    if (const auto *Not = dyn_cast<UnaryOperator>(E);
        Not && Not->getOpcode() == UO_LNot) {
      E = Not->getSubExpr();
      Holds = !Holds;
    } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E);
               Cast && Cast->getType()->isBooleanType()) {
      E = Cast->getSubExpr();
    } else if (Call && nameOf(Call->getDirectCallee()) == "__builtin_expect") {
      E = Call->getArg(0);
    } else if (Binary && Binary->isEqualityOp() &&
               stripped(Binary->getLHS())->getType()->isBooleanType() &&
               constantOf(Binary->getRHS(), B.context())) {
      Holds = Holds == ((Binary->getOpcode() == BO_EQ) ==
                        (constantOf(Binary->getRHS(), B.context()) != 0));
      E = Binary->getLHS();
    } else if (const Expr *Value = Named ? B.onlyValue(Named) : nullptr;
               Value && B.precedes(Value, E) && !B.contains(Value, E) &&
               !constantOf(Value, B.context())) {
      E = Value;
    } else {
      return E;
    }
  }
}

static Test testOf(const Body &B, const Expr *E, bool Holds) {
  Test Result{E, E, BO_NE, nullptr};
  if (const auto *Binary = dyn_cast<BinaryOperator>(E);
      Binary && (Binary->isRelationalOp() || Binary->isEqualityOp()))
    Result = {E, Binary->getLHS(), Binary->getOpcode(), Binary->getRHS()};
  else if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(E);
           Rewritten && Rewritten->getOperator() != BO_Cmp)
    Result = {E, Rewritten->getLHS(), Rewritten->getOperator(),
              Rewritten->getRHS()};
  else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(E);
           Call && Call->isComparisonOp() &&
           Call->getOperator() != OO_Spaceship)
    Result = {E, Call->getArg(0),
              BinaryOperator::getOverloadedOpcode(Call->getOperator()),
              Call->getArg(1)};
  if (!Holds)
    Result.Operator = BinaryOperator::negateComparisonOp(Result.Operator);
  if (Result.Right && B.nodes(Result.Left).size() < MaxNodes &&
      constantOf(Result.Left, B.context())) {
    std::swap(Result.Left, Result.Right);
    Result.Operator = BinaryOperator::reverseComparisonOp(Result.Operator);
  }
  Result.Left = stripped(Result.Left);
  return Result;
}

/// With \p SureOnly, alternatives are passed over.
static unsigned judge(const Body &B, const Expr *E, bool Holds, bool SureOnly,
                      unsigned &Budget,
                      llvm::function_ref<unsigned(const Test &)> Judge) {
  if (Budget == 0)
    return 0;
  --Budget;
  E = withoutNegations(B, E, Holds);
  const auto *Logic = dyn_cast<BinaryOperator>(E);
  if (!Logic || !Logic->isLogicalOp())
    return Judge(testOf(B, E, Holds));
  const bool BothHold = (Logic->getOpcode() == BO_LAnd) == Holds;
  if (!BothHold && SureOnly)
    return 0;
  const unsigned Right =
      judge(B, Logic->getRHS(), Holds, SureOnly, Budget, Judge);
  const unsigned Left =
      judge(B, Logic->getLHS(), Holds, SureOnly, Budget, Judge);
  return BothHold ? Left | Right : Left & Right;
}

static constexpr unsigned MaxTests = 32;

unsigned judgeTests(const Body &B, const Expr *Condition, bool Holds,
                    llvm::function_ref<unsigned(const Test &)> Judge) {
  unsigned Budget = MaxTests;
  return judge(B, Condition, Holds, /*SureOnly=*/false, Budget, Judge);
}

void forEachSureTest(const Body &B, const Expr *Condition, bool Holds,
                     llvm::function_ref<void(const Test &)> Visit) {
  unsigned Budget = MaxTests;
  judge(B, Condition, Holds, /*SureOnly=*/true, Budget, [&](const Test &T) {
    Visit(T);
    return 0U;
  });
}

bool isComputedFrom(const Unit &U, const Body &B, const Expr *E,
                    llvm::function_ref<bool(const Stmt *)> Matches) {
  constexpr size_t MaxSources = 12;
  SmallVector<std::pair<const Body *, const Expr *>, MaxSources> Sources = {
      {&B, E}};
  for (size_t Next = 0; Next < std::min(Sources.size(), MaxSources); ++Next) {
    const auto [Within, Source] = Sources[Next];
    for (const Stmt *S : Within->nodes(Source).take_front(MaxNodes)) {
      if (Matches(S))
        return true;
      if (const auto *Reference = dyn_cast<DeclRefExpr>(S)) {
        if (const Expr *Value = Within->onlyValue(Reference->getDecl()))
          Sources.emplace_back(Within, Value);
      } else if (const auto *Call = dyn_cast<CallExpr>(S)) {
        const Body *Callee = U.bodyOf(Call->getDirectCallee());
        if (Callee && Callee->returns().size() == 1 &&
            Callee->returns().front()->getRetValue())
          Sources.emplace_back(Callee,
                               Callee->returns().front()->getRetValue());
      }
    }
  }
  return false;
}

SmallVector<const Expr *, 4> valuesReadBy(const Body &B, const Expr *E) {
  SmallVector<const Expr *, 4> Values;
  for (const Stmt *S : B.nodes(E).take_front(MaxNodes)) {
    if (!isa<DeclRefExpr, MemberExpr>(S) ||
        !isa<VarDecl, FieldDecl>(referencedDecl(cast<Expr>(S))))
      continue;
    const auto *Outer = dyn_cast_or_null<MemberExpr>(B.writtenParent(S));
    if (!Outer || !isa<FieldDecl>(Outer->getMemberDecl()))
      Values.push_back(cast<Expr>(S));
  }
  return Values;
}

/// The length of an array, a `std::array` or a braced list.
static std::optional<int64_t> fixedLength(const Expr *Range,
                                          const ASTContext &Context) {
  Range = Range->IgnoreImplicit();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(Range))
    Range = List->getSubExpr();
  if (const ConstantArrayType *Array =
          Context.getAsConstantArrayType(Range->getType()))
    return Array->getSize().getSExtValue();
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Range->getType()->getAsCXXRecordDecl());
  if (Class && Class->isInStdNamespace() && nameOf(Class) == "array")
    return Class->getTemplateArgs()[1].getAsIntegral().getExtValue();
  return std::nullopt;
}

static std::optional<int64_t> passesOf(const Body &B, const Scope &Loop) {
  if (const auto *Range = dyn_cast<CXXForRangeStmt>(Loop.Owner))
    return Range->getRangeInit()
               ? fixedLength(Range->getRangeInit(), B.context())
               : std::nullopt;
  if (!Loop.Condition)
    return std::nullopt;
  std::optional<int64_t> Passes;
  forEachSureTest(B, Loop.Condition, true, [&](const Test &T) {
    const ValueDecl *Counter = referencedDecl(T.Left);
    const std::optional<int64_t> Bound =
        T.Right ? constantOf(T.Right, B.context()) : std::nullopt;
    if (!Counter || !Bound || T.Operator == BO_EQ)
      return;
    // The counter starts at the last value that it is given before the test.
    const ArrayRef<Write> Writes = B.writes(Counter);
    const auto *Later = llvm::partition_point(Writes, [&](const Write &W) {
      return B.precedes(W.At, Loop.Condition);
    });
    if (Later == Writes.begin() || Later == Writes.end() ||
        Later->Is != Write::Count || !std::prev(Later)->Value)
      return;
    // A `while` loop may count on only some of its passes.
    if (!isa<ForStmt>(Loop.Owner) &&
        (!B.scope(Later->At) || B.scope(Later->At)->Owner != Loop.Owner))
      return;
    if (const std::optional<int64_t> Start =
            constantOf(std::prev(Later)->Value, B.context()))
      Passes = static_cast<int64_t>(std::min<uint64_t>(
                   static_cast<uint64_t>(std::max(*Start, *Bound)) -
                       static_cast<uint64_t>(std::min(*Start, *Bound)),
                   INT32_MAX)) +
               (T.Operator == BO_LE || T.Operator == BO_GE ? 1 : 0);
  });
  return Passes;
}

/// Whether \p Loop is a macro's way to put a test before a chain of `<<` that
/// the user completes, as in Boost.Log. It makes one pass at most.
static bool opensStream(const Scope &Loop) {
  const auto *For = dyn_cast<ForStmt>(Loop.Owner);
  const auto *Chain = For ? dyn_cast<Expr>(For->getBody()) : nullptr;
  const auto *Shift =
      Chain ? dyn_cast<CXXOperatorCallExpr>(Chain->IgnoreImplicit()) : nullptr;
  return Shift && Shift->getOperator() == OO_LessLess && !For->getInc() &&
         For->getForLoc().isMacroID() && Chain->getBeginLoc().isMacroID();
}

bool isShortLoop(const Body &B, const Scope &Loop) {
  constexpr int64_t MaxPasses = 4;
  const std::optional<int64_t> Passes = passesOf(B, Loop);
  const auto ParsesOptions = [](const Stmt *S) {
    return isa<DeclRefExpr>(S) &&
           names().OptionParsing.contains(
               nameOf(referencedDecl(cast<Expr>(S))).split('_').first);
  };
  const auto CallsParser = [&](const Stmt *S) {
    return isa<CallExpr>(S) &&
           ParsesOptions(cast<CallExpr>(S)->getCallee()->IgnoreImpCasts());
  };
  return (Passes && *Passes <= MaxPasses) || opensStream(Loop) ||
         llvm::any_of(B.nodes(Loop.Owner).take_front(MaxNodes), CallsParser) ||
         (Loop.Condition &&
          llvm::any_of(B.nodes(Loop.Condition).take_front(MaxNodes),
                       ParsesOptions));
}

bool coversEnumeration(const EnumDecl &Enum,
                       llvm::function_ref<bool(int64_t)> Handles) {
  const auto All = llvm::to_vector(Enum.enumerators());
  // An enumeration without enumerators, such as `std::byte`, is a number.
  return !All.empty() && llvm::all_of(All, [&](const EnumConstantDecl *D) {
    const std::optional<int64_t> Value = D->getInitVal().tryExtValue();
    return Value && (Handles(*Value) || Value == INT32_MIN ||
                     Value == INT32_MAX || names().Unset.occursIn(nameOf(D)) ||
                     (D == All.back() && All.size() > 2 &&
                      names().EnumeratorCount.occursIn(nameOf(D))));
  });
}

} // namespace clang::tidy::logtidy
