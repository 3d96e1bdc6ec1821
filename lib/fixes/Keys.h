//===--- Keys.h - What a guard must be keyed on -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_KEYS_H
#define LOGTIDY_FIXES_KEYS_H

#include "fixes/Fix.h"
#include "printing/Printing.h"

namespace clang::tidy::logtidy {

/// What it takes to guard a line and lose no distinct message.
struct Keys {
  /// Source text, one entry for each value that could differ.
  SmallVector<std::string> Expressions;
  /// Has no edits. It says why the line cannot be skipped, or may not be.
  Fix Safety;
  /// The key, if any, that may have no value unless the level is on.
  std::string LazyKey;
  /// What the first instantiation does.
  Printing Does;
};

/// \p Instances are one line in each instantiation, and share the keys.
Keys keysOf(PrintAnalysis &Printer, ArrayRef<Line> Instances);

/// Has no edits. It says why \p Instances cannot be skipped or run at another
/// time, or may not be, whatever they print.
Fix safetyOfSkipping(PrintAnalysis &Printer, ArrayRef<Line> Instances);

/// Whether the macro of \p Site has a `using` or a typedef, which is not in
/// force in front of it.
bool bringsOwnNames(const Body &B, const LogSite &Site);

/// Whether \p Text is a pointer that is not seen to lead to characters.
bool mayBeNull(const Expr *Text);

/// Whether \p B is an instantiation of a template, or lies within one.
bool isInstantiation(const Body &B);

/// `'m', 'n' and 'k'`.
std::string quotedList(ArrayRef<std::string> Expressions);

/// Has no edits, and says what it takes to evaluate \p Input on more or fewer
/// passes than before.
Fix safetyOfOtherPasses(PrintAnalysis &Printer, const LogInput &Input);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_KEYS_H
