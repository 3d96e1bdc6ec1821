//===--- CountersTest.cpp - Counting in bounded memory --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Counters.h"
#include "gtest/gtest.h"
#include <random>

namespace clang::tidy::logtidy {

namespace {

TEST(CountTable, IsExactWhileItHasRoom) {
  CountTable Table(/*BucketBits=*/4);
  EXPECT_EQ(Table.add(0x100000001, 3), 0U);
  EXPECT_EQ(Table.add(0x200000001, 1), 0U);
  EXPECT_EQ(Table.add(0x100000001, 1), 3U);
  EXPECT_FALSE(Table.hasForgotten());
}

TEST(CountTable, SeesALateFloodAndInventsNone) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must recur.
  std::mt19937_64 Random(1);
  CountTable Table(/*BucketBits=*/4);
  const uint64_t Flood = Random();
  for (unsigned Line = 0; Line < 10000; ++Line) {
    ASSERT_EQ(Table.add(Random(), 1), 0U);
    if (Line >= 9000 && Line % 10 == 0)
      Table.add(Flood, 1);
  }
  EXPECT_TRUE(Table.hasForgotten());
  EXPECT_EQ(Table.add(Flood, 1), 100U);
}

TEST(FrequentLines, KeepsTheFrequentAmongManyRareOnes) {
  FrequentLines Lines;
  for (unsigned Number = 0; Number < 40000; ++Number) {
    std::string Rare = std::to_string(Number);
    for (char &C : Rare)
      C += 'a' - '0';
    Lines.add(Rare);
    if (Number % 100 == 0)
      Lines.add("frame " + std::to_string(Number) + " is late");
  }
  ASSERT_EQ(Lines.top(1).size(), 1U);
  EXPECT_EQ(Lines.top(1).front().Count, 400U);
}

TEST(Excerpt, EndsBetweenCharacters) {
  EXPECT_EQ(excerptOf(std::string(239, 'a') + "\xC3\xA9").size(), 239U);
}

} // namespace

} // namespace clang::tidy::logtidy
