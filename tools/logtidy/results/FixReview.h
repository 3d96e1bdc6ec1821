//===--- FixReview.h - What the whole project says of a fix -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_FIXREVIEW_H
#define LOGTIDY_CLI_RESULTS_FIXREVIEW_H

#include "results/UnitResult.h"
#include "solver/Conducts.h"

namespace clang::tidy::logtidy::cli {

/// Puts any fix of \p F on a note. \p Reword gives that note's text from the
/// one that it had, which is "" if it is new.
void moveFixToNote(Finding &F,
                   llvm::function_ref<std::string(StringRef)> Reword);

/// The draft of \p C. Its fix is on a note unless the functions that it calls
/// in other units bear it out.
Finding withProvenFix(const Candidate &C, const Conducts &Known);

/// Takes away the fix of \p F, which one of the units that hold it cannot use.
void withholdSharedFix(Finding &F);

/// Does so for each of \p Findings whose file is also read by a unit that lacks
/// what the fix needs, or that has the log and did not come to that finding.
void withholdUnsuitedFixes(MutableArrayRef<Finding> Findings,
                           ArrayRef<const UnitResult *> Results);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_FIXREVIEW_H
