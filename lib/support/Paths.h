//===--- Paths.h - Spellings of a file's path -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUPPORT_PATHS_H
#define LOGTIDY_SUPPORT_PATHS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace clang::tidy::logtidy {

/// \p Path made absolute from \p Base, or from the working directory.
std::string absolutePath(StringRef Path, StringRef Base = {});

/// The one spelling of a file: absolute, with links resolved as far as the path
/// exists.
std::string realPath(StringRef Path, StringRef Base = {});

/// Whether \p Path is \p Folder or lies below it. Both are real paths.
bool isUnder(StringRef Path, StringRef Folder);

/// The deepest folder that holds both real paths.
StringRef commonAncestor(StringRef First, StringRef Second);

/// The way from \p Folder to \p Path, which may climb.
std::string relativePath(StringRef Path, StringRef Folder);

/// \p Path as a report shows it: relative if it is below \p Folder.
StringRef displayPath(StringRef Path, StringRef Folder);

/// The top of the Git work tree that holds \p Folder, or else \p Folder.
StringRef repositoryRoot(StringRef Folder);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUPPORT_PATHS_H
