//===--- Keys.h - The keys that keep messages apart -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_KEYS_H
#define LOGTIDY_FIXES_KEYS_H

#include "facts/Message.h"

namespace clang::tidy::logtidy {

/// What `LOGTIDY_ONCE_PER` must be given so that no distinct line is lost.
struct Keys {
  /// Source text, one entry for each value that could differ.
  SmallVector<std::string> Expressions;
  /// If not empty, why the line cannot be keyed or skipped.
  std::string Obstacle;
};

/// \p Instances are one line in each instantiation, and share the keys.
Keys keysOf(const LogUnit &U, ArrayRef<Line> Instances);

/// `'m', 'n' and 'k'`.
std::string quotedList(ArrayRef<std::string> Expressions);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_KEYS_H
