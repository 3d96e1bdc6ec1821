//===--- Hipcc.cpp - Turns hipcc's commands into Clang's ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Hipcc.h"
#include "support/Paths.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace clang::tidy::logtidy {

namespace path = llvm::sys::path;

bool isHipcc(StringRef Compiler) { return path::stem(Compiler) == "hipcc"; }

std::vector<std::string> translateHipcc(ArrayRef<std::string> Command,
                                        StringRef File, StringRef Directory) {
  // The command's own flags come later, and so win over these.
  std::vector<std::string> Result = {"clang"};
  if (path::extension(File) != ".c")
    Result.insert(Result.end(), {"-x", "hip"});
  const StringRef Compiler = Command.front();
  if (const llvm::ErrorOr<std::string> Program =
          Compiler.contains('/') ? absolutePath(Compiler, Directory)
                                 : llvm::sys::findProgramByName(Compiler))
    if (const std::string Root = realPath("../..", realPath(*Program));
        llvm::sys::fs::exists(Root + "/include/hip"))
      Result.push_back("--rocm-path=" + Root);

  for (StringRef Word : Command.drop_front())
    Result.push_back(Word.consume_front("--amdgpu-target=")
                         ? "--offload-arch=" + Word.str()
                         : Word.str());
  return Result;
}

} // namespace clang::tidy::logtidy
