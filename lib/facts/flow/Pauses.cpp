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
static std::optional<double> unitOf(StringRef Function) {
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

Pause pauseOf(const CallExpr &Call, const ASTContext &Context) {
  const StringRef Function = nameOf(Call.getDirectCallee());
  const Words Name(Function);
  const bool Blocks = names().Blocking.occursIn(Name);
  if (!names().Sleep.occursIn(Name))
    return Blocks ? Pause::Blocks : Pause::None;

  for (const Expr *Argument : argumentsOf(Call)) {
    Argument = Argument->IgnoreImplicit();
    std::optional<double> LogUnit = tickOf(Argument->getType());
    if (!LogUnit && !Blocks && Argument->getType()->isArithmeticType())
      LogUnit = unitOf(Function);
    if (!LogUnit)
      continue;
    const std::optional<double> Count = numberOf(Argument, Context);
    if (!Count)
      return Pause::Unknown;
    return *Count * *LogUnit < 1.0 ? Pause::Short : Pause::Long;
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
