//===--- DeadEnds.h - Exits that the CFG does not show ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_ANALYSIS_SCOPE_DEADENDS_H
#define LOGTIDY_ANALYSIS_SCOPE_DEADENDS_H

#include "analysis/Unit.h"

namespace clang::tidy::logtidy {

/// Whether execution is not meant to go on after \p E, although no `noreturn`
/// call says so. \p Site is the log that \p E is part of, or null.
bool isDeadEnd(const Unit &U, const Body &B, const Expr *E,
               const LogSite *Site);

/// The condition, pointer or status that \p Call checks, if it is a function
/// that does not return from a failed check.
const Expr *assertedBy(const CallExpr &Call, const Body &B);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_ANALYSIS_SCOPE_DEADENDS_H
