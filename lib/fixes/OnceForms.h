//===--- OnceForms.h - Once forms that exist already ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_ONCEFORMS_H
#define LOGTIDY_FIXES_ONCEFORMS_H

#include "fixes/Conditionals.h"
#include "fixes/Wrapping.h"
#include "printing/Printing.h"

namespace clang::tidy::logtidy {

/// Whether \p Twin is the macro \p Plain, which must exist, behind a flag of
/// its own, for the arguments of \p Site in \p B.
bool isTwin(const LogUnit &U, const Body &B, const LogSite &Site,
            StringRef Plain, const MacroInfo &Twin);

/// The project's own `LOG_WARN_ONCE` for `LOG_WARN`, if it is seen to print the
/// same line behind a flag of its own.
std::optional<Wrapping> macroTwin(const LogUnit &U, const Line &L,
                                  Conditionals &Builds);

/// The project's own `debug_once` for `debug`, if it is seen to print each text
/// once. One that another unit defines is added to \p Unseen.
std::optional<Wrapping> functionTwin(PrintAnalysis &Printer, const Line &L,
                                     Conditionals &Builds,
                                     std::vector<UnseenCall> &Unseen);

/// The library's once form, if it suits the line.
std::optional<Wrapping> libraryOnce(const LogUnit &U, const Line &L);

/// Whether that form prints exactly once, however many threads run it.
bool isExact(const CallForm &Form);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_ONCEFORMS_H
