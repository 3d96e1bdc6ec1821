//===--- ArgumentRoles.h - Arguments, as an entry describes them *- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_ANALYSIS_ARGUMENTROLES_H
#define LOGTIDY_ANALYSIS_ARGUMENTROLES_H

#include "analysis/Expansion.h"

namespace clang::tidy::logtidy {

/// Fills in the level, condition, logger and message of \p Site, a call of a
/// function whose entry gives the roles of its arguments.
void readRoles(const Unit &U, LogSite &Site, const CallExpr &Call);

/// The same for a macro, whose sink it finds too. It goes by where the user
/// wrote each expression, so the shape of the expansion does not matter.
/// Returns false if \p Nodes hold no message.
bool readRoles(const Unit &U, const Body &B, LogSite &Site,
               const Expansion &Nodes);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_ANALYSIS_ARGUMENTROLES_H
