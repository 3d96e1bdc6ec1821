//===--- ResourceFolder.cpp - Where Clang's own headers are ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/ResourceFolder.h"
#include "support/Paths.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <cerrno>

namespace clang::tidy::logtidy {

std::string thisProgram() {
  // The name serves where /proc is not mounted, as in a bare chroot.
  return llvm::sys::fs::getMainExecutable(program_invocation_name,
                                          /*MainExecAddr=*/nullptr);
}

const std::string &resourceFolder() {
  static const std::string Folder = [] {
    const std::string Beside =
        realPath("../share/logtidy/clang-" + std::to_string(LLVM_VERSION_MAJOR),
                 llvm::sys::path::parent_path(thisProgram()));
    return llvm::sys::fs::is_directory(Beside) ? Beside : LOGTIDY_RESOURCE_DIR;
  }();
  return Folder;
}

} // namespace clang::tidy::logtidy
