//===--- CudaToolkit.h - Finds the headers of an nvcc -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_CUDATOOLKIT_H
#define LOGTIDY_COMPDB_CUDATOOLKIT_H

#include "clang/Basic/LLVM.h"
#include <string>

namespace clang::tidy::logtidy {

struct CudaToolkit {
  /// The toolkit in \p Folder, which has no Path if there is none.
  static CudaToolkit in(StringRef Folder);

  /// The toolkit of \p Compiler, as a command that runs in \p Directory names
  /// it. If that is not found, another stands in for it, and Warning says so.
  static CudaToolkit of(StringRef Compiler, StringRef Directory);

  /// The parent of its include folder.
  std::string Path;
  /// 0 if its headers do not tell.
  unsigned Major = 0;
  unsigned Minor = 0;
  std::string Warning = {};
};

bool isNvcc(StringRef Compiler);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_CUDATOOLKIT_H
