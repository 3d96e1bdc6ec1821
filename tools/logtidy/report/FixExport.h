//===--- FixExport.h - Fixes in clang-tidy's YAML ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_FIXEXPORT_H
#define LOGTIDY_CLI_REPORT_FIXEXPORT_H

#include "results/Findings.h"
#include "results/SourceTexts.h"

namespace clang::tidy::logtidy::cli {

/// \p Findings as clang-tidy's --export-fixes writes them, with the edits that
/// `applyFixes` would make. clang-apply-replacements takes a note's fix without
/// asking, so those are left out unless \p OptIn.
std::string exportFixes(ArrayRef<Finding> Findings, bool OptIn,
                        SourceTexts &Sources);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_FIXEXPORT_H
