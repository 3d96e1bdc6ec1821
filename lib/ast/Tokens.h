//===--- Tokens.h - Source text as raw tokens -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_TOKENS_H
#define LOGTIDY_AST_TOKENS_H

#include "ast/Unit.h"
#include "clang/Lex/Token.h"

namespace clang::tidy::logtidy {

/// The raw tokens of \p Range, which must lie in one file, but for comments.
std::vector<Token> tokensOf(const Unit &U, SourceRange Range,
                            bool WithDirectives = false);
/// The text of an identifier or a keyword; "" for any other token.
StringRef wordOf(const Token &T);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_TOKENS_H
