//===--- LevelFix.h - The same log at the DEBUG level -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_LEVELFIX_H
#define LOGTIDY_FIXES_LEVELFIX_H

#include "fixes/Fix.h"
#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

struct Demotion {
  /// Whether the library has a DEBUG level that the site could use.
  bool IsPossible = false;
  Fix Repair;
  /// This build compiles that level out, so the line could not be switched on.
  bool IsCompiledOut = false;
};

/// Rewrites all of \p Sites to their library's DEBUG level.
Demotion demote(const LogUnit &U, ArrayRef<const LogSite *> Sites);

/// The words for a note that offers \p D.
std::string adviceFor(const Demotion &D, StringRef Subject);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_LEVELFIX_H
