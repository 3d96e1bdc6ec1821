//===--- IndexCache.h - Opens an index for any thread -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_INDEX_INDEXCACHE_H
#define LOGTIDY_INDEX_INDEXCACHE_H

#include "index/Index.h"

namespace clang::tidy::logtidy {

using SharedIndex = std::shared_ptr<const Index>;

/// The index in \p File. One of version 1 is migrated in memory, and only if it
/// has changed since the last call. Any thread may call this.
///
/// With \p MustNotBlock, a migration that takes long goes on in the background.
/// The result until it ends is the former version, or null if there is none.
Expected<SharedIndex> loadIndex(StringRef File, bool MustNotBlock);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_INDEX_INDEXCACHE_H
