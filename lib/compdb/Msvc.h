//===--- Msvc.h - Adapts commands in MSVC's syntax --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_MSVC_H
#define LOGTIDY_COMPDB_MSVC_H

#include "clang/Basic/LLVM.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// Whether \p Command is one of MSVC, or of Clang in its place.
bool hasMsvcSyntax(ArrayRef<std::string> Command);

/// A clang-cl command that parses \p File, an absolute path, as \p Command
/// would. It is empty if that compiles no C or C++ source.
std::vector<std::string> adaptMsvc(ArrayRef<std::string> Command,
                                   StringRef File);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_MSVC_H
