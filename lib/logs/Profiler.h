//===--- Profiler.h - Counts the messages of logs by site -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_PROFILER_H
#define LOGTIDY_LOGS_PROFILER_H

#include "logs/Attribution.h"
#include "logs/LogReader.h"
#include <deque>

namespace clang::tidy::logtidy {

/// Takes the lines of logs, and counts each message for the site and the
/// process that printed it. Its memory does not grow with the logs.
class Profiler {
public:
  /// \p Units must outlive it. A message is a repeat if one process prints it
  /// \p MinRepeats times. Its tables have 2^\p TableBits slots. By default that
  /// of forms takes 16 MiB, for two million keys; a distinct line takes two.
  Profiler(ArrayRef<const UnitSummary *> Units, uint64_t MinRepeats,
           unsigned TableBits = 18);

  /// Takes all the lines of \p Reader, whose file a note calls \p Name.
  llvm::Error read(LogReader &Reader, StringRef Name);

  /// Each log is of other processes than those before it.
  void beginLog(StringRef Name);
  void addLine(const LogLine &Line);

  Profile finish() &&;

private:
  /// A message that is printed once or more.
  struct Sighting {
    /// The messages that it may be.
    MessageSet Messages;
    unsigned LoggedLine = 0;
    /// Hashes of its text, and of the process that its prefix names.
    uint64_t Form = 0;
    uint64_t Process = 0;
    uint64_t Copies = 1;
    /// Further messages of the same site, with values that are unknown.
    uint64_t Similar = 0;
    Volume Size;
    /// A marker gave the counts, and its line holds no second one.
    bool IsFromMarker = false;
  };

  /// A message of several lines, of which more may follow.
  struct Unfinished : Sighting {
    /// How many of its lines have been passed.
    size_t Passed = 0;
    uint64_t FirstNumber = 0;
    std::string FirstText;
  };

  /// The last message of a process, to which a marker may refer.
  struct Latest {
    uint64_t Process = 0;
    std::optional<unsigned> Tally;
    uint64_t Form = 0;
    /// The copies that a marker has added, if that marker is being redrawn.
    uint64_t Provisional = 0;
  };

  /// What a sighting adds to its tally, and its keys in the table of forms.
  struct Increment {
    unsigned Tally = 0;
    uint64_t Form = 0;
    uint64_t FormInProcess = 0;
    uint64_t Copies = 0;
    uint64_t Similar = 0;
    Volume Size;
  };

  // Each of these takes a part of the current line, and says if it matched.
  bool addRecord(StringRef Text, unsigned Depth);
  bool addText(StringRef Text, const Sighting &Multiple);
  bool addMarker(Marker Kind, StringRef Text, StringRef Spelling,
                 uint64_t Process);
  bool addMatch(const Match &Found, StringRef Text, Sighting New);
  bool continueMessage(ArrayRef<PatternId> Patterns, const Sighting &Next);
  bool repeatLatest(uint64_t Process, uint64_t Copies);

  bool printsRecord(StringRef Text);
  /// The part of the current line that no message has been given yet.
  Volume takeUnclaimed() { return std::exchange(Unclaimed, {}); }
  Latest &latestOf(uint64_t Process) { return Recent[Process % Recent.size()]; }
  void finishMessage(Unfinished Message);
  void finishOldestMessage();
  void finishMessages();
  /// Starts the tally if there is none. \p First is the first line of \p S.
  unsigned tallyOf(const Sighting &S, const LogLine &First);
  void count(const Sighting &S, unsigned Index);
  void apply(const Increment &Next);

  const Catalogue All;
  Matcher Finder;
  const uint64_t MinRepeats;
  /// For each message, its lines from the first that can be matched.
  std::vector<ArrayRef<PatternId>> LinesOf;
  /// For each pattern, the messages that begin with it.
  std::vector<MessageSet> Openers;

  Profile Result;
  std::vector<Tally> Tallies;
  std::map<std::pair<MessageSet, unsigned>, unsigned> TallyOfSet;
  /// Short cuts for a message of one line, by its pattern if one site has that,
  /// and otherwise by the place in its prefix.
  std::vector<std::optional<unsigned>> TallyOfPattern;
  llvm::DenseMap<uint64_t, unsigned> TallyOfPlace;
  CountTable Forms;
  /// It waits for one line, while the memory that it changes is fetched.
  std::optional<Increment> Delayed;
  FrequentLines Unmatched;

  /// The oldest first.
  std::deque<Unfinished> Waiting;
  std::vector<Latest> Recent;
  uint64_t LastProcess = 0;
  bool FollowsUnmatched = false;
  /// The line that is being read, without its escapes and its envelope.
  LogLine Current;
  Volume Unclaimed;
  std::string Plain;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_PROFILER_H
