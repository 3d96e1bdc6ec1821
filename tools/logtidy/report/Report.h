//===--- Report.h - A run's result, and its formats -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_REPORT_H
#define LOGTIDY_CLI_REPORT_REPORT_H

#include "filter/Baseline.h"
#include "logs/Profile.h"
#include "results/SourceTexts.h"

namespace clang::tidy::logtidy::cli {

struct Report {
  /// Those that are observed, then those of high confidence, by place; then the
  /// others by rank.
  std::vector<Finding> Findings;
  std::vector<Problem> Problems;
  Baseline Stale;
  /// The checks that were on.
  std::vector<std::string> Checks;
  size_t FilesAnalysed = 0;
  size_t FixesApplied = 0;
  /// What the logs hold, if any was given.
  std::optional<Profile> Run;
};

/// What the formats need besides the report.
struct ReportContext {
  SourceTexts &Sources;
  /// Paths below this folder are shown relative to it.
  StringRef Folder;
  bool Color = false;
};

/// The findings, as clang-tidy prints them.
void printText(const Report &R, const ReportContext &Context, raw_ostream &OS);

/// The problems and stale entries, for standard error.
void printProblems(const Report &R, const ReportContext &Context,
                   raw_ostream &OS);

void printJSON(const Report &R, const ReportContext &Context, raw_ostream &OS);
void printSarif(const Report &R, const ReportContext &Context, raw_ostream &OS);
void printGitHub(const Report &R, const ReportContext &Context,
                 raw_ostream &OS);

/// The findings and the problems as Markdown, for the page of a GitHub job.
void printStepSummary(const Report &R, const ReportContext &Context,
                      raw_ostream &OS);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_REPORT_H
