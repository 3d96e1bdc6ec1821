//===--- Coverage.h - What a run did and did not see ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_COVERAGE_H
#define LOGTIDY_CLI_REPORT_COVERAGE_H

#include "parse/Batch.h"
#include "report/Report.h"

namespace clang::tidy::logtidy::cli {

/// "1 file" or "2 files".
std::string count(size_t Number, StringRef One, StringRef Many);

/// Whether to use colour on a stream, given what its terminal can do.
bool allowsColor(bool IsColorTerminal);

/// A report of which files were analysed, and why the others were not.
Report surveyFiles(const Plan &Work, const Batch &Done);

/// The same in a few words.
std::string describeFiles(const Plan &Work, const Batch &Done);

/// Prints the problems of \p R to standard error.
void printProblems(const Report &R, SourceTexts &Sources);

/// Tells standard error how many logs of each logger, and how many entry
/// points, \p Whole has. Warns if a count or a configured name suggests a blind
/// spot.
void printCoverage(const Plan &Work, const Batch &Done, const Program &Whole);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_COVERAGE_H
