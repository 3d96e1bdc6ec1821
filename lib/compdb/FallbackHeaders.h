//===--- FallbackHeaders.h - What other compilers bring along ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_FALLBACKHEADERS_H
#define LOGTIDY_COMPDB_FALLBACKHEADERS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::tidy::logtidy {

/// A folder that exists only in memory, and is searched after all others.
constexpr StringRef FallbackFolder = "/logtidy-fallback";

/// Declares what nvcc declares in every file, and Clang does not.
constexpr StringRef NvccPrelude = "/logtidy-fallback/nvcc_prelude.h";

/// Stands for the main file in a parse that several units share.
constexpr StringRef EmptySource = "/logtidy-fallback/empty-source";

/// \p Base with FallbackFolder added.
IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withFallbackHeaders(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Base);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_FALLBACKHEADERS_H
