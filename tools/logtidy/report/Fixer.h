//===--- Fixer.h - Applies fixes to files -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_FIXER_H
#define LOGTIDY_CLI_REPORT_FIXER_H

#include "results/Findings.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy::cli {

struct FixOutcome {
  size_t Applied = 0;
  /// Fixes that overlap an earlier one, and are left for another run.
  size_t Deferred = 0;
  std::vector<Problem> Problems;
};

/// Takes a file's text before and after its fixes.
using FixSink = llvm::function_ref<llvm::Error(StringRef File, StringRef Old,
                                               StringRef New)>;

/// Applies the safe fixes of \p Findings, and with \p OptIn those on notes too.
/// \p Digests tells what each file held when it was analysed.
FixOutcome applyFixes(ArrayRef<Finding> Findings, bool OptIn,
                      const llvm::StringMap<std::string> &Digests,
                      FixSink Store);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_FIXER_H
