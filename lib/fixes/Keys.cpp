//===--- Keys.cpp - The keys that keep messages apart ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Keys.h"
#include "ast/Purity.h"
#include "facts/Values.h"
#include "fixes/Rewrites.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

static bool isNarrowText(QualType Type) {
  if (const auto *String = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl())) {
    const TemplateArgument &Character = String->getTemplateArgs()[0];
    return isText(Type) && Character.getKind() == TemplateArgument::Type &&
           Character.getAsType()->isCharType();
  }
  if (!isText(Type) || Type->isRecordType())
    return isText(Type);
  const clang::Type *Element = Type->getPointeeOrArrayElementType();
  return Element->isSpecificBuiltinType(BuiltinType::Char_S) ||
         Element->isSpecificBuiltinType(BuiltinType::Char_U);
}

static std::string castTo(const LogUnit &U, StringRef Type, StringRef Text) {
  return U.language().CPlusPlus
             ? ("static_cast<" + Type + ">(" + Text + ")").str()
             : ("(" + Type + ")(" + Text + ")").str();
}

/// How to write \p Argument as a key, if the runtime compares its type as the
/// log prints it.
static std::optional<std::string>
spellKey(const LogUnit &U, const LogArgument &Argument, StringRef Text) {
  const QualType Type = stripped(Argument.E)->getType();
  const bool IsPointer = (Type->isPointerType() || Type->isArrayType()) &&
                         !Type->isFunctionPointerType();
  if (Argument.Use == LogArgument::Slice)
    return std::nullopt;
  if (Argument.Use == LogArgument::Address && IsPointer)
    return Type->isVoidPointerType() ? Text.str()
                                     : castTo(U, "const void *", Text);
  const bool IsNumber =
      (Type->isIntegralOrEnumerationType() && !Type->isBitIntType() &&
       U.context().getTypeSize(Type) <= 64) ||
      Type->isSpecificBuiltinType(BuiltinType::Float) ||
      Type->isSpecificBuiltinType(BuiltinType::Double) ||
      Type->isSpecificBuiltinType(BuiltinType::LongDouble);
  const bool IsAddress = IsPointer &&
                         Argument.E->getType()->isVoidPointerType() &&
                         Argument.Use != LogArgument::String && !isText(Type);
  if (!IsNumber && !IsAddress && !isNarrowText(Type))
    return std::nullopt;
  // Only parentheses keep a comma from splitting a macro's argument.
  return Text.contains(',') && Text.find_first_of("<[{") != StringRef::npos
             ? ("(" + Text + ")").str()
             : Text.str();
}

/// Whether another file may instantiate the template with a type for \p E that
/// was not seen here.
static bool hasOpenType(const LogUnit &U, const Expr *E) {
  return stripped(E)->getType()->getAs<SubstTemplateTypeParmType>() &&
         !U.sources().isInMainFile(U.sources().getFileLoc(E->getExprLoc()));
}

static void addKey(Keys &Out, std::string Key) {
  if (!llvm::is_contained(Out.Expressions, Key))
    Out.Expressions.push_back(std::move(Key));
}

static std::string addArgument(const LogUnit &U, const LogArgument &Argument,
                               Keys &Out) {
  const StringRef Text = U.text(Argument.E);
  const std::string Name = Text.empty() || Argument.Hidden
                               ? "an argument"
                               : ("'" + Text + "'").str();
  if (Argument.Use == LogArgument::Effect || !isPure(U, Argument.E))
    return Name +
           (Argument.Use == LogArgument::Effect ||
                    hasEvidentEffect(U, Argument.E)
                ? " has"
                : " may have") +
           " a side effect, which a guard would skip";
  if (isConstant(Argument.E, U.context()))
    return {};
  if (Text.empty() || Argument.Hidden)
    return "a macro supplies a value that may differ between lines";
  std::optional<std::string> Key = spellKey(U, Argument, Text);
  if (!Key || hasOpenType(U, Argument.E))
    return Name +
           " cannot be a key, and a plain once would hide its other values";
  addKey(Out, std::move(*Key));
  return {};
}

/// One site may serve several loggers, each with output of its own.
static std::string addLogger(const LogUnit &U, const LogSite &Site, Keys &Out) {
  if (!Site.Receiver)
    return {};
  const Expr *Logger = loggerOf(Site);
  const auto *Getter = dyn_cast<CallExpr>(Logger);
  const auto *Global = dyn_cast_or_null<VarDecl>(referencedDecl(Logger));
  if ((Getter && Getter->getNumArgs() == 0 && !objectOf(*Getter)) ||
      (Global && Global->hasGlobalStorage()))
    return {};
  if (!isPure(U, Logger))
    return "getting the logger may have a side effect, which a guard would "
           "skip";
  const bool IsNamed = Site.Form && !Site.Form->LoggerKey.empty();
  if (!IsNamed && !Logger->isLValue() && !Logger->getType()->isPointerType())
    return "the logger cannot be a key, and a plain once would hide other "
           "loggers' lines";
  std::optional<std::string> Key = expandRewrite(
      U, Site, IsNamed ? StringRef(Site.Form->LoggerKey) : "$address");
  if (!Key)
    return "a macro supplies the logger";
  addKey(Out, std::move(*Key));
  return {};
}

static std::string addSite(const LogUnit &U, const LogSite &Site, Keys &Out) {
  if (Site.HasOtherEffects)
    return ("'" + Site.Name +
            "' does more than log, and a guard would skip that")
        .str();
  if (Site.HasUnseenValue)
    return ("'" + Site.Name + "' adds a value that may differ between lines")
        .str();
  if (Site.PrintsErrno)
    return "the line depends on 'errno'";
  std::string Obstacle;
  for (const LogArgument &Argument : Site.Arguments)
    if (std::string Found = addArgument(U, Argument, Out); Obstacle.empty())
      Obstacle = std::move(Found);
  return Obstacle.empty() ? addLogger(U, Site, Out) : Obstacle;
}

Keys keysOf(const LogUnit &U, ArrayRef<Line> Instances) {
  constexpr size_t MaxKeys = 16;
  Keys Out;
  for (const Line &Instance : Instances)
    for (const LogSite &Site : Instance.Sites)
      if (std::string Found = addSite(U, Site, Out); Out.Obstacle.empty())
        Out.Obstacle = std::move(Found);
  if (Out.Obstacle.empty() && Out.Expressions.size() > MaxKeys)
    Out.Obstacle = "it prints more than 16 values, the most that a key holds";
  return Out;
}

std::string quotedList(ArrayRef<std::string> Expressions) {
  std::string List;
  for (const auto [Index, Expression] : llvm::enumerate(Expressions)) {
    if (Index > 0)
      List += Index + 1 == Expressions.size() ? " and " : ", ";
    SmallVector<StringRef> Parts;
    llvm::SplitString(Expression, Parts);
    List += "'" + llvm::join(Parts, " ") + "'";
  }
  return List;
}

} // namespace clang::tidy::logtidy
