//===--- Profile.h - What the logs of a run hold ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_PROFILE_H
#define LOGTIDY_LOGS_PROFILE_H

#include "logs/Counters.h"
#include "summary/Summary.h"

namespace clang::tidy::logtidy {

/// An amount of a log. Blank lines are not counted, and a line's end is a byte.
struct Volume {
  uint64_t Lines = 0;
  uint64_t Bytes = 0;

  Volume &operator+=(const Volume &More) {
    Lines += More.Lines;
    Bytes += More.Bytes;
    return *this;
  }
};

/// The lines of one site, or those that fit several sites equally.
struct Source {
  /// In order of place.
  std::vector<Location> Sites;
  Volume Size;
  /// Without its rivals.
  Observation Seen;
};

struct Profile {
  struct Log {
    std::string Name;
    Volume Size;
    uint64_t MatchedLines = 0;
    bool WasCutShort = false;
  };

  std::vector<Log> Logs;
  /// The most lines first, and then the most bytes.
  std::vector<Source> Sources;
  /// The most frequent first.
  std::vector<SimilarLines> Unmatched;
  /// The messages that a logger says it has dropped, whose text is unknown.
  uint64_t LostMessages = 0;
  /// There were too many distinct lines to remember them all.
  bool IsApproximate = false;

  Volume size() const {
    Volume Total;
    for (const Log &Next : Logs)
      Total += Next.Size;
    return Total;
  }

  uint64_t matchedLines() const {
    uint64_t Total = 0;
    for (const Log &Next : Logs)
      Total += Next.MatchedLines;
    return Total;
  }
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_PROFILE_H
