//===--- Children.h - Runs tasks in child processes -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TOOLS_CHILDREN_H
#define LOGTIDY_TOOLS_CHILDREN_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <string>

namespace clang::tidy::logtidy::cli {

struct ChildLimits {
  unsigned Jobs = 1;
  /// Wall-clock time for one child; 0 for no limit.
  unsigned Seconds = 0;
};

/// Calls \p Task with each index below \p Count, each in a forked process, and
/// passes to \p Finish what it wrote to standard output, or how it failed.
///
/// An interrupt ends every child before it ends this process.
void runInChildren(
    size_t Count, ChildLimits Limits, llvm::function_ref<int(size_t)> Task,
    llvm::function_ref<void(size_t, Expected<std::string>)> Finish);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_TOOLS_CHILDREN_H
