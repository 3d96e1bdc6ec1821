//===--- Request.h - What the user asked for --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REQUEST_H
#define LOGTIDY_CLI_REQUEST_H

#include "parse/ParseOptions.h"
#include "plan/Overrides.h"
#include "policy/Confidence.h"
#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <vector>

namespace clang::tidy::logtidy::cli {

enum ExitStatus { Clean = 0, HasFindings = 1, Incomplete = 2 };

enum class ReportFormat { Text, JSON, Sarif, GitHub };

/// The command line. docs/command.md describes each part.
struct Request {
  std::string BuildPath;
  /// Sources to check or to list, shards to merge, or the line to explain.
  std::vector<std::string> Files;
  /// What follows `--`. It stands for a compile database of the files.
  std::optional<std::vector<std::string>> Command;
  Overrides Flags;
  std::string ConfigFile;
  /// If set, it overrides the option logtidy.Confidence.
  std::optional<Confidence> Least;
  ReportFormat Format = ReportFormat::Text;
  std::string Output;
  bool Fix = false;
  bool FixNotes = false;
  bool DryRun = false;
  std::optional<std::string> FixesToWrite;
  std::optional<std::string> BaselineToRead;
  std::optional<std::string> BaselineToWrite;
  std::optional<std::string> Revision;
  std::optional<std::string> IndexToWrite;
  std::optional<std::string> Shard;
  std::vector<std::string> Logs;
  /// Is set only if the user has given it.
  std::optional<unsigned> MinRepeats;
  std::string CacheFolder;
  bool UseCache = true;
  ParseOptions Parsing;
  bool ExplainSharing = false;
};

Expected<ExitStatus> runCheck(const Request &Asked);
Expected<ExitStatus> runMerge(const Request &Asked);
Expected<ExitStatus> runExplain(const Request &Asked);
Expected<ExitStatus> runSites(const Request &Asked);
Expected<ExitStatus> runSummarise(Request Asked);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REQUEST_H
