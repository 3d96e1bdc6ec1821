//===--- Rewrites.cpp - Changing how a log is called ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Rewrites.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

const Expr *loggerOf(const LogSite &Site) {
  const Expr *Logger = stripped(Site.Receiver);
  const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Logger);
  return Arrow && Arrow->getOperator() == OO_Arrow ? stripped(Arrow->getArg(0))
                                                   : Logger;
}

static bool isPointerLike(QualType Type) {
  return Type->isPointerType() || classNameOf(Type).ends_with("_ptr");
}

/// The text of the logger, in parentheses unless it binds tightly already.
static std::string loggerText(const Unit &U, const LogSite &Site) {
  const Expr *Logger = Site.Receiver ? loggerOf(Site) : nullptr;
  if (Logger && Logger->isImplicitCXXThis())
    return "this";
  const StringRef Text = Logger ? U.text(Logger) : "";
  const bool IsPostfix =
      Text.empty() || (isa<DeclRefExpr, MemberExpr, CallExpr>(Logger) &&
                       !isa<CXXOperatorCallExpr>(Logger));
  return IsPostfix ? Text.str() : ("(" + Text + ")").str();
}

static std::string argumentText(const Unit &U, const LogSite &Site,
                                unsigned Index) {
  if (!Site.Macro)
    return Index < argumentsOf(*Site.Sink).size()
               ? U.text(argumentsOf(*Site.Sink)[Index]).str()
               : "";
  const auto Arguments = macroArguments(Site.Macro, U.sources(), U.language());
  return Index < Arguments.size() ? U.text(Arguments[Index]).str() : "";
}

std::optional<std::string> expandRewrite(const Unit &U, const LogSite &Site,
                                         StringRef Pattern) {
  std::string Result;
  while (true) {
    const size_t Dollar = Pattern.find('$');
    Result += Pattern.take_front(Dollar);
    if (Dollar == StringRef::npos)
      return Result;
    Pattern = Pattern.drop_front(Dollar + 1);
    const std::string Logger = loggerText(U, Site);
    std::string Value;
    if (!Pattern.empty() && llvm::isDigit(Pattern.front())) {
      Value = argumentText(U, Site, Pattern.front() - '0');
      Pattern = Pattern.drop_front();
    } else if (Pattern.consume_front("name")) {
      Value = Site.Name;
    } else if (Pattern.consume_front("level")) {
      Value = Site.Severity == Level::Trace ? "trace" : "debug";
    } else if (!Logger.empty() && Pattern.consume_front("logger.")) {
      Value = Logger + (isPointerLike(loggerOf(Site)->getType()) ? "->" : ".");
    } else if (!Logger.empty() && Pattern.consume_front("address")) {
      const QualType Type = loggerOf(Site)->getType();
      if (Type->isPointerType())
        Value = Logger;
      else
        Value = isPointerLike(Type) ? Logger + ".get()" : "&" + Logger;
    }
    if (Value.empty())
      return std::nullopt;
    Result += Value;
  }
}

FixItHint replaceHead(const Unit &U, const LogSite &Site, StringRef Head) {
  const SourceManager &SM = U.sources();
  SourceRange Tokens = Site.Macro.Range;
  if (!Site.Macro)
    Tokens = Site.Sink->getCallee()->IgnoreImpCasts()->getExprLoc();
  if (const auto *Reference =
          dyn_cast<DeclRefExpr>(Site.Sink->getCallee()->IgnoreImpCasts());
      Reference && !Site.Macro)
    Tokens = Reference->getLocation();
  if (!Head.contains('('))
    Tokens.setEnd(Tokens.getBegin());
  return FixItHint::CreateReplacement(
      CharSourceRange::getTokenRange(SM.getFileLoc(Tokens.getBegin()),
                                     SM.getFileLoc(Tokens.getEnd())),
      Head);
}

const MacroInfo *macroAt(const Unit &U, StringRef Name, SourceLocation Loc) {
  Preprocessor &PP = U.preprocessor();
  return PP.getMacroDefinitionAtLoc(PP.getIdentifierInfo(Name), Loc)
      .getMacroInfo();
}

bool discardsArguments(const MacroInfo &Macro) {
  return Macro.isFunctionLike() &&
         llvm::none_of(Macro.tokens(), [&](const Token &T) {
           return llvm::is_contained(Macro.params(), T.getIdentifierInfo());
         });
}

} // namespace clang::tidy::logtidy
