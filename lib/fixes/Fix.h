//===--- Fix.h - Edits, or the reason that there are none -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_FIX_H
#define LOGTIDY_FIXES_FIX_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/Twine.h"
#include <string>

namespace clang::tidy::logtidy {

struct Fix {
  SmallVector<FixItHint, 2> Edits;
  /// The `#include` that the edits need and their file lacks; null if none. It
  /// stands apart because several fixes share it.
  FixItHint Include;
  /// Why there are no edits, worded to follow "no fix is offered: ".
  std::string Obstacle;

  static Fix blocked(const Twine &Why) { return {{}, {}, Why.str()}; }
  explicit operator bool() const { return !Edits.empty(); }
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_FIX_H
