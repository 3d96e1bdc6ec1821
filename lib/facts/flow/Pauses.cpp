//===--- Pauses.cpp - Calls that take time on purpose ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/flow/Pauses.h"
#include "ast/Expressions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

/// The seconds in one tick of a `std::chrono::duration`.
static std::optional<double> tickOf(QualType Type) {
  const auto *Duration = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
  if (nameOf(Duration) != "duration" ||
      Duration->getTemplateArgs().size() != 2 ||
      Duration->getTemplateArgs()[1].getKind() != TemplateArgument::Type)
    return std::nullopt;
  const auto *Ratio = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Duration->getTemplateArgs()[1].getAsType()->getAsCXXRecordDecl());
  if (nameOf(Ratio) != "ratio" || !Ratio->isInStdNamespace())
    return std::nullopt;
  return Ratio->getTemplateArgs()[0].getAsIntegral().roundToDouble() /
         Ratio->getTemplateArgs()[1].getAsIntegral().roundToDouble();
}

/// The seconds in one unit of what a function of this name is given.
static double unitOf(StringRef Function) {
  const std::pair<const PhraseList &, double> Units[] = {
      {names().Nanoseconds, 1e-9},
      {names().Microseconds, 1e-6},
      {names().Milliseconds, 1e-3}};
  for (const auto &[Spellings, Seconds] : Units)
    if (Spellings.occursIn(Function))
      return Seconds;
  return Function == "Sleep" ? 1e-3 : 1.0;
}

static std::optional<double> numberOf(const Expr *E,
                                      const ASTContext &Context) {
  Expr::EvalResult Result;
  if (E->isValueDependent() || !E->EvaluateAsRValue(Result, Context))
    return std::nullopt;
  const APValue &Value =
      Result.Val.isStruct() && Result.Val.getStructNumFields() == 1
          ? Result.Val.getStructField(0)
          : Result.Val;
  if (Value.isInt())
    return Value.getInt().roundToDouble();
  return Value.isFloat()
             ? std::optional(Value.getFloat().bitcastToAPInt().getBitWidth() <=
                                     64
                                 ? Value.getFloat().convertToDouble()
                                 : 1.0)
             : std::nullopt;
}

/// A sleep of \p Count times \p Unit seconds.
static Pause sleepOf(const Expr *Count, double Unit,
                     const ASTContext &Context) {
  const std::optional<double> Number =
      numberOf(Count->IgnoreImplicit(), Context);
  if (!Number)
    return Pause::Unknown;
  return *Number * Unit < 1.0 ? Pause::Short : Pause::Long;
}

Pause pauseOfDuration(const Expr *E, const ASTContext &Context) {
  // A library's own class for a duration is made from the standard one.
  for (const Expr *Form : {E->IgnoreImplicit(), stripped(E)})
    if (const std::optional<double> Tick = tickOf(Form->getType()))
      return sleepOf(Form, *Tick, Context);
  return Pause::None;
}

/// The sleep of \p Rate in `rclcpp::Rate Rate(50); ... Rate.sleep();`. One
/// whose frequency cannot be seen is taken to run more than once a second.
static Pause pauseOfRate(const Expr *Rate, const ASTContext &Context) {
  const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(Rate));
  const auto *Made =
      Var && Var->hasInit()
          ? dyn_cast<CXXConstructExpr>(
                Var->getInit()->IgnoreImplicit()->IgnoreParenCasts())
          : nullptr;
  if (!Made || Made->getNumArgs() == 0)
    return Pause::Short;
  const Expr *Given = Made->getArg(0);
  const bool IsSlow = Given->getType()->isArithmeticType()
                          ? numberOf(Given, Context).value_or(2.0) <= 1.0
                          : pauseOfDuration(Given, Context) == Pause::Long;
  return IsSlow ? Pause::Long : Pause::Short;
}

Pause pauseOf(const CallExpr &Call, const ASTContext &Context) {
  const StringRef Function = nameOf(Call.getDirectCallee());
  const Words Name(Function);
  const bool Blocks = names().Blocking.occursIn(Name);
  if (!names().Sleep.occursIn(Name))
    return Blocks ? Pause::Blocks : Pause::None;

  if (const Expr *Object = objectOf(Call);
      Object &&
      names().Rate.contains(Words(classNameOf(Object->getType())).back()))
    return pauseOfRate(Object, Context);
  for (const Expr *Argument : argumentsOf(Call)) {
    if (const Pause Length = pauseOfDuration(Argument, Context);
        Length != Pause::None)
      return Length;
    if (!Blocks && Argument->IgnoreImplicit()->getType()->isArithmeticType())
      return sleepOf(Argument, unitOf(Function), Context);
  }
  if (Blocks)
    return Pause::Blocks;
  // A spin-wait hint, or a function that merely has such a word in its name.
  return Name.contains("sleep") || Name.contains("nanosleep") ||
                 Name.contains("backoff")
             ? Pause::Unknown
             : Pause::None;
}

} // namespace clang::tidy::logtidy
