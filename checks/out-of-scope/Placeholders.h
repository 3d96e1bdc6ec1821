//===--- Placeholders.h - How a log presents a placeholder ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_PLACEHOLDERS_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_PLACEHOLDERS_H

#include "out-of-scope/ValueFaults.h"
#include "tidy/Analysis.h"

namespace clang::tidy::logtidy {

/// Adds to \p F what tells whether a reader of \p Site would take the
/// placeholder of \p Fault for a result.
void describePlaceholder(Analysis &A, const Body &B, const LogSite &Site,
                         const ValueFault &Fault, ScopeFacts &F);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_PLACEHOLDERS_H
