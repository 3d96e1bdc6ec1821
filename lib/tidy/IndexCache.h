//===--- IndexCache.h - Reads each version of an index once -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_INDEXCACHE_H
#define LOGTIDY_TIDY_INDEXCACHE_H

#include "summary/Summary.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace clang::tidy::logtidy {

using SharedIndex = std::shared_ptr<const std::vector<UnitSummary>>;

/// The index in \p File, which is read only if it has changed since the last
/// call. Any thread may call this.
///
/// With \p MustNotBlock, a reading that takes long goes on in the background.
/// The result until it ends is the former version, or null if there is none.
llvm::Expected<SharedIndex> loadIndex(llvm::StringRef File, bool MustNotBlock);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_INDEXCACHE_H
