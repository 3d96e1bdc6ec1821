//===--- Patch.h - A change to a file as a unified diff ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_PATCH_H
#define LOGTIDY_CLI_REPORT_PATCH_H

#include "clang/Basic/LLVM.h"

namespace clang::tidy::logtidy::cli {

/// Writes the patch from \p Old to \p New, for `git apply` or `patch -p1` in
/// the folder that \p Path leads from.
void printPatch(StringRef Path, StringRef Old, StringRef New, raw_ostream &OS);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_PATCH_H
