//===--- WrittenCode.h - Statements, from their tokens alone ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_WRITTENCODE_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_WRITTENCODE_H

#include "ast/Tokens.h"
#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// The source of \p S in quotes, or \p Otherwise if it is long or not written.
std::string quoted(const LogUnit &U, const Stmt *S, StringRef Otherwise);

/// A log that may have no AST, since it is in error or compiled out.
struct WrittenLog {
  /// Up to its semicolon, which is included.
  ArrayRef<Token> Tokens;
  /// Whether it stands directly in a block, with no `if` or label of its own.
  bool StandsAlone = true;
};

/// The log statement that holds the token at \p Index, if it is in one.
/// \p IsDiscarded says that a macro discards that token.
std::optional<WrittenLog> logAround(const LogUnit &U, ArrayRef<Token> Tokens,
                                    size_t Index, bool IsDiscarded);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_WRITTENCODE_H
