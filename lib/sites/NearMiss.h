//===--- NearMiss.h - Why a line holds no log -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_NEARMISS_H
#define LOGTIDY_SITES_NEARMISS_H

#include "ast/Locations.h"
#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Why the line of \p Where, which has no log site, is not taken for a log.
std::string whyNoLogAt(const LogUnit &U, const Locator &Places,
                       const Location &Where);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_NEARMISS_H
