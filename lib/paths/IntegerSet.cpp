//===--- IntegerSet.cpp - Sets of integers, as intervals ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/IntegerSet.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::logtidy {

IntegerSet::IntegerSet(llvm::SmallVector<Interval, 2> Parts) {
  llvm::sort(Parts);
  for (const auto &[Low, High] : Parts) {
    if (!empty() && Low <= Intervals.back().second + 1)
      Intervals.back().second = std::max(Intervals.back().second, High);
    else if (Low <= High)
      Intervals.emplace_back(Low, High);
  }
}

IntegerSet IntegerSet::between(int64_t Low, int64_t High) {
  IntegerSet Result;
  if (Low <= High)
    Result.Intervals.emplace_back(Low, High);
  return Result;
}

bool IntegerSet::contains(int64_t Value) const {
  const auto *Found = llvm::partition_point(
      Intervals, [&](const Interval &Part) { return Part.second < Value; });
  return Found != Intervals.end() && Found->first <= Value;
}

bool IntegerSet::includes(const IntegerSet &Other) const {
  const Interval *Mine = Intervals.begin();
  for (const auto &[Low, High] : Other.Intervals) {
    while (Mine != Intervals.end() && Mine->second < Low)
      ++Mine;
    if (Mine == Intervals.end() || Mine->first > Low || Mine->second < High)
      return false;
  }
  return true;
}

IntegerSet IntegerSet::operator~() const {
  IntegerSet Result;
  int64_t Next = -Infinity;
  for (const auto &[Low, High] : Intervals) {
    if (Next < Low)
      Result.Intervals.emplace_back(Next, Low - 1);
    Next = High + 1;
  }
  if (Next <= Infinity)
    Result.Intervals.emplace_back(Next, Infinity);
  return Result;
}

IntegerSet IntegerSet::operator&(const IntegerSet &Other) const {
  IntegerSet Result;
  const Interval *Mine = Intervals.begin();
  const Interval *Theirs = Other.Intervals.begin();
  while (Mine != Intervals.end() && Theirs != Other.Intervals.end()) {
    const int64_t Low = std::max(Mine->first, Theirs->first);
    const int64_t High = std::min(Mine->second, Theirs->second);
    if (Low <= High)
      Result.Intervals.emplace_back(Low, High);
    ++(Mine->second == High ? Mine : Theirs);
  }
  return Result;
}

IntegerSet IntegerSet::operator|(const IntegerSet &Other) const {
  return ~(~*this & ~Other);
}

IntegerSet IntegerSet::operator+(int64_t Offset) const {
  const auto Shift = [&](int64_t Bound) {
    return Bound == Infinity || Bound == -Infinity
               ? Bound
               : std::clamp(Bound + Offset, -Infinity, Infinity);
  };
  IntegerSet Result;
  for (const auto &[Low, High] : Intervals)
    Result.Intervals.emplace_back(Shift(Low), Shift(High));
  return Result;
}

IntegerSet IntegerSet::operator-() const {
  IntegerSet Result;
  for (const auto &[Low, High] : llvm::reverse(Intervals))
    Result.Intervals.emplace_back(-High, -Low);
  return Result;
}

} // namespace clang::tidy::logtidy
