//===--- Discovery.h - Finds a project's compile commands -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_DISCOVERY_H
#define LOGTIDY_COMPDB_DISCOVERY_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include <string>

namespace clang::tidy::logtidy {

/// The compile database or, failing that, the Ninja file that \p Path is or
/// holds. If \p Path is empty, looks in the working directory, its build
/// folders, and then likewise in its parents.
Expected<std::string> findBuildFile(StringRef Path);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_DISCOVERY_H
