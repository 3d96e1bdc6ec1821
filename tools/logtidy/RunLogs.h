//===--- RunLogs.h - The logs that --log names ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RUNLOGS_H
#define LOGTIDY_CLI_RUNLOGS_H

#include "Request.h"
#include "logs/LogReader.h"
#include "logs/Profile.h"
#include "results/UnitResult.h"

namespace clang::tidy::logtidy::cli {

class RunLogs {
public:
  /// Opens the logs, and reads none of them yet.
  static Expected<RunLogs> open(const Request &Asked);

  /// Reads the logs, and notes in each site of \p Results what they show of it.
  /// Returns nothing if there is no log.
  Expected<std::optional<Profile>> observe(MutableArrayRef<UnitResult> Results);

private:
  std::vector<LogReader> Readers;
  /// As a report names each.
  std::vector<std::string> Names;
  unsigned MinRepeats = 5;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RUNLOGS_H
