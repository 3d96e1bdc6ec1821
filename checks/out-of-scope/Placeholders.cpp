//===--- Placeholders.cpp - How a log presents a placeholder --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/Placeholders.h"
#include "ast/Conditions.h"
#include "out-of-scope/WrittenCode.h"
#include "vocabulary/Vocabulary.h"

namespace clang::tidy::logtidy {

/// Only the words around the value describe it.
static void describeWording(const LogSite &Site, const Expr *Use,
                            ScopeFacts &F) {
  const ValueDecl &Var = *referencedDecl(Use);
  const size_t Index =
      llvm::find_if(Site.Arguments,
                    [&](const LogArgument &Argument) {
                      return Argument.E->getSourceRange().fullyContains(
                          Use->getSourceRange());
                    }) -
      Site.Arguments.begin();
  SmallVector<StringRef> Pieces;
  StringRef(Site.Text).split(Pieces, "{}");
  const bool IsPlaced = Pieces.size() == Site.Arguments.size() + 1 &&
                        Index < Site.Arguments.size();
  const StringRef Label = IsPlaced ? Pieces[Index] : "";
  const Words Around((IsPlaced
                          ? Label + " " + Pieces[Index + 1].split(',').first
                          : Twine(Site.Text))
                         .concat(" " + Var.getName())
                         .str());
  const Words Before(Label);
  F.IsLabelled =
      Label.rtrim(" '\"").ends_with(":") || Label.rtrim(" '\"").ends_with("=");
  if (isText(Var.getType()))
    F.IsLabelled |= Label.ends_with("'") ||
                    (Label.ends_with(" ") &&
                     (Words(Var.getName()).contains(Before.back()) ||
                      names().Identity.contains(Before.back()) ||
                      names().Shape.contains(Before.back())));
  F.HasLegend = phrases().Legend.occursIn(Site.Text);
  F.SaysTally = phrases().Tally.occursIn(Around);
  F.SaysMeasurement = phrases().Measurement.occursIn(Around) ||
                      Words(Site.Text).contains("measured");
}

/// Whether \p Definition is `Total = Total + ...` or `Total += ...`.
static bool addsTo(const ValueDecl &Total, const Expr *Definition) {
  const auto *Store = dyn_cast<BinaryOperator>(Definition);
  if (!Store || Store->getOpcode() != BO_Assign)
    return Store && Store->getOpcode() == BO_AddAssign;
  const auto *Sum = dyn_cast<BinaryOperator>(stripped(Store->getRHS()));
  return Sum && Sum->getOpcode() == BO_Add &&
         referencedDecl(Sum->getLHS()) == &Total;
}

/// Whether \p Definition reads a number from text.
static bool parsesNumber(const Expr *Definition) {
  const auto *Store = dyn_cast<BinaryOperator>(Definition);
  const auto *Call = dyn_cast<CallExpr>(
      (Store ? Store->getRHS() : Definition)->IgnoreParenCasts());
  const StringRef Name = Call ? nameOf(Call->getDirectCallee()) : "";
  return Name.starts_with("ato") || Name.starts_with("strto") ||
         (Name.starts_with("sto") &&
          Call->getDirectCallee()->isInStdNamespace());
}

static bool joinsTexts(const Expr *Definition) {
  const auto *Assignment = dyn_cast<CXXOperatorCallExpr>(Definition);
  return Assignment &&
         isa<CXXOperatorCallExpr>(stripped(Assignment->getArg(1)));
}

/// The test by which \p Definition runs on a chosen pass of its loop: the
/// first, the last, or each that beats a running maximum.
static const Expr *testThatPicksPass(const Body &B, const Expr *Definition) {
  const Scope *Within = B.scope(Definition);
  const Scope *Loop = B.loop(Definition);
  if (!Loop || Within->Is != Scope::Branch || !Within->Condition)
    return nullptr;
  const auto *For = dyn_cast<ForStmt>(Loop->Owner);
  const auto IsCarried = [&](const Expr *Side) {
    const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(Side));
    return Var && !B.contains(Loop->Region, B.declaration(Var)) &&
           !B.writes(Var, Loop->Region).empty();
  };
  bool Picks = false;
  forEachSureTest(B, Within->Condition, Within->Holds, [&](const Test &T) {
    const ValueDecl *Counter = referencedDecl(T.Left);
    // `if (First < 0) First = Step;` tests what it sets.
    Picks |= Counter && !B.writes(Counter, Definition).empty();
    Picks |= BinaryOperator::isRelationalOp(T.Operator)
                 ? T.Right && !constantOf(T.Right, B.context()) &&
                       (IsCarried(T.Left) || IsCarried(T.Right))
                 : T.Operator == BO_EQ && Counter && For && For->getInc() &&
                       !B.writes(Counter, For->getInc()).empty();
  });
  return Picks ? Within->Condition : nullptr;
}

/// What \p T finds to be there: the `rows` of `rows > 0`, the `list` of
/// `!list.empty()`, the `op` of `op.has("bias")`. Null if it tests anything
/// else.
static const Expr *inputFoundBy(const Body &B, const Test &T) {
  const Expr *Left = T.Left;
  if (const auto *Call = dyn_cast<CallExpr>(Left)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    const Expr *Subject = objectOf(*Call) || Call->getNumArgs() == 0
                              ? objectOf(*Call)
                              : Call->getArg(0);
    return isa_and_nonnull<CXXConversionDecl>(Callee) ||
                   names().Presence.occursIn(nameOf(Callee))
               ? Subject
               : nullptr;
  }
  const auto *End = T.Right ? dyn_cast<CallExpr>(stripped(T.Right)) : nullptr;
  std::optional<int64_t> Bound = T.Right ? constantOf(T.Right, B.context()) : 0;
  if (const auto *Real =
          T.Right ? dyn_cast<FloatingLiteral>(stripped(T.Right)) : nullptr;
      Real && Real->getValue().isZero())
    Bound = 0;
  const bool IsAny =
      ((T.Operator == BO_NE || T.Operator == BO_GT) && Bound == 0) ||
      (T.Operator == BO_GE && Bound == 1) ||
      (T.Operator == BO_NE && End &&
       nameOf(End->getDirectCallee()).ends_with("end"));
  return IsAny && !Left->getType()->isBooleanType() ? Left : nullptr;
}

