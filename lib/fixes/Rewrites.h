//===--- Rewrites.h - Changing how a log is called --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_REWRITES_H
#define LOGTIDY_FIXES_REWRITES_H

#include "fixes/Fix.h"
#include "sites/LogUnit.h"

namespace clang {
class MacroInfo;
} // namespace clang

namespace clang::tidy::logtidy {

/// The logger object of \p Site as the user wrote it, without the `->` of a
/// smart pointer. The site must have one.
const Expr *loggerOf(const LogSite &Site);

/// Whether \p S has a part that is sound only within its macro. Compilers warn
/// of `&Logger != NULL` and `Debug >= Debug` elsewhere, and a cast's type may
/// not be printed as it was written.
bool needsItsMacro(const Stmt *S, const ASTContext &Context);

/// Code for \p E, part of a macro's expansion, that means the same in front of
/// the macro. Absent if it has an effect, or would not compile cleanly there.
std::optional<std::string> spellInFront(const LogUnit &U, const Expr *E);

/// \p Code, in parentheses unless it is made of names, members and calls.
std::string asOperand(StringRef Code);

/// Fills in the placeholders of \p Pattern, a rewrite from the catalogue.
/// Absent if \p Site lacks something that it needs.
std::optional<std::string> expandRewrite(const LogUnit &U, const LogSite &Site,
                                         StringRef Pattern);

/// Whether \p Holds for every identifier in \p Code.
bool allNamesIn(const LogUnit &U, const std::string &Code,
                llvm::function_ref<bool(StringRef)> Holds);

/// Whether the unit has met every name in \p Code. An entry's code may be for
/// another release of its library, or need a header that is not included.
bool knowsAllNames(const LogUnit &U, const std::string &Code);

/// The edit that calls \p Site by another name. A \p Head with parentheses
/// takes the place of a macro's arguments too. The site must have a range.
FixItHint replaceHead(const LogUnit &U, const LogSite &Site, StringRef Head);

/// The definition that \p Name has at \p Loc, or null.
const MacroInfo *macroAt(const LogUnit &U, StringRef Name, SourceLocation Loc);

/// Whether \p S is `__func__`, or a default argument such as a
/// `source_location`.
bool givesOwnPlace(const Stmt *S);

/// Whether \p Name is `_Pragma`, or at \p Loc is a macro that leads to one.
bool holdsPragma(const LogUnit &U, StringRef Name, SourceLocation Loc);

/// Whether \p Macro drops its arguments, as a log that is compiled out does.
bool discardsArguments(const MacroInfo &Macro);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_REWRITES_H
