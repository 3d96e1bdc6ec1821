//===--- NvccTarget.cpp - Fuzzes the translation of nvcc's commands -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is nvcc's arguments, one on each line.

#include "Harness.h"
#include "compdb/Nvcc.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

void fuzz(StringRef Input) {
  std::vector<std::string> Command = {"/nowhere/nvcc"};
  for (const StringRef Argument : llvm::split(Input, '\n'))
    Command.push_back(Argument.str());

  const std::vector<std::string> Respelled = respellOptionsFiles(Command);
  require(respellOptionsFiles(Respelled) == Respelled,
          "one pass respells every options file");
  translateNvcc(Command, Command.back(), CudaToolkit());

  // An option that lacks its value takes the file, and no more.
  Command.insert(Command.end(), {"kernel.cu", "-DLAST"});
  require(llvm::is_contained(translateNvcc(Command, "kernel.cu", CudaToolkit()),
                             "LAST"),
          "no argument swallows the rest of the command");
}

} // namespace clang::tidy::logtidy
