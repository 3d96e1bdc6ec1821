//===--- Wrappers.h - A project's own log functions -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_WRAPPERS_H
#define LOGTIDY_SITES_WRAPPERS_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Reads \p Call, whose callee no entry lists, as a log if the callee's name,
/// parameters or body show it to be one.
std::optional<LogSite> readWrapperCall(const LogUnit &U, const CallExpr &Call);

/// Whether \p Function takes any number of values: by `...`, a pack or a
/// `va_list`.
bool takesFormat(const FunctionDecl &Function);

/// Whether the declaration alone shows that \p Function logs.
bool isDeclaredAsLogger(const FunctionDecl &Function);

/// Whether all that \p B does is to log a text that its callers supply. Then
/// its calls are the log sites, and the logs within it are not judged.
bool isLogWrapper(const LogUnit &U, const Body &B);

/// Whether \p S, in a log macro or wrapper, is a call that has nothing to do
/// with the message, such as one that counts warnings.
bool isUnrelatedCall(const Body &B, const Stmt *S);

/// Whether \p Function takes a number out of an object that it may change, as a
/// reader of a bit stream does. It is then no log, whatever its name.
bool consumesInput(const FunctionDecl &Function);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_WRAPPERS_H
