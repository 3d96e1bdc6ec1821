//===--- Statement.cpp - A log's text, whatever its layout ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Statement.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy::cli {

/// Enough to tell any two logs apart, and short enough for a baseline.
static constexpr size_t MaxLength = 2000;

/// Appends \p Token. A formatter may split a literal, so literals are joined.
static void append(std::string &Text, StringRef Token) {
  const char Last = Text.empty() ? '\0' : Text.back();
  if (Last == '"' && Token.consume_front("\""))
    Text.pop_back();
  else if (Last == ',' || (isAsciiIdentifierContinue(Last) &&
                           isAsciiIdentifierContinue(Token.front())))
    Text += ' ';
  Text += Token;
}

Statement readStatement(StringRef Code, unsigned Offset) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = true;
  Lexer Raw(SourceLocation(), Language, Code.begin(),
            Code.substr(Offset).begin(), Code.end());

  Statement Result{"", Offset};
  int Depth = 0;
  tok::TokenKind Previous = tok::unknown;
  while (Result.Text.size() < MaxLength) {
    Token Next;
    Raw.LexFromRawLexer(Next);
    // Some macros are written without a semicolon.
    const bool Ends =
        Next.isOneOf(tok::semi, tok::hash) ||
        (Previous == tok::r_paren && Next.is(tok::raw_identifier));
    if (Next.is(tok::eof) || (Depth == 0 && Ends))
      break;
    Depth += Next.isOneOf(tok::l_paren, tok::l_square, tok::l_brace);
    Depth -= Next.isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
    if (Depth < 0)
      break;
    Result.End = Raw.getCurrentBufferOffset();
    append(Result.Text, Code.slice(Result.End - Next.getLength(), Result.End));
    Previous = Next.getKind();
  }
  llvm::erase(Result.Text, '\r');
  return Result;
}

} // namespace clang::tidy::logtidy::cli
