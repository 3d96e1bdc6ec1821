//===--- Counters.h - Counting in bounded memory ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_COUNTERS_H
#define LOGTIDY_LOGS_COUNTERS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// Counts by hash, in a table that never grows. Where it is full, a new key
/// displaces a rare one. So a count is never too high, and a flood that begins
/// after millions of distinct lines is still seen.
class CountTable {
public:
  /// It has room for eight keys in each of 2^\p BucketBits buckets.
  explicit CountTable(unsigned BucketBits) : Buckets(size_t{1} << BucketBits) {}

  /// Starts to load what `add` will need for \p Key.
  void prefetch(uint64_t Key) const { __builtin_prefetch(&bucketOf(Key)); }

  /// Adds \p Count, which is not 0, and returns the count of \p Key before
  /// that.
  uint64_t add(uint64_t Key, uint64_t Count);

  bool hasForgotten() const { return HasForgotten; }

private:
  struct Entry {
    uint32_t Tag = 0;
    uint32_t Count = 0;
  };
  /// One cache line.
  struct alignas(64) Bucket {
    std::array<Entry, 8> Entries;
  };

  const Bucket &bucketOf(uint64_t Key) const {
    return Buckets[Key & (Buckets.size() - 1)];
  }

  std::vector<Bucket> Buckets;
  bool HasForgotten = false;
};

/// Lines that are the same but for their words with digits, such as times.
struct SimilarLines {
  uint64_t Count = 0;
  /// The start of the first of them.
  std::string Example;
};

/// Keeps the most frequent kinds of line. If there are very many, the counts
/// are lower bounds.
class FrequentLines {
public:
  void add(StringRef Line);

  /// The most frequent first.
  std::vector<SimilarLines> top(size_t Limit) const;

private:
  void forgetRarerHalf();

  llvm::DenseMap<uint64_t, SimilarLines> Kinds;
  std::string Shape;
};

/// Where the character of UTF-8 that holds the byte \p At of \p Text begins.
size_t startOfCharacter(StringRef Text, size_t At);

/// As much of \p Line as a report quotes.
StringRef excerptOf(StringRef Line);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_COUNTERS_H
