//===--- Doubts.h - What may rule out a path that was found -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_DOUBTS_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_DOUBTS_H

#include "out-of-scope/ParseRecord.h"
#include "out-of-scope/ValueFaults.h"
#include "tidy/Analysis.h"

namespace clang::tidy::logtidy {

/// Adds to \p F what the search could not weigh, and that bears on the path of
/// \p Fault.
void describeDoubts(Analysis &A, StepGraph &Code, const ParseRecord &Parse,
                    const LogSite &Site, const ValueFault &Fault,
                    ScopeFacts &F);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_DOUBTS_H
