//===--- Attribution.cpp - From tallies to sites --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Attribution.h"
#include <set>

namespace clang::tidy::logtidy {

static auto orderOf(const Location &Where) {
  return std::tuple(StringRef(Where.File), Where.Line, Where.Column);
}

static bool comesBefore(const Location &A, const Location &B) {
  return orderOf(A) < orderOf(B);
}

static bool areBefore(const std::vector<Location> &A,
                      const std::vector<Location> &B) {
  return std::lexicographical_compare(A.begin(), A.end(), B.begin(), B.end(),
                                      comesBefore);
}

namespace {

class Attributor {
public:
  Attributor(ArrayRef<Tally> Tallies, const Catalogue &All) : All(All) {
    for (const Tally &T : Tallies) {
      if (T.LoggedLine == 0)
        continue;
      LoggedLines[T.Messages].insert(T.LoggedLine);
      if (const Catalogue::Message &M = All.messages()[T.Messages.front()];
          All.isOneSite(T.Messages))
        Drifts[M.Where.File][T.LoggedLine] = offsetFrom(T.LoggedLine, M);
    }
  }

  std::vector<Location> sitesOf(const Tally &T) const;

private:
  /// How far \p Line is from the lines of \p M, with a sign.
  static int64_t offsetFrom(int64_t Line, const Catalogue::Message &M) {
    return std::max<int64_t>(M.Where.Line,
                             std::min<int64_t>(Line, M.LastLine)) -
           Line;
  }
  std::vector<Location> placesOf(const MessageSet &Set) const;
  int64_t distance(unsigned LoggedLine, MessageId Id) const;

  const Catalogue &All;
  std::map<MessageSet, std::set<unsigned>> LoggedLines;
  /// For each file, how far some logged lines have moved.
  std::map<StringRef, std::map<unsigned, int64_t>> Drifts;
};

} // namespace

std::vector<Location> Attributor::placesOf(const MessageSet &Set) const {
  std::vector<Location> Places;
  for (const MessageId Id : Set)
    Places.push_back(All.messages()[Id].Where);
  llvm::sort(Places, comesBefore);
  Places.erase(llvm::unique(Places), Places.end());
  return Places;
}

int64_t Attributor::distance(unsigned LoggedLine, MessageId Id) const {
  const Catalogue::Message &M = All.messages()[Id];
  int64_t Line = LoggedLine;
  if (const auto Known = Drifts.find(M.Where.File); Known != Drifts.end())
    Line += llvm::min_element(Known->second, [&](const auto &A, const auto &B) {
              return std::abs(Line - A.first) < std::abs(Line - B.first);
            })->second;
  return std::abs(offsetFrom(Line, M));
}

std::vector<Location> Attributor::sitesOf(const Tally &T) const {
  std::vector<Location> Places = placesOf(T.Messages);
  if (Places.size() == 1 || T.LoggedLine == 0)
    return Places;
  if (const std::set<unsigned> &Lines = LoggedLines.at(T.Messages);
      Lines.size() == Places.size() &&
      Places.front().File == Places.back().File)
    return {Places[std::distance(Lines.begin(), Lines.find(T.LoggedLine))]};
  std::map<int64_t, MessageSet> ByDistance;
  for (const MessageId Id : T.Messages)
    ByDistance[distance(T.LoggedLine, Id)].push_back(Id);
  return placesOf(ByDistance.begin()->second);
}

static void add(Source &Sum, const Tally &Later) {
  Sum.Size += Later.Size;
  Observation &Seen = Sum.Seen;
  if (Seen.FirstAt.Line == 0) {
    Seen.FirstAt = Later.Seen.FirstAt;
    Seen.FirstLine = Later.Seen.FirstLine;
  }
  Seen.Occurrences += Later.Seen.Occurrences;
  Seen.Distinct += Later.Seen.Distinct;
  Seen.MostCopies = std::max(Seen.MostCopies, Later.Seen.MostCopies);
  Seen.Processes = std::max(Seen.Processes, Later.Seen.Processes);
  Seen.IsRepeat |= Later.Seen.IsRepeat;
}

std::vector<Source> attribute(std::vector<Tally> Tallies,
                              const Catalogue &All) {
  llvm::sort(Tallies, [](const Tally &A, const Tally &B) {
    return std::tie(A.First, A.Messages) < std::tie(B.First, B.Messages);
  });
  const Attributor Judge(Tallies, All);
  std::map<std::vector<Location>, Source, decltype(&areBefore)> Sums(areBefore);
  for (const Tally &T : Tallies)
    add(Sums[Judge.sitesOf(T)], T);

  std::vector<Source> Sources;
  for (auto &[Sites, Sum] : Sums) {
    Sum.Sites = Sites;
    Sources.push_back(std::move(Sum));
  }
  llvm::sort(Sources, [](const Source &A, const Source &B) {
    const auto SizeOf = [](const Source &S) {
      return std::pair(S.Size.Lines, S.Size.Bytes);
    };
    return SizeOf(A) == SizeOf(B) ? areBefore(A.Sites, B.Sites)
                                  : SizeOf(A) > SizeOf(B);
  });
  return Sources;
}

void recordObservations(ArrayRef<Source> Sources,
                        ArrayRef<UnitSummary *> Units) {
  // A site may have lines of its own, and a part in those of several.
  const auto MeritOf = [](const Source &S) {
    return std::tuple(S.Seen.IsRepeat, S.Sites.size() == 1, S.Seen.Occurrences);
  };
  std::map<decltype(orderOf(Location())), const Source *> Best;
  for (const Source &S : Sources)
    for (const Location &Site : S.Sites)
      if (const Source *&Known = Best[orderOf(Site)];
          !Known || MeritOf(S) > MeritOf(*Known))
        Known = &S;

  const auto Record = [&](SiteSummary &Site) {
    constexpr size_t MaxRivals = 4;
    const auto Found = Best.find(orderOf(Site.Where));
    Site.Seen = {};
    if (Found == Best.end())
      return;
    Site.Seen = Found->second->Seen;
    for (const Location &Other : Found->second->Sites)
      if (Other != Site.Where && Site.Seen.Rivals.size() < MaxRivals)
        Site.Seen.Rivals.push_back(Other);
  };
  for (UnitSummary *Unit : Units)
    for (FunctionSummary &Function : Unit->Functions)
      llvm::for_each(Function.Sites, Record);
}

} // namespace clang::tidy::logtidy
