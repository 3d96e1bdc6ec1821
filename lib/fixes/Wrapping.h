//===--- Wrapping.h - The text that goes around a log -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_WRAPPING_H
#define LOGTIDY_FIXES_WRAPPING_H

#include "facts/Message.h"
#include "fixes/Fix.h"

namespace clang::tidy::logtidy {

/// A guard, in one of three shapes: another name for the call, text around it,
/// or a flag with a test of its own.
struct Wrapping {
  std::string Before;
  std::string After;
  /// The name by which to call the log instead; "" keeps it.
  std::string Head;
  bool IsExpression = false;
  /// It may declare something, or be several statements.
  bool NeedsBlock = false;
  /// It keeps its shot while the level is off.
  bool TestsLevel = false;
  /// It is not known to be safe between threads.
  bool IsRacy = false;
  /// The declaration of a flag, and the test that spends it.
  std::string Flag = {};
  std::string FlagTest = {};
  /// What is tested before the guard, so that a false condition or a level
  /// that is off does not spend it.
  std::string Precondition = {};

  /// The edits that put this around \p L.
  Fix around(const LogUnit &U, const Line &L) const;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_WRAPPING_H
