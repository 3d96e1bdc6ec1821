//===--- Statement.h - A log's text, whatever its layout --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_STATEMENT_H
#define LOGTIDY_CLI_PARSE_STATEMENT_H

#include "clang/Basic/LLVM.h"
#include <string>

namespace clang::tidy::logtidy::cli {

struct Statement {
  /// The tokens, with comments and line breaks gone and spacing made uniform.
  std::string Text;
  /// The offset just after the last token.
  unsigned End = 0;
};

/// The statement at \p Offset of \p Code, which a null character follows.
Statement readStatement(StringRef Code, unsigned Offset);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_STATEMENT_H
