//===--- Invariants.h - What callers and data may guarantee -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_INVARIANTS_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_INVARIANTS_H

#include "out-of-scope/ValueFaults.h"
#include "tidy/Analysis.h"

namespace clang::tidy::logtidy {

/// Notes in \p F the shapes of code which suggest that the path of \p Fault is
/// ruled out by something that the function relies on, and does not test.
void describeInvariants(Analysis &A, const Body &B, const LogSite &Site,
                        const ValueFault &Fault, ScopeFacts &F);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_INVARIANTS_H
