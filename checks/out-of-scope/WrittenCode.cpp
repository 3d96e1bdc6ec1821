//===--- WrittenCode.cpp - Statements, from their tokens alone ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/WrittenCode.h"
#include "loggers/Conventions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

static int nestingOf(const Token &T) {
  if (T.isOneOf(tok::l_paren, tok::l_square, tok::l_brace))
    return 1;
  return T.isOneOf(tok::r_paren, tok::r_square, tok::r_brace) ? -1 : 0;
}

/// Drops the brackets that \p Rest begins with, and what they hold.
static ArrayRef<Token> afterGroup(ArrayRef<Token> Rest) {
  int Depth = 0;
  do {
    Depth += nestingOf(Rest.front());
    Rest = Rest.drop_front();
  } while (Depth > 0 && !Rest.empty());
  return Rest;
}

/// Drops one `if (...)`, `else`, label or the like from the front of \p Rest.
static bool dropPrefix(ArrayRef<Token> &Rest) {
  if (Rest.size() < 3)
    return false;
  const StringRef Word = wordOf(Rest.front());
  if (Word == "else" || Word == "do" || Word == "constexpr" ||
      (Word == "if" && Rest[1].isNot(tok::l_paren))) {
    Rest = Rest.drop_front(Word == "if" ? 2 : 1);
    if (Word == "if")
      Rest = afterGroup(Rest);
  } else if (Word == "if" || Word == "while" || Word == "for") {
    Rest = afterGroup(Rest.drop_front());
  } else if (Word == "case" || Rest[1].is(tok::colon)) {
    Rest = Rest.drop_until([](const Token &T) { return T.is(tok::colon); });
    Rest = Rest.drop_front(Rest.empty() ? 0 : 1);
  } else {
    return false;
  }
  return true;
}

/// Whether the statement \p Tokens is named, and shaped, like a log.
static bool looksLikeLog(const LogUnit &U, ArrayRef<Token> Tokens,
                         bool IsDiscarded) {
  std::string Name;
  ArrayRef<Token> Rest = Tokens;
  for (; !Rest.empty() &&
         Rest.front().isOneOf(tok::raw_identifier, tok::coloncolon, tok::period,
                              tok::arrow);
       Rest = Rest.drop_front())
    Name += wordOf(Rest.front()).empty() ? "::" : wordOf(Rest.front());
  StringRef Head = StringRef(Name).ltrim(':');
  Head.consume_front("std::");
  if (Head.empty() || Rest.empty() ||
      !Rest.front().isOneOf(tok::l_paren, tok::lessless) ||
      wordOf(Tokens.front()) == "return")
    return false;

  // A macro that wraps a statement needs no semicolon, and runs into the next.
  if (Rest.front().is(tok::l_paren) &&
      afterGroup(Rest).front().is(tok::raw_identifier))
    return false;

  const LoggerCatalogue &Loggers = U.loggers();
  for (const std::string &Spelling : {Head.str(), ("std::" + Head).str()}) {
    if (Loggers.findStream(Spelling))
      return true;
    if (const CallForm *Form = Loggers.findFunction(Spelling))
      return !Form->FileArgument || Rest.size() < 2 ||
             Rest[1].isNot(tok::raw_identifier) ||
             wordOf(Rest[1]).starts_with("std");
  }
  const Words Parts(Head);
  if (names().NotLogging.occursIn(Parts))
    return false;
  return Loggers.findMacro(Head, "") || names().Logging.occursIn(Parts) ||
         ((IsDiscarded || levelInName(Parts)) &&
          llvm::any_of(Rest, [](const Token &T) {
            return tok::isStringLiteral(T.getKind());
          }));
}

std::optional<WrittenLog> logAround(const LogUnit &U, ArrayRef<Token> Tokens,
                                    size_t Index, bool IsDiscarded) {
  constexpr size_t MaxTokens = 2000;
  // A brace within an argument is followed by more of the expression.
  const auto EndsStatement = [&](size_t I) {
    return Tokens[I].is(tok::semi) ||
           (Tokens[I].isOneOf(tok::l_brace, tok::r_brace) &&
            Tokens[I + 1].isOneOf(tok::raw_identifier, tok::coloncolon));
  };
  size_t Begin = Index;
  for (; Begin > 0 && !EndsStatement(Begin - 1); --Begin)
    if (Index - Begin > MaxTokens)
      return std::nullopt;

  WrittenLog Log;
  ArrayRef<Token> Rest = Tokens.drop_front(Begin);
  // The last semicolon may have been one of a `for`.
  int Depth = 0;
  for (size_t I = Begin; I < Index; ++I) {
    if ((Depth += nestingOf(Tokens[I])) < 0) {
      Rest = Tokens.drop_front(I + 1);
      Log.StandsAlone = false;
      Depth = 0;
    }
  }
  while (dropPrefix(Rest))
    Log.StandsAlone = false;
  if (Rest.begin() > &Tokens[Index])
    return std::nullopt;

  ArrayRef<Token> After = Rest;
  while (!After.empty() && After.front().isNot(tok::semi) &&
         nestingOf(After.front()) >= 0)
    After = afterGroup(After);
  if (After.empty() || After.front().isNot(tok::semi))
    return std::nullopt;
  Log.Tokens = Rest.drop_back(After.size() - 1);
  return looksLikeLog(U, Log.Tokens, IsDiscarded) ? std::optional(Log)
                                                  : std::nullopt;
}

std::string quoted(const LogUnit &U, const Stmt *S, StringRef Otherwise) {
  constexpr size_t MaxLength = 60;
  const StringRef Text = U.text(S);
  return Text.empty() || Text.size() > MaxLength || Text.contains('\n')
             ? Otherwise.str()
             : ("'" + Text + "'").str();
}

} // namespace clang::tidy::logtidy
