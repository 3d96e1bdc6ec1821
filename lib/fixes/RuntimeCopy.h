//===--- RuntimeCopy.h - The project's copy of once.h -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_RUNTIMECOPY_H
#define LOGTIDY_FIXES_RUNTIMECOPY_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

constexpr llvm::StringLiteral RuntimeHeader = "logtidy/once.h";

/// What the copy of the runtime's header on the include path can do.
struct RuntimeCopy {
  static RuntimeCopy of(const LogUnit &U);

  /// A macro, a banned word or a function of the project's that would change
  /// what the header's code means; or "".
  StringRef nameInTheWay(const LogUnit &U) const;

  bool IsFound = false;
  /// The minimal header has neither of these.
  bool HasKeys = false;
  bool RunsOnDevice = false;
  /// GCC cannot inline the first version into a function for another CPU.
  bool SuitsAnyTarget = false;
  /// Nor does that version take a range of integers as a key.
  bool TakesRanges = false;
  std::string Text = {};
};

/// The Facility bits that \p U offers.
uint8_t facilitiesOf(const LogUnit &U);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_RUNTIMECOPY_H
