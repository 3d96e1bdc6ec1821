//===--- Init.h - Sets a project up for logtidy -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TOOLS_INIT_H
#define LOGTIDY_TOOLS_INIT_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"

namespace clang::tidy::logtidy::cli {

/// Adds a .clang-tidy to \p Project, and the full or \p Minimal runtime header
/// under its \p IncludeFolder. Files that exist stay as they are.
llvm::Error initialise(StringRef Project, StringRef IncludeFolder,
                       bool Minimal);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_TOOLS_INIT_H
