//===--- ArgumentRoles.h - Arguments by their roles -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_ARGUMENTROLES_H
#define LOGTIDY_SITES_ARGUMENTROLES_H

#include "sites/Expansion.h"

namespace clang::tidy::logtidy {

/// Fills in the level, condition, logger and message of \p Site, a call of a
/// function whose entry gives the roles of its arguments.
void readRoles(const LogUnit &U, LogSite &Site, const CallExpr &Call);

/// The same for a macro, whose sink it finds too. It goes by where the user
/// wrote each expression, so the shape of the expansion does not matter.
/// Returns false if \p Nodes hold no message.
bool readRoles(const LogUnit &U, const Body &B, LogSite &Site,
               const Expansion &Nodes);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_ARGUMENTROLES_H
