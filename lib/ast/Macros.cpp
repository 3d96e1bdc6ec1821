//===--- Macros.cpp - Macro invocations, from locations -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Macros.h"
#include "loggers/Conventions.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

StringRef tokenAt(SourceLocation Loc, const SourceManager &SM,
                  const LangOptions &Language) {
  Loc = SM.getSpellingLoc(Loc);
  // A token at the start of a continued line takes the backslash in.
  return StringRef(SM.getCharacterData(Loc),
                   Lexer::MeasureTokenLength(Loc, SM, Language))
      .ltrim("\\\r\n");
}

SmallVector<MacroUse, 4> macrosAround(SourceLocation Loc,
                                      const SourceManager &SM,
                                      const LangOptions &Language) {
  SmallVector<MacroUse, 4> Uses;
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    if (SM.isMacroArgExpansion(Loc))
      continue;
    // A pasted or stringified token has an expansion of its own, but no macro.
    const SourceLocation Definition = SM.getSpellingLoc(Loc);
    if (SM.isWrittenInScratchSpace(Definition))
      continue;
    const SourceRange Range = SM.getImmediateExpansionRange(Loc).getAsRange();
    Uses.push_back(
        {tokenAt(Range.getBegin(), SM, Language), Range, Definition});
  }
  std::reverse(Uses.begin(), Uses.end());
  return Uses;
}

Limit limitAround(SourceLocation Loc, const SourceManager &SM,
                  const LangOptions &Language) {
  for (const MacroUse &Use : macrosAround(Loc, SM, Language))
    if (const Limit Promised = limitInName(Use.Name); Promised != Limit::None)
      return Promised;
  return Limit::None;
}

bool comesFrom(SourceLocation Loc, const MacroUse &Use,
               const SourceManager &SM) {
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc))
    if (!SM.isMacroArgExpansion(Loc) &&
        SM.getImmediateExpansionRange(Loc).getBegin() == Use.Range.getBegin())
      return true;
  return false;
}

SmallVector<CharSourceRange, 4> macroArguments(const MacroUse &Use,
                                               const SourceManager &SM,
                                               const LangOptions &Language) {
  const auto [File, Offset] = SM.getDecomposedSpellingLoc(Use.Range.getBegin());
  const StringRef Buffer = SM.getBufferData(File);
  Lexer Raw(SM.getLocForStartOfFile(File), Language, Buffer.begin(),
            Buffer.begin() + Offset, Buffer.end());
  Token Next;
  Raw.LexFromRawLexer(Next);
  Raw.LexFromRawLexer(Next);
  SmallVector<CharSourceRange, 4> Arguments;
  if (Use.Range.getBegin() == Use.Range.getEnd() || Next.isNot(tok::l_paren))
    return Arguments;

  SourceLocation Begin;
  SourceLocation End;
  for (unsigned Depth = 1; Depth > 0 && Next.isNot(tok::eof);) {
    Raw.LexFromRawLexer(Next);
    if (Next.is(tok::l_paren))
      ++Depth;
    else if (Next.is(tok::r_paren))
      --Depth;
    if (Depth == 0 || (Depth == 1 && Next.is(tok::comma))) {
      Arguments.push_back(CharSourceRange::getCharRange(Begin, End));
      Begin = End = SourceLocation();
      continue;
    }
    if (Begin.isInvalid())
      Begin = Next.getLocation();
    End = Next.getEndLoc();
  }
  return Arguments;
}

} // namespace clang::tidy::logtidy
