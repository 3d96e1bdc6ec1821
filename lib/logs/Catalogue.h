//===--- Catalogue.h - The messages that a program can print ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_CATALOGUE_H
#define LOGTIDY_LOGS_CATALOGUE_H

#include "logs/Matcher.h"
#include <map>

namespace clang::tidy::logtidy {

/// An index into the messages of a Catalogue.
using MessageId = unsigned;
/// In rising order.
using MessageSet = SmallVector<MessageId, 2>;

/// What a logger prints in place of lines that it has dropped.
enum class Marker : uint8_t {
  None,
  /// `last message repeated 7 times`
  RepeatsPrevious,
  /// `message repeated 7 times: [ slow path]`
  RepeatsQuoted,
  /// `slow path [repeated 7x across cluster]`. The values may have differed,
  /// and so may the processes.
  SumsUpSimilar,
  /// `Suppressed 700 messages from x.service`
  LosesLines
};

/// The patterns of every log site of a program, and of the markers.
class Catalogue {
public:
  struct Message {
    Location Where;
    unsigned LastLine = 0;
    /// The file's and the function's names, without folders and scopes.
    StringRef File;
    StringRef Function;
    Level Severity = Level::Unlevelled;
    /// A pattern for each of its lines.
    std::vector<PatternId> Lines;
    /// Has the same value for each instantiation of one site.
    unsigned Site = 0;
  };

  /// \p Units must outlive it.
  explicit Catalogue(ArrayRef<const UnitSummary *> Units);

  ArrayRef<Pattern> patterns() const { return Patterns; }
  ArrayRef<Message> messages() const { return Messages; }
  Marker markerOf(PatternId Id) const {
    return Id < Markers.size() ? Markers[Id] : Marker::None;
  }
  /// Whether some statement prints JSON by itself.
  bool printsJSON() const { return PrintsJSON; }

  /// Whether \p Set is one site, perhaps in several instantiations.
  bool isOneSite(const MessageSet &Set) const;

  /// Narrows \p Set by the file, the function and the level that \p Line names
  /// beside its part \p Text, the message. Returns the line number that it
  /// gives with the file, or 0.
  unsigned narrow(MessageSet &Set, StringRef Line, StringRef Text) const;

private:
  void addMarkers();
  bool spellsOut(const Message &M, StringRef Name) const;
  PatternId intern(Pattern New);

  std::vector<Pattern> Patterns;
  std::map<Pattern, PatternId> Ids;
  /// The markers are the first patterns.
  std::vector<Marker> Markers;
  std::vector<Message> Messages;
  bool PrintsJSON = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_CATALOGUE_H
