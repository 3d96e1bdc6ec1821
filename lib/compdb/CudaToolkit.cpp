//===--- CudaToolkit.cpp - Finds the headers of an nvcc -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/CudaToolkit.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;

bool isNvcc(StringRef Compiler) {
  return llvm::sys::path::stem(Compiler) == "nvcc";
}

/// The nvcc that \p Program runs if it is a script, or else \p Program. The
/// script is only read: a compile database is no reason to run anything.
static std::string unwrap(const std::string &Program) {
  const auto Text = llvm::MemoryBuffer::getFile(Program);
  SmallVector<StringRef> Words;
  if (Text && (*Text)->getBuffer().starts_with("#!"))
    llvm::SplitString((*Text)->getBuffer(), Words, " \t\r\n\"'=");
  for (const StringRef Word : llvm::reverse(Words))
    if (Word.starts_with("/") && isNvcc(Word) && fs::is_regular_file(Word))
      return Word.str();
  return Program;
}

CudaToolkit CudaToolkit::in(StringRef Folder) {
  // conda's headers are only under `targets`, where NVIDIA calls an Arm server
  // "sbsa". Debian has nvcc in /usr/lib/nvidia-cuda-toolkit, and them in /usr.
  const llvm::Triple Host(llvm::sys::getProcessTriple());
  std::vector<std::string> Places = {
      ".", ("targets/" + Host.getArchName() + "-linux").str()};
  if (Host.isAArch64())
    Places.emplace_back("targets/sbsa-linux");
  if (Folder.ends_with("/lib/nvidia-cuda-toolkit"))
    Places.emplace_back("../..");

  for (const std::string &Place : Places) {
    const std::string Path = realPath(Place, Folder);
    if (!fs::exists(Path + "/include/cuda_runtime.h"))
      continue;
    unsigned Version = 0;
    if (const auto Header =
            llvm::MemoryBuffer::getFile(Path + "/include/cuda_runtime_api.h")) {
      StringRef Value =
          (*Header)->getBuffer().split("#define CUDART_VERSION").second.ltrim();
      Value.consumeInteger(10, Version);
    }
    return {Path, Version / 1000, Version % 1000 / 10};
  }
  return {};
}

static CudaToolkit findOwnToolkit(StringRef Compiler, StringRef Directory) {
  const llvm::ErrorOr<std::string> Program =
      Compiler.contains('/') ? absolutePath(Compiler, Directory)
                             : llvm::sys::findProgramByName(Compiler);
  if (!Program || !fs::is_regular_file(*Program))
    return {};
  return CudaToolkit::in(realPath("../..", realPath(unwrap(*Program))));
}

CudaToolkit CudaToolkit::of(StringRef Compiler, StringRef Directory) {
  CudaToolkit Toolkit = findOwnToolkit(Compiler, Directory);
  if (!Toolkit.Path.empty())
    return Toolkit;
  Toolkit = in("/usr/local/cuda");
  if (Toolkit.Path.empty())
    Toolkit = findOwnToolkit("nvcc", Directory);
  Toolkit.Warning =
      "the CUDA toolkit of '" + Compiler.str() + "' was not found" +
      (Toolkit.Path.empty()
           ? ""
           : ", so the one in '" + Toolkit.Path + "' stands in for it") +
      "; --extra-arg=--cuda-path=FOLDER names the right one";
  return Toolkit;
}

} // namespace clang::tidy::logtidy
