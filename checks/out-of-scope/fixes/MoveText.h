//===--- MoveText.h - The edits that move statements ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVETEXT_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVETEXT_H

#include "fixes/Fix.h"
#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Where moved statements go.
struct Landing {
  /// The statement that they follow.
  const Stmt *After = nullptr;
  /// The `}` or `break` that they precede.
  SourceLocation Before;
  /// If there is none, the `if` whose arm first needs braces.
  const IfStmt *Unbraced = nullptr;
};

/// The semicolon that follows the text \p Statement; invalid if none does.
SourceLocation semicolonAfter(const LogUnit &U, CharSourceRange Statement);

/// Moves the tokens \p Run, with the comments above and beside them, and
/// indents them like their new neighbours. \p Block is the `{` of the block
/// that they leave, and shows the file's style.
Fix moveText(const LogUnit &U, SourceRange Run, SourceLocation Block,
             const Landing &To);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVETEXT_H
