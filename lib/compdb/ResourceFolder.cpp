//===--- ResourceFolder.cpp - Where Clang's own headers are ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/ResourceFolder.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

const std::string &resourceFolder() {
  static const std::string Folder = [] {
    const std::string Program =
        llvm::sys::fs::getMainExecutable("logtidy", /*MainExecAddr=*/nullptr);
    const std::string Beside =
        realPath("../lib/logtidy/clang", llvm::sys::path::parent_path(Program));
    return llvm::sys::fs::is_directory(Beside) ? Beside : LOGTIDY_RESOURCE_DIR;
  }();
  return Folder;
}

} // namespace clang::tidy::logtidy
