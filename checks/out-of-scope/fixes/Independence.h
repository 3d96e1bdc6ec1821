//===--- Independence.h - What a log can move past --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_INDEPENDENCE_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_INDEPENDENCE_H

#include "paths/Accesses.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::logtidy {

/// Why a log that uses \p Names is not shown to be independent of \p Statement,
/// in \p B; "" if it is. The reason is worded to follow "but".
///
/// An independent statement is sure to end, and only computes and stores to
/// locals that the log cannot see. It has no output, lock, wait, atomic,
/// destructor or call that is out of sight.
std::string whyDependent(const LogUnit &U, const Body &B, const Accesses &Uses,
                         const llvm::StringSet<> &Names, const Stmt *Statement);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_INDEPENDENCE_H
