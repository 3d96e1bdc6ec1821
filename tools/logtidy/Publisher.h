//===--- Publisher.h - Acts on the results of a run -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PUBLISHER_H
#define LOGTIDY_CLI_PUBLISHER_H

#include "Request.h"
#include "RunLogs.h"
#include "filter/Changes.h"
#include "parse/Batch.h"
#include "report/Report.h"

namespace clang::tidy::logtidy::cli {

/// Everything that follows the analysis: filters, fixes, files and output.
class Publisher {
public:
  /// Reads the baseline and the revision and opens the logs now, so that a
  /// mistake in one does not cost a whole analysis.
  static Expected<Publisher> create(const Request &Asked, const Plan &Work);

  Expected<ExitStatus> report(Batch Done);

private:
  Publisher(const Request &Asked, const Plan &Work)
      : Asked(Asked), Work(Work) {}

  /// Whether \p F has the confidence that the user asks for.
  bool isWanted(const Finding &F) const;
  void hideFilteredFindings();
  llvm::Error writeRequestedFiles(const Program &Whole,
                                  ArrayRef<const UnitResult *> Results);
  std::vector<bool> applyBaseline(const Batch &Done);
  llvm::Error hideKnownFindings(const Batch &Done);
  void fix(const Batch &Done);
  void print(raw_ostream &OS);
  llvm::Error addStepSummary();
  void printSummary(const Batch &Done) const;

  const Request &Asked;
  const Plan &Work;
  Baseline Known;
  std::optional<Changes> Change;
  RunLogs Logs;

  Report Result;
  SourceTexts Sources;
  /// What a dry run prints.
  std::string Patch;
  /// The files that a unit reads whose configuration asks for low confidence.
  llvm::StringSet<> WantLow;
  size_t AtLowConfidence = 0;
  size_t Filtered = 0;
  size_t InBaseline = 0;
  size_t BeforeChange = 0;
  size_t FixesDeferred = 0;
};

/// Tells how the shard called \p Name went. It has no findings yet.
ExitStatus reportShard(StringRef Name, const Plan &Work, const Batch &Done);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PUBLISHER_H
