//===--- RunLogs.cpp - The logs that --log names --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RunLogs.h"
#include "logs/Profiler.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"

namespace clang::tidy::logtidy::cli {

Expected<RunLogs> RunLogs::open(const Request &Asked) {
  RunLogs Logs;
  Logs.MinRepeats = Asked.MinRepeats.value_or(Logs.MinRepeats);
  if (Asked.MinRepeats && Asked.Logs.empty())
    return llvm::createStringError("--min-repeats needs --log=FILE");
  if (Logs.MinRepeats < 2)
    return llvm::createStringError("--min-repeats must be 2 or more");
  for (const std::string &Path : Asked.Logs) {
    Expected<LogReader> Reader = LogReader::open(Path);
    if (!Reader)
      return Reader.takeError();
    // The real path of a pipe, such as `/dev/fd/63`, would tell nobody
    // anything.
    std::string Name = Path != "-" && llvm::sys::fs::is_regular_file(Path)
                           ? realPath(Path)
                           : Reader->name().str();
    if (llvm::is_contained(Logs.Names, Name))
      return llvm::createStringError("the log '" + Reader->name() +
                                     "' is given twice");
    Logs.Names.push_back(std::move(Name));
    Logs.Readers.push_back(std::move(*Reader));
  }
  return Logs;
}

Expected<std::optional<Profile>>
RunLogs::observe(MutableArrayRef<UnitResult> Results) {
  if (Readers.empty())
    return std::nullopt;
  std::vector<UnitSummary *> Units;
  for (UnitResult &Result : Results)
    Units.push_back(&Result.Summary);
  Profiler Counter(Units, MinRepeats);
  for (auto &&[Reader, Name] : llvm::zip(Readers, Names))
    if (llvm::Error Error = Counter.read(Reader, Name))
      return Error;
  Profile Run = std::move(Counter).finish();
  recordObservations(Run.Sources, Units);
  return Run;
}

} // namespace clang::tidy::logtidy::cli