/// Whether \p Input is \p Value, or a sum or product that has it as a term.
static bool consistsOf(const Expr *Input, const ValueDecl &Value) {
  const auto *Binary = dyn_cast<BinaryOperator>(stripped(Input));
  if (Binary &&
      (Binary->getOpcode() == BO_Add || Binary->getOpcode() == BO_Mul))
    return consistsOf(Binary->getLHS(), Value) ||
           consistsOf(Binary->getRHS(), Value);
  return placeOf(Input).Leaf == &Value;
}

/// Whether \p T finds a flag set that is named for the presence of \p Value, as
/// `has_bias` is for `bias`.
static bool saysPresent(const Test &T, const ValueDecl &Value) {
  const Words Flag(nameOf(referencedDecl(T.Left)));
  return !T.Right && T.Operator == BO_NE && isa<VarDecl, FieldDecl>(Value) &&
         Flag.size() > 1 && names().Presence.contains(Flag.all().front()) &&
         llvm::equal(llvm::drop_begin(Flag.all()), Words(nameOf(&Value)).all());
}

/// Whether \p T finds a bit set in the object from which \p Definition takes a
/// whole number, with no call:
///   if (Proxy->Roles & Frontend) Connections = Proxy->Accepted;
static bool findsRole(const Body &B, const Test &T, const Expr *Definition) {
  const auto *Mask = dyn_cast<BinaryOperator>(T.Left);
  if (!Mask || Mask->getOpcode() != BO_And || T.Operator != BO_NE ||
      !Definition->getType()->isIntegerType())
    return false;
  const Place Flags = placeOf(stripped(Mask->getLHS()));
  return Flags.Root && Flags.Root != Flags.Leaf &&
         llvm::none_of(B.nodes(Definition),
                       [](const Stmt *S) {
                         const auto *Call = dyn_cast<CallExpr>(S);
                         return Call && !Call->getBuiltinCallee();
                       }) &&
         llvm::any_of(B.nodes(Definition), [&](const Stmt *S) {
           return isa<MemberExpr>(S) &&
                  placeOf(cast<Expr>(S)).Root == Flags.Root;
         });
}

/// The test around \p Definition that only asks whether there is any of the
/// input from which that computes the value.
static const Expr *testForInput(const Body &B, const Expr *Definition) {
  const Scope *Within = B.scope(Definition);
  while (Within && Within->Is == Scope::AfterExit)
    Within = Within->Parent;
  if (!Within || Within->Is != Scope::Branch || !Within->Condition)
    return nullptr;
  bool AsksOnlyThat = true;
  judgeTests(B, Within->Condition, Within->Holds, [&](const Test &T) {
    const Expr *Input = inputFoundBy(B, T);
    AsksOnlyThat &=
        findsRole(B, T, Definition) ||
        llvm::any_of(B.nodes(Within->Region), [&](const Stmt *S) {
          const ValueDecl *Used = isa<DeclRefExpr, MemberExpr>(S)
                                      ? referencedDecl(cast<Expr>(S))
                                      : nullptr;
          return Used &&
                 ((Input && consistsOf(Input, *Used)) || saysPresent(T, *Used));
        });
    return 0U;
  });
  return AsksOnlyThat ? Within->Condition : nullptr;
}

void describePlaceholder(Analysis &A, const Body &B, const LogSite &Site,
                         const ValueFault &Fault, ScopeFacts &F) {
  const ValueDecl &Var = *referencedDecl(Fault.Use);
  describeWording(Site, Fault.Use, F);
  F.IsFloating = Var.getType()->isFloatingType();
  if (isText(Var.getType()) ||
      isa<StringLiteral>(stripped(Fault.Placeholder))) {
    F.Holds = ScopeFacts::Placeholder::EmptyText;
    F.IsPiecedTogether = llvm::any_of(Fault.Definitions, joinsTexts);
  } else {
    Expr::EvalResult Start;
    Fault.Placeholder->EvaluateAsRValue(Start, B.context());
    if (Start.Val.isInt() ? !Start.Val.getInt().isZero()
                          : !Start.Val.getFloat().isZero())
      F.Holds = ScopeFacts::Placeholder::Sentinel;
    F.IsStatus = !F.IsFloating && names().Status.occursIn(Var.getName());
    F.IsParsed = llvm::any_of(Fault.Definitions, parsesNumber);
    F.SaysTally |= !F.SaysMeasurement &&
                   llvm::any_of(Fault.Definitions, [&](const Expr *Definition) {
                     return addsTo(Var, Definition);
                   });
  }
  const auto About = [&](const Expr *Test) {
    return A.factAt(Test->getBeginLoc(), quoted(A.unit(), Test, "this test"));
  };
  for (const Expr *Definition : Fault.Definitions) {
    if (const Expr *Test = testThatPicksPass(B, Definition))
      F.PickedPass = About(Test);
    if (const Expr *Test = testForInput(B, Definition))
      F.NoInput = About(Test);
  }
}

} // namespace clang::tidy::logtidy
