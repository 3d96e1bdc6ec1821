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

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_SITEFINDER_H
