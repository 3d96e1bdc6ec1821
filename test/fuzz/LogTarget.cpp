//===--- LogTarget.cpp - Fuzzes the reading and matching of logs ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a program's formats, separated by tabs, then a line feed, and
/// then a log file.

#include "../lib/logs/Sketch.h"
#include "Harness.h"

namespace clang::tidy::logtidy {

void fuzz(StringRef Input) {
  auto [Formats, Log] = Input.split('\n');
  Sketch App;
  for (const StringRef Format : llvm::split(Formats, '\t'))
    App.add(Format, App.Unit.Functions.size() + 1);

  // Small tables are quick to set up, and a short log overflows them.
  Profiler Counter(&App.Unit, /*MinRepeats=*/2, /*TableBits=*/1);
  LogReader Reader = llvm::cantFail(LogReader::open(asFile(Log)));
  // What was read before damaged gzip data must add up all the same.
  llvm::consumeError(Counter.read(Reader, "run.log"));
  const Profile Run = std::move(Counter).finish();
  recordObservations(Run.Sources, &App.Unit);

  Volume Claimed;
  for (const Source &S : Run.Sources) {
    Claimed += S.Size;
    const Observation &Seen = S.Seen;
    require(!S.Sites.empty() && Seen.FirstAt.Line != 0,
            "a source has a site and a first line");
    require(Seen.Distinct <= Seen.Occurrences &&
                Seen.MostCopies <= Seen.Occurrences &&
                Seen.Processes <= Seen.Occurrences,
            "no count exceeds that of the messages");
  }
  require(Claimed.Lines == Run.matchedLines(),
          "each matched line is counted once");
  require(Claimed.Lines <= Run.size().Lines &&
              Claimed.Bytes <= Run.size().Bytes,
          "the sites hold no more than the log");
}

} // namespace clang::tidy::logtidy
