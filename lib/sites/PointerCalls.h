//===--- PointerCalls.h - Logs through a pointer to a logger ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_POINTERCALLS_H
#define LOGTIDY_SITES_POINTERCALLS_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Reads \p Call as a log if it goes through a local pointer that only ever
/// holds loggers:
///
///   void (*Report)(const char *, ...) = Failed ? log_error : log_debug;
///   Report("no route to %s", Host);
///
/// Any other pointer must be declared as a logger would be:
///
///   Engine.Printf(PRINT_WARNING, "no route to %s", Host);
std::optional<LogSite> readPointerCall(const LogUnit &U, const Body &B,
                                       const CallExpr &Call);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_POINTERCALLS_H
