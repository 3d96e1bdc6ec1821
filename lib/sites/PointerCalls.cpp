//===--- PointerCalls.cpp - Logs through a pointer to a logger ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/PointerCalls.h"
#include "loggers/Conventions.h"
#include "sites/FormatCalls.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/Wrappers.h"
#include "vocabulary/Vocabulary.h"

namespace clang::tidy::logtidy {

/// The highest level of the loggers that \p Value may be. None if it may be
/// anything else.
static std::optional<Level> levelOfTarget(const Expr *Value) {
  Value = stripped(Value);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Value)) {
    const std::optional<Level> First = levelOfTarget(Choice->getTrueExpr());
    const std::optional<Level> Second = levelOfTarget(Choice->getFalseExpr());
    return First && Second ? std::max(First, Second) : std::nullopt;
  }
  if (const auto *Address = dyn_cast<UnaryOperator>(Value);
      Address && Address->getOpcode() == UO_AddrOf)
    Value = Address->getSubExpr();
  const auto *Target = dyn_cast_or_null<FunctionDecl>(referencedDecl(Value));
  if (!Target || Target->isNoReturn() || !isDeclaredAsLogger(*Target))
    return std::nullopt;
  return levelInName(Words(nameOf(Target))).value_or(Level::Info);
}

/// The highest level of the loggers that the local \p Pointer is given. None if
/// it may hold anything else.
static std::optional<Level> levelOfTargets(const Body &B,
                                           const VarDecl &Pointer) {
  std::optional<Level> Highest;
  for (const Write &Store : B.writes(&Pointer)) {
    if (Store.Value && Store.Value->isNullPointerConstant(
                           B.context(), Expr::NPC_ValueDependentIsNotNull))
      continue;
    const std::optional<Level> Next =
        Store.Value ? levelOfTarget(Store.Value) : std::nullopt;
    if (!Next)
      return std::nullopt;
    Highest = std::max(Highest, Next);
  }
  return Highest;
}

/// The level that the name and the type of its pointer give to \p Call.
static std::optional<Level> levelOfCallback(const LogUnit &U,
                                            const CallExpr &Call) {
  const FunctionProtoType *Type = prototypeOf(Call);
  if (!Type || llvm::none_of(Call.arguments(), holdsLiteralText))
    return std::nullopt;
  const Words Name(nameOf(Call.getCalleeDecl()));
  const FormatCall Form = formatCallOf(U, Call);
  const bool IsNamedAsLogger = Type->getReturnType()->isVoidType() &&
                               names().Logging.occursIn(Name) &&
                               !names().NotLogging.occursIn(Name);
  if (Form == FormatCall::None && !IsNamedAsLogger)
    return std::nullopt;
  if (Form == FormatCall::Channelled)
    return Level::Debug;
  return levelInName(Name).value_or(
      Form == FormatCall::Console ? Level::Unlevelled : Level::Info);
}

std::optional<LogSite> readPointerCall(const LogUnit &U, const Body &B,
                                       const CallExpr &Call) {
  const auto *Pointer = dyn_cast_or_null<VarDecl>(Call.getCalleeDecl());
  const std::optional<Level> Severity = Pointer && B.declaration(Pointer)
                                            ? levelOfTargets(B, *Pointer)
                                            : levelOfCallback(U, Call);
  if (!Severity)
    return std::nullopt;

  LogSite Site;
  Site.Sink = &Call;
  Site.Name = nameOf(Call.getCalleeDecl());
  Site.Severity = *Severity;
  if (Severity == Level::Unlevelled) {
    Site.Output = Destination::Stdout;
    Site.EndsLine = false;
  }
  readArguments(U, Site, asPieces(argumentsOf(Call)), FormatStyle::Inferred);
  if (const FunctionProtoType *Type = prototypeOf(Call);
      Type && Type->getNoReturnAttr())
    Site.Severity = Level::Fatal;
  return Site;
}

} // namespace clang::tidy::logtidy
