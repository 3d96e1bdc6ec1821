//===--- MoveFix.h - Moves logs to where their values are set ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVEFIX_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVEFIX_H

#include "out-of-scope/ParseRecord.h"
#include "out-of-scope/fixes/MoveText.h"
#include "paths/Accesses.h"
#include "printing/Printing.h"

namespace clang::tidy::logtidy {

/// Adjacent logs that belong in one branch.
struct LogRun {
  const Body *Owner = nullptr;
  /// From the first token to the last semicolon.
  SourceRange Tokens;
  /// Null for a log that left no AST.
  SmallVector<const LogSite *, 2> Sites;
  /// The variables that only the branch defines.
  SmallVector<const VarDecl *, 2> Variables;
  Landing To;
};

struct Move {
  Fix Edits;
  /// Why the move needs judgement, worded to follow "but"; empty if it is safe.
  std::string Doubt;
};

/// A move is safe if the logs print the same in their new place, on exactly the
/// paths that define their values, and in the same order as all other output.
Move planMove(PrintAnalysis &Printer, const LogRun &Run, const Accesses &Uses,
              const ParseRecord &Parse);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVEFIX_H
