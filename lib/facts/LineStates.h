//===--- LineStates.h - Where a function has a line open --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_LINESTATES_H
#define LOGTIDY_FACTS_LINESTATES_H

#include "ast/Body.h"
#include "summary/Conduct.h"

namespace clang::tidy::logtidy {

/// The streams on which a function may have a line open.
struct LineStates {
  /// As each node runs, after its operands. Most nodes have no entry.
  llvm::DenseMap<const Stmt *, StreamSet> At;
  StreamSet IfInterrupted = 0;
  Disturbances AtEnd = 0;
  /// None stays open if its last text parameter ends in a newline.
  bool EndsAsItsText = false;
  /// A write whose line is open as it returns, or else as other code runs.
  SourceLocation BegunAt;
};

using LineFinder = llvm::function_ref<LineStates(const Body &)>;

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_LINESTATES_H
