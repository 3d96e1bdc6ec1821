//===--- LLVMCompat.h - Differences between LLVM versions -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LLVMCOMPAT_H
#define LOGTIDY_LLVMCOMPAT_H

#include "llvm/Config/llvm-config.h"

// LLVM 22 moved the registry into ClangTidyModule.h.
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h" // IWYU pragma: export
#endif

#endif // LOGTIDY_LLVMCOMPAT_H
