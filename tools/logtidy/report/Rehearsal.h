//===--- Rehearsal.h - Trying fixes before they are written -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_REHEARSAL_H
#define LOGTIDY_CLI_REPORT_REHEARSAL_H

#include "parse/Batch.h"
#include "results/Findings.h"

namespace clang::tidy::logtidy::cli {

/// Analyses the files again as the safe fixes of \p Findings would leave them.
/// If one no longer compiles or has a new finding, its fixes go on notes.
/// \p Results are those of \p Units.
void rehearseFixes(MutableArrayRef<Finding> Findings,
                   ArrayRef<PlannedUnit> Units, ArrayRef<UnitResult> Results,
                   const ParseOptions &Parsing);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_REHEARSAL_H
