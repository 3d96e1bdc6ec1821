//===--- LogCalls.h - Logs that are a call or a stream chain ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_LOGCALLS_H
#define LOGTIDY_SITES_LOGCALLS_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Reads \p Call as a log: a call of a known or a project's own log function,
/// or a chain of `<<` on a log stream. The site has no position yet.
std::optional<LogSite> readLogCall(const LogUnit &U, const CallExpr &Call);

/// A chain of `<<`, taken apart.
struct StreamChain {
  const Expr *Stream = nullptr;
  SmallVector<const Expr *, 8> Operands;
};
/// Has no operands if \p E is not a chain.
StreamChain streamChainOf(const Expr *E);
/// Whether \p Call is an operator such as that of `Voidify() & Stream << ...`.
bool onlyWrapsChain(const CallExpr &Call);

/// The level that a constant such as `LOG_WARNING` or `Level::Info` names.
std::optional<Level> levelOfArgument(const LogUnit &U, const Expr *E);

/// Which standard stream \p File is. Any other file holds data, not logs.
std::optional<Destination> standardStream(const LogUnit &U, const Expr *File);

/// The name of the macro in whose body the token at \p Loc is written, or "".
StringRef innermostMacroAt(const LogUnit &U, SourceLocation Loc);

/// Whether \p E is `__LINE__`.
bool isLineNumber(const LogUnit &U, const Expr *E);
/// Whether \p E is `__FILE__`.
bool isFileName(const LogUnit &U, const Expr *E);

/// Whether \p Type is a class other than a string, or a pointer to one.
bool isObject(QualType Type);

SmallVector<LogArgument, 8> asPieces(ArrayRef<const Expr *> Expressions);

/// Takes the logger object and the level out of \p Pieces, which are the
/// arguments of a log, and reads the rest as its message.
void readArguments(const LogUnit &U, LogSite &Site,
                   ArrayRef<LogArgument> Pieces, FormatStyle Style);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_LOGCALLS_H
