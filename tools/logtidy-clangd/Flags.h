//===--- Flags.h - clangd's command-line flags ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLANGD_FLAGS_H
#define LOGTIDY_CLANGD_FLAGS_H

#include "llvm/Support/CommandLine.h"

namespace clang::tidy::logtidy::editor {

/// clangd's flag \p Name, which must be one that takes a path.
inline llvm::cl::opt<std::string> &pathFlag(llvm::StringRef Name) {
  return *static_cast<llvm::cl::opt<std::string> *>(
      llvm::cl::getRegisteredOptions().lookup(Name));
}

} // namespace clang::tidy::logtidy::editor

#endif // LOGTIDY_CLANGD_FLAGS_H
