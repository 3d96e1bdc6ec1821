//===--- ResourceFolder.h - Where Clang's own headers are -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_RESOURCEFOLDER_H
#define LOGTIDY_COMPDB_RESOURCEFOLDER_H

#include <string>

namespace clang::tidy::logtidy {

/// The path of the running program.
std::string thisProgram();

/// The folder that holds Clang's `include`: the one that was installed beside
/// this program, or else that of the LLVM which it was built with.
const std::string &resourceFolder();

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_RESOURCEFOLDER_H
