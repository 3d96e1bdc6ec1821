//===--- Counters.cpp - Counting in bounded memory ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Counters.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::logtidy {

uint64_t CountTable::add(uint64_t Key, uint64_t Count) {
  auto &Entries = Buckets[Key & (Buckets.size() - 1)].Entries;
  const uint32_t Tag = Key >> 32U;
  auto *Found =
      llvm::find_if(Entries, [&](const Entry &E) { return E.Tag == Tag; });
  if (Found == Entries.end()) {
    // The newest entry comes first, so of the rarest the oldest is the last.
    Entry *Rarest = Entries.begin();
    for (Entry &E : Entries)
      Rarest = E.Count <= Rarest->Count ? &E : Rarest;
    HasForgotten |= Rarest->Count != 0;
    std::copy_backward(Entries.begin(), Rarest, Rarest + 1);
    Found = Entries.begin();
    *Found = {Tag, 0};
  }
  return std::exchange(Found->Count,
                       std::min<uint64_t>(Found->Count + Count, UINT32_MAX));
}

size_t startOfCharacter(StringRef Text, size_t At) {
  while (At > 0 && At < Text.size() && (Text[At] & 0xC0) == 0x80)
    --At;
  return At;
}

StringRef excerptOf(StringRef Line) {
  constexpr size_t MaxBytes = 240;
  return Line.take_front(startOfCharacter(Line, MaxBytes));
}

void FrequentLines::add(StringRef Line) {
  constexpr size_t MaxKinds = 1U << 14U;
  Line = excerptOf(Line);
  Shape.resize(Line.size());
  size_t Size = 0;
  size_t WordStart = 0;
  bool HasDigit = false;
  for (const char C : Line) {
    HasDigit = C != ' ' && (HasDigit || llvm::isDigit(C));
    Shape[Size] = C;
    Size = HasDigit ? WordStart : Size + 1;
    WordStart = C == ' ' ? Size : WordStart;
  }
  if (Kinds.size() == MaxKinds)
    forgetRarerHalf();
  // The shift keeps clear of DenseMap's reserved keys.
  SimilarLines &Kind =
      Kinds[llvm::xxh3_64bits(StringRef(Shape).take_front(Size)) >> 1U];
  if (Kind.Count++ == 0)
    Kind.Example = Line;
}

void FrequentLines::forgetRarerHalf() {
  std::vector<std::pair<uint64_t, uint64_t>> ByCount;
  for (const auto &[Key, Kind] : Kinds)
    ByCount.emplace_back(Kind.Count, Key);
  const auto Middle = ByCount.begin() + (ByCount.size() / 2);
  std::nth_element(ByCount.begin(), Middle, ByCount.end());
  for (const auto &[Count, Key] : llvm::make_range(ByCount.begin(), Middle))
    Kinds.erase(Key);
}

std::vector<SimilarLines> FrequentLines::top(size_t Limit) const {
  std::vector<SimilarLines> All;
  llvm::append_range(All, llvm::make_second_range(Kinds));
  llvm::sort(All, [](const SimilarLines &A, const SimilarLines &B) {
    return std::tie(B.Count, A.Example) < std::tie(A.Count, B.Example);
  });
  All.resize(std::min(All.size(), Limit));
  return All;
}

} // namespace clang::tidy::logtidy
