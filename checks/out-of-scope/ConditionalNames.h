//===--- ConditionalNames.h - Names under another #if -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_CONDITIONALNAMES_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_CONDITIONALNAMES_H

#include "fixes/Conditionals.h"
#include "out-of-scope/NameFaults.h"
#include "out-of-scope/ParseRecord.h"

namespace clang::tidy::logtidy {

/// The names that a log of \p B prints, and that \p B declares only under an
/// `#if` which has nothing to do with whether that log is compiled. It reads
/// the text, so the result is the same in every build.
std::vector<NameFault> findConditionalNames(const LogUnit &U, const Body &B,
                                            const ParseRecord &Parse,
                                            Conditionals &Directives);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_CONDITIONALNAMES_H
