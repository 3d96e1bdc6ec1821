//===--- LevelFix.cpp - The same log at the DEBUG level -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/LevelFix.h"
#include "fixes/Rewrites.h"
#include "loggers/Conventions.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {

/// What the DEBUG twin of \p Name could be called: `APP_LOG_DEBUG` for
/// `APP_LOG_INFO`, `logDebug` for `logInfo`, `LOGD` for `LOGI`.
static SmallVector<std::string> debugNamesFor(StringRef Name) {
  SmallVector<std::string> Names;
  const Words Parts(Name);
  for (const std::string &Word : Parts.all()) {
    if (levelInName(Words(Word)) < Level::Info)
      continue;
    const size_t Start = Name.rfind_insensitive(Word);
    const StringRef Written = Name.substr(Start, Word.size());
    const auto Add = [&](std::string Level) {
      if (llvm::isUpper(Written.front()))
        Level = llvm::isUpper(Written.back())
                    ? StringRef(Level).upper()
                    : llvm::toUpper(Level.front()) + Level.substr(1);
      Names.push_back(
          (Name.take_front(Start) + Level + Name.substr(Start + Word.size()))
              .str());
    };
    Add("debug");
    Add("dbg");
    Add(Word.substr(0, Word.size() - 1) + "d");
  }
  return Names;
}

static const NamedDecl *findBeside(const NamedDecl &Original, StringRef Name) {
  return Original.getDeclContext()
      ->getRedeclContext()
      ->lookup(&Original.getASTContext().Idents.get(Name))
      .find_first<NamedDecl>();
}

/// Whether two macros can be called alike.
static bool takeSameArguments(const MacroInfo &Left, const MacroInfo &Right) {
  return Left.isFunctionLike() == Right.isFunctionLike() &&
         (Right.isVariadic() || Left.getNumParams() == Right.getNumParams());
}

/// The name that \p Site has at the DEBUG level, or "".
static std::string debugHead(const LogUnit &U, const LogSite &Site) {
  if (Site.Form && (!Site.Form->Debug.empty() || !Site.Macro))
    return expandRewrite(U, Site, Site.Form->Debug).value_or("");
  const MacroInfo *Own = Site.Macro ? macroAt(U, Site.Name, Site.Loc) : nullptr;
  const FunctionDecl *Callee = Site.Macro || isa<CXXOperatorCallExpr>(Site.Sink)
                                   ? nullptr
                                   : Site.Sink->getDirectCallee();
  for (const std::string &Name : debugNamesFor(Site.Name)) {
    const MacroInfo *Twin = Own ? macroAt(U, Name, Site.Loc) : nullptr;
    if ((Twin && takeSameArguments(*Own, *Twin)) ||
        (Callee && findBeside(*Callee, Name)))
      return Name;
  }
  // A stream macro such as `APP_LOG`, with an `APP_VLOG(n)` beside it.
  const std::string Verbose =
      (Site.Name.drop_back(std::min<size_t>(3, Site.Name.size())) + "VLOG")
          .str();
  const MacroInfo *Twin =
      Own && Site.Name.ends_with("LOG") && isa<CXXOperatorCallExpr>(Site.Sink)
          ? macroAt(U, Verbose, Site.Loc)
          : nullptr;
  return Twin && Twin->getNumParams() == 1 ? Verbose + "(1)" : "";
}

/// The edit that changes a level argument such as `LOG_INFO` or `Level::Info`.
static std::optional<FixItHint> debugArgument(const LogUnit &U,
                                              const LogSite &Site) {
  const SourceManager &SM = U.sources();
  if (Site.Form && Site.Macro && !Site.Form->DebugLevel.empty()) {
    const auto Arguments = macroArguments(Site.Macro, SM, U.language());
    if (const unsigned Index = Site.Form->LevelArgument.value_or(0);
        Index < Arguments.size())
      return FixItHint::CreateReplacement(Arguments[Index],
                                          Site.Form->DebugLevel);
  }
  const Expr *Argument = Site.LevelArgument;
  if (!Argument)
    return std::nullopt;
  const auto *Reference = dyn_cast<DeclRefExpr>(Argument);
  const auto Macros = macrosAround(Argument->getBeginLoc(), SM, U.language());
  if (!Macros.empty() &&
      Macros.front().Range.getBegin() != Macros.front().Range.getEnd())
    return std::nullopt;
  if (Macros.empty() && !Reference)
    return std::nullopt;
  const SourceLocation Loc =
      SM.getFileLoc(Macros.empty() ? Reference->getLocation()
                                   : Macros.front().Range.getBegin());
  for (const std::string &Name :
       debugNamesFor(tokenAt(Loc, SM, U.language()))) {
    const auto *Enumeration =
        Macros.empty()
            ? dyn_cast<EnumDecl>(Reference->getDecl()->getDeclContext())
            : nullptr;
    const bool Exists =
        Enumeration
            ? llvm::any_of(Enumeration->enumerators(),
                           [&](const EnumConstantDecl *Sibling) {
                             return Sibling->getName() == Name;
                           })
            : macroAt(U, Name, Site.Loc) ||
                  (Macros.empty() && findBeside(*Reference->getDecl(), Name));
    if (Exists)
      return FixItHint::CreateReplacement(CharSourceRange::getTokenRange(Loc),
                                          Name);
  }
  return std::nullopt;
}

Demotion demote(const LogUnit &U, ArrayRef<const LogSite *> Sites) {
  Demotion Result{true, {}, false};
  for (const LogSite *Site : Sites) {
    const std::string Head = debugHead(U, *Site);
    const std::optional<FixItHint> Argument = debugArgument(U, *Site);
    if (Head.empty() && !Argument)
      return {false, Fix::blocked("'" + Site->Name + "' has no lower level"),
              false};
    if (Site->Range.isInvalid())
      return {true, Fix::blocked("the log is in the body of a macro"), false};
    Result.Repair.Edits.push_back(Argument ? *Argument
                                           : replaceHead(U, *Site, Head));
    const MacroInfo *Twin =
        Argument || !Site->Macro
            ? nullptr
            : macroAt(U, StringRef(Head).split('(').first, Site->Loc);
    Result.IsCompiledOut |= Twin && discardsArguments(*Twin);
  }
  return Result;
}

std::string adviceFor(const Demotion &D, StringRef Subject) {
  return ("log " + Subject + " at the debug level" +
          (D.IsCompiledOut ? "; this build compiles that level out" : ""))
      .str();
}

} // namespace clang::tidy::logtidy
