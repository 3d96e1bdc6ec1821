//===--- LogMacros.h - Logs that are a macro invocation ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_LOGMACROS_H
#define LOGTIDY_SITES_LOGMACROS_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// The entry of the catalogue for \p Macro, or null.
const CallForm *formOf(const LogUnit &U, const MacroUse &Macro);

/// Reads the expansion of \p Use, which begins with \p First, as a log. A macro
/// is one if the catalogue has it, or if its name or what it expands to says
/// so, and it does no other work on the user's behalf.
/// A site with no sink means that the macro is a library's, and that nothing in
/// its expansion is a log.
std::optional<LogSite> readLogMacro(const LogUnit &U, const Body &B,
                                    const MacroUse &Use, const Stmt *First);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_LOGMACROS_H
