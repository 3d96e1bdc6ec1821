//===--- SiteFinder.h - Finds the log statements in a body ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_SITEFINDER_H
#define LOGTIDY_SITES_SITEFINDER_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Use LogUnit::sites, which keeps the result.
std::vector<LogSite> findSites(const LogUnit &U, const Body &B);

/// The log of \p B that \p S is part of, or null.
const LogSite *siteAround(const LogUnit &U, const Body &B, const Stmt *S);

/// Whether an entry of the catalogue vouches for all that lies behind \p Site.
/// The functions and streams that write to a standard stream need none.
bool isLibraryLog(const LogSite &Site);

/// The logs of that kind among \p Nodes, also within the project's own macros.
std::vector<LogSite> findLibraryLogs(const LogUnit &U, const Body &B,
                                     ArrayRef<const Stmt *> Nodes);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_SITEFINDER_H
