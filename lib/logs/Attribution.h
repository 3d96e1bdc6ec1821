//===--- Attribution.h - From tallies to sites ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_ATTRIBUTION_H
#define LOGTIDY_LOGS_ATTRIBUTION_H

#include "logs/Catalogue.h"
#include "logs/Profile.h"

namespace clang::tidy::logtidy {

/// The lines that fit the same messages, and name the same line of their file.
struct Tally {
  MessageSet Messages;
  /// The line in the source, as it was when the log was written; 0 if unknown.
  unsigned LoggedLine = 0;
  /// The number of a log, and of a line in it.
  using Position = std::pair<size_t, uint64_t>;
  Position First;
  Volume Size;
  Observation Seen;
};

/// Decides which site each tally is of, and sums them for each site.
///
/// The source may have moved on since the log was written. Sites with the same
/// text are told apart by their order if the log has a line number for each.
/// Otherwise the nearest wins, once the number is moved as far as that of the
/// closest message that leaves no doubt.
std::vector<Source> attribute(std::vector<Tally> Tallies, const Catalogue &All);

/// Gives each site of \p Units what \p Sources show of it.
void recordObservations(ArrayRef<Source> Sources,
                        ArrayRef<UnitSummary *> Units);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_ATTRIBUTION_H
