//===--- FormatCalls.cpp - Calls that are shaped like printf --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/FormatCalls.h"
#include "loggers/Conventions.h"
#include "sites/LogCalls.h"
#include "sites/Wrappers.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"

namespace clang::tidy::logtidy {

const FunctionProtoType *prototypeOf(const CallExpr &Call) {
  const QualType Target = Call.getCallee()->getType()->getPointeeType();
  return Target.isNull() || objectOf(Call) ? nullptr
                                           : Target->getAs<FunctionProtoType>();
}

/// The index of the format, if \p Call may give any number of values after one.
static std::optional<size_t> formatIndexOf(const CallExpr &Call) {
  const FunctionProtoType *Type = prototypeOf(Call);
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Type || !(Type->isVariadic() || (Callee && takesFormat(*Callee))) ||
      !(Type->getReturnType()->isVoidType() ||
        Type->getReturnType()->isIntegerType()))
    return std::nullopt;
  for (const auto [Index, Parameter] : llvm::enumerate(Type->getParamTypes()))
    if (isText(Parameter.getNonReferenceType()))
      return Type->isVariadic() && Index + 1 < Type->getNumParams()
                 ? std::nullopt
                 : std::optional(Index);
  return std::nullopt;
}

/// The enumerator, variable or macro that \p Argument of \p Call begins with.
static StringRef nameOfConstant(const LogUnit &U, const CallExpr &Call,
                                const Expr *Argument) {
  Argument = Argument->IgnoreParenCasts();
  while (const auto *Flags = dyn_cast<BinaryOperator>(Argument))
    Argument = Flags->getLHS()->IgnoreParenCasts();
  if (const ValueDecl *Named = referencedDecl(Argument))
    return nameOf(Named);
  const StringRef Macro = innermostMacroAt(U, Argument->getBeginLoc());
  return Macro == innermostMacroAt(U, Call.getRParenLoc()) ? "" : Macro;
}

/// The arguments in front of the format of \p Call, if its callee is variadic.
static ArrayRef<const Expr *> leadingArguments(const CallExpr &Call) {
  const FunctionProtoType *Type = prototypeOf(Call);
  if (!Type || !Type->isVariadic() || Type->getNumParams() == 0 ||
      !isText(Type->getParamTypes().back()))
    return {};
  return argumentsOf(Call).take_front(Type->getNumParams() - 1);
}

std::optional<Level> logLevelGivenTo(const LogUnit &U, const CallExpr &Call) {
  // In `log(LOG_DEBUG_CHANNEL, LOG_WARNING, ...)`, only the higher is a level.
  std::optional<Level> Found;
  for (const Expr *Argument : leadingArguments(Call))
    if (Argument->getType()->isIntegralOrEnumerationType() &&
        Words(nameOfConstant(U, Call, Argument)).contains("log"))
      Found = std::max(Found, levelOfArgument(U, Argument));
  return Found;
}

/// Whether \p Call is checked as `printf` is, and has a parameter for a level.
static bool takesLevel(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  return Callee && Callee->hasAttr<FormatAttr>() &&
         Callee->getReturnType()->isVoidType() &&
         leadingArguments(Call).size() == 1 &&
         names().LogLevel.contains(nameOf(Callee->getParamDecl(0)));
}

/// Whether \p Call is told its line in front of its format, and either returns
/// nothing or takes a log's level there.
static bool isToldItsLine(const LogUnit &U, const CallExpr &Call) {
  const ArrayRef<const Expr *> Leading = leadingArguments(Call);
  const auto IsLine = [&](const Expr *E) { return isLineNumber(U, E); };
  const auto IsLevel = [](const Expr *E) {
    return E->getType()->isEnumeralType() &&
           names().Logging.occursIn(nameOf(E->getType()->getAsTagDecl()));
  };
  return llvm::any_of(Leading, IsLine) &&
         (Call.getType()->isVoidType() || llvm::any_of(Leading, IsLevel));
}

FormatCall formatCallOf(const LogUnit &U, const CallExpr &Call) {
  const Words Name(nameOf(Call.getCalleeDecl()));
  if (names().NotLogging.occursIn(Name))
    return FormatCall::None;
  if (logLevelGivenTo(U, Call) || isToldItsLine(U, Call))
    return FormatCall::Levelled;
  if (takesLevel(Call))
    return FormatCall::Channelled;
  const std::optional<size_t> Format = formatIndexOf(Call);
  if (!Format || *Format > 1)
    return FormatCall::None;
  const bool HasFormat =
      Call.getCalleeDecl() && Call.getCalleeDecl()->hasAttr<FormatAttr>();
  const bool Prints = llvm::any_of(Name.all(), [&](StringRef Word) {
    return Word == "print" || (HasFormat && Word.starts_with("print")) ||
           (Word.consume_back("printf") && !Word.ends_with("s") &&
            !Word.ends_with("sn"));
  });
  if (*Format == 0 && Call.getDirectCallee() &&
      Call.getDirectCallee()->isNoReturn())
    return FormatCall::Levelled;
  if (*Format == 0)
    return Prints ? FormatCall::Console : FormatCall::None;

  const Expr *First = Call.getArg(0);
  const Words Channel(nameOfConstant(U, Call, First));
  if (levelOfArgument(U, First) &&
      (Prints || levelInName(Name) || names().Logging.occursIn(Channel)))
    return FormatCall::Levelled;
  if (Name.back() == "msg" || Name.back() == "message")
    return Channel.empty() || !constantOf(First, U.context()) || !HasFormat
               ? FormatCall::None
               : FormatCall::Channelled;
  // A plain number may be a file's descriptor, or a row of the screen.
  const bool IsConsole = standardStream(U, First) ||
                         (!Channel.empty() && constantOf(First, U.context()));
  return Prints && IsConsole ? FormatCall::Console : FormatCall::None;
}

} // namespace clang::tidy::logtidy
