//===--- MacroOrder.cpp - Where the order of headers tells ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/MacroOrder.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

/// A shared parse enters some files with no directive, so this goes by the
/// name.
static bool isStandard(StringRef Path) {
  return tooling::stdlib::Header::named(
             ("<" + llvm::sys::path::filename(Path) + ">").str())
      .has_value();
}

void MacroOrder::FileChanged(SourceLocation Loc, FileChangeReason Reason,
                             SrcMgr::CharacteristicKind Kind, FileID) {
  if (Reason == ExitFile && Open.size() > 1)
    Open.pop_back();
  const SourceManager &SM = PP.getSourceManager();
  if (Reason != EnterFile)
    return;
  if (SrcMgr::isSystem(Kind))
    Open.push_back(Open.back() == InStandard || isStandard(SM.getFilename(Loc))
                       ? InStandard
                       : InLibrary);
  else
    Open.push_back(SM.getFileEntryRefForID(SM.getFileID(Loc)) ? InProject
                                                              : Elsewhere);
}

static bool isNumber(const MacroInfo &Macro) {
  return Macro.isObjectLike() &&
         llvm::any_of(Macro.tokens(), [](const Token &T) {
           return T.is(tok::numeric_constant);
         });
}

void MacroOrder::MacroDefined(const Token &Name,
                              const MacroDirective *Directive) {
  const IdentifierInfo *Macro = Name.getIdentifierInfo();
  if (isProjects(*Macro)) {
    // After `#ifndef M_PI` and `#define M_PI 3.14`, either definition will do.
    const bool IsNumber = Directive && isNumber(*Directive->getMacroInfo());
    SetByProject[Macro] = IsNumber;
    if (IsNumber)
      MissedByProject.erase(Macro);
  } else if (Open.back() == InStandard) {
    const auto Own = SetByProject.find(Macro);
    if (MissedByProject.contains(Macro) ||
        (Own != SetByProject.end() && !Own->second))
      Notice(Macro->getName());
    SetByProject.erase(Macro);
  }
}

void MacroOrder::MacroUndefined(const Token &Name, const MacroDefinition &,
                                const MacroDirective *) {
  MacroDefined(Name, nullptr);
}

void MacroOrder::read(const Token &Name, const MacroDefinition &Macro) {
  const IdentifierInfo *Read = Name.getIdentifierInfo();
  const auto Own = SetByProject.find(Read);
  if (Own == SetByProject.end()) {
    if (!Macro && isProjects(*Read))
      MissedByProject.insert(Read);
  } else if (Open.back() == InStandard) {
    Notice(Read->getName());
  } else {
    Own->second = false;
  }
}

/// No callback tells of a name that `#if` takes for zero.
void MacroOrder::readValues(SourceRange Condition) {
  if (Open.back() != InProject && Open.back() != InLibrary)
    return;
  const SourceManager &SM = PP.getSourceManager();
  StringRef Text = Lexer::getSourceText(SM.getExpansionRange(Condition), SM,
                                        PP.getLangOpts());
  const auto IsInName = [](char C) { return isAsciiIdentifierContinue(C); };
  while (!(Text = Text.drop_until(IsInName)).empty()) {
    const StringRef Word = Text.take_while(IsInName);
    if (const IdentifierInfo *Name = PP.getIdentifierInfo(Word);
        !Name->hasMacroDefinition() && isProjects(*Name))
      MissedByProject.insert(Name);
    Text = Text.drop_front(Word.size());
  }
}

} // namespace clang::tidy::logtidy::cli
