//===--- PointerCalls.cpp - Logs through a pointer to a logger ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/PointerCalls.h"
#include "loggers/Conventions.h"
#include "sites/LogCalls.h"
#include "sites/Wrappers.h"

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

std::optional<LogSite> readPointerCall(const LogUnit &U, const Body &B,
                                       const CallExpr &Call) {
  const auto *Pointer = dyn_cast_or_null<VarDecl>(Call.getCalleeDecl());
  if (!Pointer || !B.declaration(Pointer))
    return std::nullopt;
  std::optional<Level> Highest;
  for (const Write &Store : B.writes(Pointer)) {
    if (Store.Is == Write::Initialize && !Store.Value)
      continue;
    const std::optional<Level> Next =
        Store.Value ? levelOfTarget(Store.Value) : std::nullopt;
    if (!Next)
      return std::nullopt;
    Highest = std::max(Highest, Next);
  }
  if (!Highest)
    return std::nullopt;

  LogSite Site;
  Site.Sink = &Call;
  Site.Name = nameOf(Pointer);
  Site.Severity = *Highest;
  readArguments(U, Site, asPieces(argumentsOf(Call)), FormatStyle::Inferred);
  return Site;
}

} // namespace clang::tidy::logtidy
