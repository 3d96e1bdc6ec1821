//===--- FormatCalls.h - Calls that are shaped like printf ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_FORMATCALLS_H
#define LOGTIDY_SITES_FORMATCALLS_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

enum class FormatCall : uint8_t {
  None,
  /// `Con_Printf("format", ...)`, which is given no file to print to but a
  /// standard stream.
  Console,
  /// `emit(LOG_WARNING, "format", ...)`, `tell(__FILE__, __LINE__, "format",
  /// ...)`, or a `die("format", ...)` that does not return.
  Levelled,
  /// `msg(D_LINK, "format", ...)`, whose channel may well be off.
  Channelled
};

/// What the type of its callee, that callee's name and a leading constant make
/// of \p Call. The callee may be a pointer.
FormatCall formatCallOf(const LogUnit &U, const CallExpr &Call);

/// The level that a constant such as `APP_LOG_ERROR` gives to \p Call, anywhere
/// in front of its format.
std::optional<Level> logLevelGivenTo(const LogUnit &U, const CallExpr &Call);

/// The type of the function that \p Call calls, unless that is a method.
const FunctionProtoType *prototypeOf(const CallExpr &Call);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_FORMATCALLS_H
