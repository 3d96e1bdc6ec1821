//===--- Pauses.h - Calls that take time on purpose -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_FLOW_PAUSES_H
#define LOGTIDY_FACTS_FLOW_PAUSES_H

#include "clang/AST/Expr.h"

namespace clang::tidy::logtidy {

enum class Pause : uint8_t {
  None,
  /// A sleep of less than a second.
  Short,
  /// A wait until something happens.
  Blocks,
  /// A sleep of a length that cannot be told.
  Unknown,
  /// A sleep of a second or more.
  Long
};

Pause pauseOf(const CallExpr &Call, const ASTContext &Context);

/// The sleep that \p E stands for; None unless it is a `std::chrono::duration`.
Pause pauseOfDuration(const Expr *E, const ASTContext &Context);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_FLOW_PAUSES_H
