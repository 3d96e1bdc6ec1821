//===--- Nvcc.h - Turns nvcc's commands into Clang's ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_NVCC_H
#define LOGTIDY_COMPDB_NVCC_H

#include "compdb/CudaToolkit.h"
#include "clang/Basic/LLVM.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// Spells each of nvcc's options files as an ordinary response file.
std::vector<std::string> respellOptionsFiles(ArrayRef<std::string> Command);

/// A Clang command, without the file, that parses \p File as \p Command would.
/// It keeps what decides the preprocessor's output and the language, and no
/// more: Clang gives several of nvcc's other flags another meaning.
std::vector<std::string> translateNvcc(ArrayRef<std::string> Command,
                                       StringRef File,
                                       const CudaToolkit &Toolkit);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_NVCC_H
