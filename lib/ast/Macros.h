//===--- Macros.h - Macro invocations, from locations -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_MACROS_H
#define LOGTIDY_AST_MACROS_H

#include "loggers/Logger.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallVector.h"

namespace clang::tidy::logtidy {

/// One invocation of a macro. It is read from source locations alone, since an
/// editor does not replay the macro definitions of headers.
struct MacroUse {
  StringRef Name;
  /// From the name to the closing parenthesis. The beginning identifies it.
  SourceRange Range;
  /// Somewhere in the macro's definition.
  SourceLocation Definition;

  explicit operator bool() const { return Range.isValid(); }
};

/// The macros in whose bodies the token at \p Loc was written or invoked,
/// outermost first. A macro that merely got the token as an argument is not
/// one.
SmallVector<MacroUse, 4> macrosAround(SourceLocation Loc,
                                      const SourceManager &SM,
                                      const LangOptions &Language);

/// Whether the token at \p Loc comes from the body of \p Use, at any depth.
bool comesFrom(SourceLocation Loc, const MacroUse &Use,
               const SourceManager &SM);

/// The text of each argument of \p Use, where it is spelled.
SmallVector<CharSourceRange, 4> macroArguments(const MacroUse &Use,
                                               const SourceManager &SM,
                                               const LangOptions &Language);

/// The limit that the name of a macro around \p Loc promises.
Limit limitAround(SourceLocation Loc, const SourceManager &SM,
                  const LangOptions &Language);

/// Whether \p Name is one of the guards in <logtidy/once.h>.
inline bool isRuntimeGuard(StringRef Name) {
  return Name == "LOGTIDY_ONCE" || Name == "LOGTIDY_ONCE_PER" ||
         Name == "LOGTIDY_EVERY_MS";
}

/// The text of the token at \p Loc.
StringRef tokenAt(SourceLocation Loc, const SourceManager &SM,
                  const LangOptions &Language);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_MACROS_H
