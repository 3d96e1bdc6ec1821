//===--- IntegerSet.h - Sets of integers, as intervals ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_INTEGERSET_H
#define LOGTIDY_PATHS_INTEGERSET_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>

namespace clang::tidy::logtidy {

/// The values that a quantity may have.
class IntegerSet {
public:
  /// As a bound, it means that there is none.
  static constexpr int64_t Infinity = int64_t{1} << 61;
  /// Both ends are included.
  using Interval = std::pair<int64_t, int64_t>;

  IntegerSet() = default;
  /// \p Parts may overlap, and come in any order.
  explicit IntegerSet(llvm::SmallVector<Interval, 2> Parts);

  static IntegerSet between(int64_t Low, int64_t High);
  static IntegerSet all() { return between(-Infinity, Infinity); }
  static IntegerSet only(int64_t Value) { return between(Value, Value); }
  static IntegerSet atLeast(int64_t Low) { return between(Low, Infinity); }
  static IntegerSet atMost(int64_t High) { return between(-Infinity, High); }
  /// The values that a condition takes for \p Truth.
  static IntegerSet meaning(bool Truth) { return Truth ? ~only(0) : only(0); }

  bool empty() const { return Intervals.empty(); }
  bool contains(int64_t Value) const;
  bool includes(const IntegerSet &Other) const;
  llvm::ArrayRef<Interval> intervals() const { return Intervals; }

  IntegerSet operator~() const;
  IntegerSet operator&(const IntegerSet &Other) const;
  IntegerSet operator|(const IntegerSet &Other) const;
  IntegerSet operator+(int64_t Offset) const;
  IntegerSet operator-() const;
  bool operator==(const IntegerSet &Other) const {
    return Intervals == Other.Intervals;
  }

private:
  /// In rising order, with gaps between them.
  llvm::SmallVector<Interval, 2> Intervals;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_INTEGERSET_H
