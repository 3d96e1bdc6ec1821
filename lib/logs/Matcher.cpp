//===--- Matcher.cpp - Finds the patterns that a line holds ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Matcher.h"
#include "logs/Prefix.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <map>

namespace clang::tidy::logtidy {

namespace {

/// What a fit has at one of its ends.
enum Edge : uint8_t {
  /// The end of the line, a prefix, a remark or another message.
  Clean,
  /// A value that may be any text, and so tells nothing.
  Open,
  /// Prose that the pattern does not account for.
  Loose
};

} // namespace

/// The evidence that a pattern needs, by its left and its right edge. Alone on
/// its line `done` is a message, but within a sentence it is only a word.
static constexpr unsigned EvidenceNeeded[3][3] = {
    {3, 4, 14}, {4, 10, 18}, {14, 18, 24}};
/// What a pattern needs to be a second message in a line.
static constexpr unsigned EvidenceForSecond = 8;
/// In `cannot open file x`, `cannot open %s` is to beat `cannot open file`.
static constexpr int LooseEdgePenalty = 16;
/// The bytes that fitting may look at, for each byte of the line.
static constexpr int64_t WorkPerByte = 256;

static void computeShape(StringRef Text, std::string &Shape) {
  Shape.resize(Text.size());
  llvm::transform(Text, Shape.begin(),
                  [](char C) { return llvm::isDigit(C) ? '0' : C; });
}

static uint64_t shiftIn(uint64_t Window, char Byte) {
  // Without each byte's top bit, no key is one of DenseMap's reserved ones.
  return (Window << 8U) | (static_cast<unsigned>(Byte) & 0x7FU);
}

Matcher::AnchorTable::AnchorTable(unsigned Width, unsigned FilterBits)
    : Width(Width), Mask(llvm::maskTrailingOnes<uint64_t>(8 * Width)),
      Shift(64 - FilterBits), Filter(1U << FilterBits) {}

unsigned Matcher::AnchorTable::slotOf(uint64_t Key) const {
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  return (Key * GoldenRatio) >> Shift;
}

void Matcher::AnchorTable::add(uint64_t Key, const Anchor &New) {
  Filter.set(slotOf(Key));
  Anchors[Key].push_back(New);
}

ArrayRef<Matcher::Anchor> Matcher::AnchorTable::find(uint64_t Key) const {
  const auto Found = Anchors.find(Key);
  return Found == Anchors.end() ? ArrayRef<Anchor>() : Found->second;
}

Matcher::Matcher(ArrayRef<Pattern> Patterns, unsigned ShapeBits)
    : Patterns(Patterns), Weights(Patterns.size()),
      Long(/*Width=*/8, /*FilterBits=*/21),
      Short(/*Width=*/3, /*FilterBits=*/17), Known(size_t{1} << ShapeBits) {
  std::vector<PatternId> WithLong;
  std::vector<PatternId> WithShort;
  for (const auto [Id, P] : llvm::enumerate(Patterns)) {
    size_t Longest = 0;
    for (const std::string &Literal : P.Literals)
      Longest = std::max(Longest, Literal.size());
    const unsigned Evidence = P.evidence();
    const auto AtBest = [](Gap End) { return End == Gap::Any ? Open : Clean; };
    if (Longest < Short.width() ||
        Evidence <
            EvidenceNeeded[AtBest(P.Gaps.front())][AtBest(P.Gaps.back())])
      continue;
    Weights[Id] = {Evidence, P.specificity(),
                   llvm::any_of(P.Literals, [](StringRef Text) {
                     return llvm::any_of(Text, llvm::isDigit);
                   })};
    (Longest < Long.width() ? WithShort : WithLong).push_back(Id);
  }
  addAnchors(Long, WithLong);
  addAnchors(Short, WithShort);
}

void Matcher::addAnchors(AnchorTable &Table, ArrayRef<PatternId> Ids) {
  const auto ForEachRun = [&](PatternId Id, auto Visit) {
    for (const auto [Index, Text] : llvm::enumerate(Patterns[Id].Literals)) {
      computeShape(Text, Shape);
      Anchor Run{Id, static_cast<unsigned>(Index), 0, 0, {}};
      Run.HeadSize = Shape.copy(Run.Head.data(), Run.Head.size());
      uint64_t Window = 0;
      for (const char Byte : Shape) {
        Window = shiftIn(Window, Byte);
        if (++Run.Offset >= Table.width())
          Visit(Table.keyOf(Window), Run);
      }
    }
  };
  llvm::DenseMap<uint64_t, unsigned> Uses;
  for (PatternId Id = 0; Id < Patterns.size(); ++Id)
    ForEachRun(Id, [&](uint64_t Key, const Anchor &) { ++Uses[Key]; });
  for (const PatternId Id : Ids) {
    std::optional<std::pair<uint64_t, Anchor>> Rarest;
    ForEachRun(Id, [&](uint64_t Key, const Anchor &Next) {
      if (!Rarest || Uses.lookup(Key) < Uses.lookup(Rarest->first))
        Rarest = {Key, Next};
    });
    Table.add(Rarest->first, Rarest->second);
  }
}

bool Matcher::findCandidates(StringRef Line) {
  Candidates.clear();
  bool HoldsForShape = true;
  int64_t Budget = WorkPerByte * (Line.size() + 1);
  const StringRef Text = Shape;
  const auto Try = [&](ArrayRef<Anchor> Anchors, size_t End) {
    for (const Anchor &A : Anchors) {
      const size_t At = End - A.Offset;
      if (A.Offset > End ||
          !Text.drop_front(At).starts_with({A.Head.data(), A.HeadSize}))
        continue;
      HoldsForShape &= !Weights[A.Id].HasDigits;
      if (const std::optional<Fit> Core =
              fitAround(Patterns[A.Id], A.Literal, Line, At, Budget))
        Candidates.push_back({A.Id, *Core});
    }
  };
  uint64_t Window = 0;
  for (size_t End = 1; End <= Text.size(); ++End) {
    Window = shiftIn(Window, Text[End - 1]);
    if (LLVM_UNLIKELY(Long.mayHave(Window)))
      Try(Long.find(Window), End);
    if (LLVM_UNLIKELY(Short.mayHave(Short.keyOf(Window))))
      Try(Short.find(Short.keyOf(Window)), End);
  }
  return HoldsForShape;
}

/// What \p P has at its right end, before \p After. \p IsFollowed says that
/// another message fits in there, and \p IsRepeated that it is the same one.
static Edge rightEdge(const Pattern &P, StringRef After, bool IsFollowed,
                      bool IsRepeated) {
  if (P.Gaps.back() == Gap::Any)
    return Open;
  // A message that lacks its line end runs straight into the next.
  if (IsRepeated || After.empty() || (IsFollowed && After.front() != ' '))
    return Clean;
  if (P.IsOpen && !llvm::isAlnum(After.front()))
    return Open;
  return mayFollowMessage(After) ? Clean : Loose;
}

bool Matcher::weigh(Candidate &C, StringRef Line, const Candidate *Previous,
                    const Candidate *Next, bool IsFollowed) const {
  // A prefix is short, and a line of run-on messages may be very long.
  constexpr size_t Reach = 256;
  const Pattern &P = Patterns[C.Id];
  const StringRef Before =
      Line.slice(Previous ? Previous->Core.End : 0, C.Core.Begin)
          .take_back(Reach);
  const StringRef After =
      Line.slice(C.Core.End, Next ? Next->Core.Begin : Line.size());

  Edge Left = Previous || mayPrecedeMessage(Before) ? Clean : Loose;
  C.Begin = C.Core.Begin;
  if (P.Gaps.front() == Gap::Any) {
    Left = Open;
    C.Begin -= Before.size() - lengthOfPrefix(Before);
  }
  const Edge Right = rightEdge(P, After, IsFollowed, Next != nullptr);
  // What may be part of the message must be able to make it a distinct one.
  // That holds for the reason which `perror` and its kin add, too.
  C.End = C.Core.End;
  if (Right != Clean || After.starts_with(": "))
    C.End += Before.ends_with("=\"") || Before.ends_with(":\"")
                 ? std::min(After.find('"'), After.size())
                 : After.size();

  const int Specificity = Weights[C.Id].Specificity +
                          (P.HasBlankBeforeLast && !After.empty() ? 2 : 0);
  C.Rank =
      Specificity - (LooseEdgePenalty * ((Left == Loose) + (Right == Loose)));
  C.Rank = (3 * C.Rank) + (Left == Clean) + (Right == Clean);
  return Weights[C.Id].Evidence >= EvidenceNeeded[Left][Right];
}

/// Takes the best candidate, and then each other that overlaps none taken.
void Matcher::choose(StringRef Line) {
  const auto MatchOf = [&](const Candidate &C) {
    const size_t Begin = Patterns[C.Id].AfterStamps ? C.Core.Proper : C.Begin;
    return Match{{C.Id}, Line.slice(Begin, C.End)};
  };
  if (Candidates.size() == 1) {
    Matches.push_back(MatchOf(Candidates.front()));
    return;
  }
  llvm::sort(Candidates, [](const Candidate &A, const Candidate &B) {
    return std::tie(B.Rank, A.Core.Begin, A.Id) <
           std::tie(A.Rank, B.Core.Begin, B.Id);
  });
  std::map<size_t, std::pair<const Candidate *, Match>> TakenByEnd;
  for (const Candidate &C : Candidates) {
    const auto Rival = TakenByEnd.upper_bound(C.Core.Begin);
    if (Rival != TakenByEnd.end() && Rival->second.first->Begin < C.End) {
      auto &[Taken, Chosen] = Rival->second;
      if (Taken->Rank == C.Rank && !llvm::is_contained(Chosen.Patterns, C.Id))
        Chosen.Patterns.push_back(C.Id);
    } else if (C.Id == Candidates.front().Id ||
               Weights[C.Id].Evidence >= EvidenceForSecond) {
      TakenByEnd.try_emplace(C.End, &C, MatchOf(C));
    }
  }
  for (auto &[Taken, Chosen] : llvm::make_second_range(TakenByEnd))
    Matches.push_back(std::move(Chosen));
}

void Matcher::weighCandidates(StringRef Line) {
  llvm::sort(Candidates, [](const Candidate &A, const Candidate &B) {
    return std::tie(A.Id, A.Core.Begin, A.Core.End) <
           std::tie(B.Id, B.Core.Begin, B.Core.End);
  });
  // One message may hold its anchor twice, as `a of b of c` does ` of `.
  Candidates.erase(llvm::unique(Candidates,
                                [](const Candidate &A, const Candidate &B) {
                                  return A.Id == B.Id &&
                                         B.Core.Begin < A.Core.End;
                                }),
                   Candidates.end());

  size_t LastStart = 0;
  for (const Candidate &C : Candidates)
    if (Weights[C.Id].Evidence >= EvidenceNeeded[Loose][Clean])
      LastStart = std::max(LastStart, C.Core.Begin);

  size_t Kept = 0;
  std::optional<Candidate> Previous;
  for (size_t I = 0; I < Candidates.size(); ++I) {
    Candidate C = Candidates[I];
    const bool HasNext =
        I + 1 < Candidates.size() && Candidates[I + 1].Id == C.Id;
    if (weigh(C, Line, Previous && Previous->Id == C.Id ? &*Previous : nullptr,
              HasNext ? &Candidates[I + 1] : nullptr, LastStart >= C.Core.End))
      Candidates[Kept++] = C;
    Previous = C;
  }
  Candidates.resize(Kept);
}

ArrayRef<Match> Matcher::match(StringRef Line) {
  Matches.clear();
  computeShape(Line, Shape);
  const uint64_t Hash = llvm::xxh3_64bits(Shape);
  KnownShape &Slot = Known[Hash & (Known.size() - 1)];
  if (Slot.Hash == Hash) {
    if (Slot.Size != 0)
      Matches.push_back({{Slot.Id}, Line.substr(Slot.Begin, Slot.Size)});
    return Matches;
  }

  const bool HoldsForShape = findCandidates(Line);
  weighCandidates(Line);
  choose(Line);
  if (!HoldsForShape || Line.size() > UINT16_MAX)
    return Matches;
  if (Matches.empty())
    Slot = {Hash};
  else if (const Match &Only = Matches.front();
           Matches.size() == 1 && Only.Patterns.size() == 1)
    Slot = {Hash, Only.Patterns.front(),
            static_cast<uint16_t>(Only.Text.begin() - Line.begin()),
            static_cast<uint16_t>(Only.Text.size())};
  return Matches;
}

} // namespace clang::tidy::logtidy
