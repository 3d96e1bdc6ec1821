//===--- Matcher.h - Finds the patterns that a line holds -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_MATCHER_H
#define LOGTIDY_LOGS_MATCHER_H

#include "logs/Pattern.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include <array>

namespace clang::tidy::logtidy {

/// An index into the patterns of a Matcher.
using PatternId = unsigned;

/// A message within a line.
struct Match {
  /// More than one if they fit equally well.
  SmallVector<PatternId, 1> Patterns;
  /// The message, without a prefix or a remark after it. Two messages of one
  /// pattern are the same if these are.
  StringRef Text;
};

/// Finds any of thousands of patterns in one pass over a line. Each is indexed
/// by its *anchor*, the run of a few bytes that the fewest others have. Where
/// the line has an anchor, the pattern is fitted outwards from it, so whatever
/// stands before and after the message needs no description.
///
/// Most lines differ from an earlier one only in their digits. So the result
/// for each *shape*, the line with every digit a zero, is kept for the next
/// time.
class Matcher {
public:
  /// \p Patterns must outlive it. It keeps up to 2^\p ShapeBits shapes.
  Matcher(ArrayRef<Pattern> Patterns, unsigned ShapeBits);

  /// False for a pattern that says too little to claim any line, as `%s` does.
  bool canMatch(PatternId Id) const { return Weights[Id].Evidence != 0; }

  /// Makes a pattern win wherever it fits.
  void prefer(PatternId Id) { Weights[Id].Specificity = 1U << 24U; }

  /// The messages in \p Line from left to right, valid until the next call.
  /// There are several only where they were printed with no line end.
  ArrayRef<Match> match(StringRef Line);

private:
  struct Weight {
    unsigned Evidence = 0;
    unsigned Specificity = 0;
    bool HasDigits = false;
  };

  struct Anchor {
    PatternId Id;
    unsigned Literal;
    /// Of the anchor's end within the literal.
    unsigned Offset;
    /// The shape of the literal's first bytes, which spares most false starts a
    /// look at the pattern.
    unsigned HeadSize;
    std::array<char, 8> Head;
  };

  /// What all lines of one shape hold: one message, or none.
  struct KnownShape {
    uint64_t Hash = 0;
    PatternId Id = 0;
    uint16_t Begin = 0;
    uint16_t Size = 0;
  };

  /// The anchors of one width, by their bytes.
  class AnchorTable {
  public:
    AnchorTable(unsigned Width, unsigned FilterBits);

    unsigned width() const { return Width; }
    /// Of the last eight bytes that were read, those that an anchor would be.
    uint64_t keyOf(uint64_t Window) const { return Window & Mask; }
    void add(uint64_t Key, const Anchor &New);
    /// Rules out nearly every key that has no anchor, with one load.
    bool mayHave(uint64_t Key) const { return Filter[slotOf(Key)]; }
    ArrayRef<Anchor> find(uint64_t Key) const;

  private:
    unsigned slotOf(uint64_t Key) const;

    unsigned Width;
    uint64_t Mask;
    unsigned Shift;
    llvm::BitVector Filter;
    llvm::DenseMap<uint64_t, SmallVector<Anchor, 1>> Anchors;
  };

  struct Candidate {
    PatternId Id;
    Fit Core;
    /// The core, with the values at its ends.
    size_t Begin = 0;
    size_t End = 0;
    int Rank = 0;
  };

  void addAnchors(AnchorTable &Table, ArrayRef<PatternId> Ids);
  /// Returns false if another line of the same shape may have other candidates.
  bool findCandidates(StringRef Line);
  void weighCandidates(StringRef Line);
  /// Ranks \p C by what lies on either side of it. False if it is no match.
  /// \p Previous and \p Next are the nearest fits of the same pattern, if any.
  /// \p IsFollowed says that some other message fits further on.
  bool weigh(Candidate &C, StringRef Line, const Candidate *Previous,
             const Candidate *Next, bool IsFollowed) const;
  void choose(StringRef Line);

  ArrayRef<Pattern> Patterns;
  std::vector<Weight> Weights;
  AnchorTable Long;
  AnchorTable Short;
  std::vector<KnownShape> Known;
  /// Of the line that is being matched.
  std::string Shape;
  std::vector<Candidate> Candidates;
  std::vector<Match> Matches;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_MATCHER_H
