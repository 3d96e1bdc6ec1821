//===--- SiteFinder.h - Finds the log statements in a body ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_ANALYSIS_SITEFINDER_H
#define LOGTIDY_ANALYSIS_SITEFINDER_H

#include "analysis/Unit.h"

namespace clang::tidy::logtidy {

/// Use Unit::sites, which keeps the result.
std::vector<LogSite> findSites(const Unit &U, const Body &B);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_ANALYSIS_SITEFINDER_H
