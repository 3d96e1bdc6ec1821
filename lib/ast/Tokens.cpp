//===--- Tokens.cpp - Source text as raw tokens ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Tokens.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

std::vector<Token> tokensOf(const Unit &U, SourceRange Range,
                            bool WithDirectives) {
  const SourceManager &SM = U.sources();
  std::vector<Token> Tokens;
  if (Range.isInvalid() || !Range.getBegin().isFileID() ||
      !SM.isWrittenInSameFile(Range.getBegin(), Range.getEnd()))
    return Tokens;
  const auto [File, Offset] = SM.getDecomposedLoc(Range.getBegin());
  const StringRef Buffer = SM.getBufferData(File);
  Lexer Raw(SM.getLocForStartOfFile(File), U.language(), Buffer.begin(),
            Buffer.begin() + Offset, Buffer.end());
  bool InDirective = false;
  for (Token T; Raw.LexFromRawLexer(T),
                T.isNot(tok::eof) && T.getLocation() <= Range.getEnd();) {
    if (T.isAtStartOfLine())
      InDirective = T.is(tok::hash);
    if (WithDirectives || !InDirective)
      Tokens.push_back(T);
  }
  return Tokens;
}

StringRef wordOf(const Token &T) {
  return T.is(tok::raw_identifier) ? T.getRawIdentifier() : "";
}

} // namespace clang::tidy::logtidy
