//===--- OnceTest.cpp - What <logtidy/once.h> promises one thread ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <logtidy/once.h>

#include <glog/logging.h>

#include <gtest/gtest.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <sys/mman.h>
#include <tuple>
#include <unistd.h>
#include <vector>

namespace {

using logtidy::detail::claim_key;

/// Each `Site` is a call site of its own.
template <int Site, class... Keys> bool prints(const Keys &...Key) {
  bool Printed = false;
  LOGTIDY_ONCE_PER((Key...), Printed = true);
  return Printed;
}

constexpr int EntriesOfThreeIntegers = LOGTIDY_ONCE_KEY_BYTES / 40;

TEST(OncePer, AgreesWithASet) {
  for (unsigned Seed = 0; Seed < 20; ++Seed) {
    std::mt19937 Random(Seed);
    std::set<std::tuple<int, std::string, double, std::string>> Seen;
    const auto Site = std::make_unique<logtidy_keyed_site>();
    // Lengths straddle a word, and a NUL looks like the padding of one.
    const auto RandomText = [&] {
      std::string Text(Random() % 2 * 7 + Random() % 3, '\0');
      if (!Text.empty())
        Text.back() = static_cast<char>(Random() % 2 * 0xff);
      return Text;
    };
    for (int Step = 0; Step < 2000; ++Step) {
      const int Number = static_cast<int>(Random() % 3) - 1;
      const std::string Left = RandomText(), Right = RandomText();
      const double Scale = Random() % 2 ? 0.5 : 1.5;
      ASSERT_EQ(claim_key(Site.get(), {Number, Left, Scale, Right}, "", 0) != 0,
                Seen.emplace(Number, Left, Scale, Right).second)
          << "seed " << Seed << ", step " << Step;
    }
  }
}

TEST(OncePer, EachByteOfARangeCounts) {
  for (const bool FirstRound : {true, false})
    for (size_t Size = 0; Size <= 24; ++Size)
      for (size_t Changed = 0; Changed <= Size; ++Changed) {
        std::vector<unsigned char> Bytes(Size, 0xff);
        if (Changed < Size)
          Bytes[Changed] = 0x7f;
        ASSERT_EQ(prints<4>(Bytes), FirstRound) << Changed << " of " << Size;
      }
}

TEST(OncePer, KeysOfOneBucketStayDistinct) {
  const auto Site = std::make_unique<logtidy_keyed_site>();
  std::vector<logtidy_word> Colliding;
  for (logtidy_word Key = 0; Colliding.size() < 20; ++Key) {
    const logtidy_field Field = logtidy_bits_field(&Key, sizeof Key);
    if (logtidy_bucket(Site.get(), &Field, 1) == &Site->buckets[0])
      Colliding.push_back(Key);
  }
  for (const bool FirstRound : {true, false})
    for (const logtidy_word Key : Colliding)
      EXPECT_EQ(claim_key(Site.get(), {Key}, "", 0) != 0, FirstRound);
}

TEST(OncePer, WhenFullKnownKeysStayQuietAndNewOnesPrint) {
  for (const bool FirstRound : {true, false})
    for (int Key = 0; Key < 2 * EntriesOfThreeIntegers; ++Key)
      ASSERT_EQ(prints<0>(Key, 1, 2),
                FirstRound || Key >= EntriesOfThreeIntegers)
          << Key;
}

TEST(OncePer, HoldsAShapeForEachOf16384TokenCounts) {
  for (const bool FirstRound : {true, false})
    for (int64_t Tokens = 1; Tokens <= 16384; ++Tokens)
      ASSERT_EQ(prints<3>(std::array<int64_t, 3>{Tokens, 7168, 2048}),
                FirstRound)
          << Tokens;
}

TEST(OncePer, TouchesMemoryOnlyAsItFills) {
  constexpr size_t Bytes = sizeof(logtidy_keyed_site);
  const size_t Page = getpagesize();
  auto *Site = static_cast<logtidy_keyed_site *>(mmap(
      nullptr, Bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0));
  ASSERT_NE(Site, MAP_FAILED);
  madvise(Site, Bytes, MADV_NOHUGEPAGE);
  const auto TouchedPages = [&] {
    std::vector<unsigned char> Pages((Bytes + Page - 1) / Page);
    EXPECT_EQ(mincore(Site, Bytes, Pages.data()), 0);
    size_t Touched = 0;
    for (const unsigned char Flags : Pages)
      Touched += Flags & 1;
    return Touched;
  };
  claim_key(Site, {0, 1, 2}, "", 0);
  EXPECT_LE(TouchedPages(), 2U);
  for (int Key = 1; Key < 1000; ++Key)
    claim_key(Site, {Key, 1, 2}, "", 0);
  EXPECT_LE(TouchedPages(), (sizeof Site->buckets + 40000) / Page + 1);
  munmap(Site, Bytes);
}

TEST(OncePer, AKeyTooLargeToKeepPrintsAndTakesNoRoom) {
  const std::string Huge(LOGTIDY_ONCE_KEY_BYTES, 'x');
  const std::string Long(LOGTIDY_ONCE_KEY_BYTES / 4, 'x');
  for (const bool FirstRound : {true, false}) {
    EXPECT_TRUE(prints<1>(Huge));
    EXPECT_EQ(prints<1>(Long + "a"), FirstRound);
    EXPECT_EQ(prints<1>(Long + "b"), FirstRound);
  }
}

TEST(OncePer, KeepsACopyOfAString) {
  char Buffer[] = "first";
  EXPECT_TRUE(prints<2>(Buffer));
  Buffer[0] = 'F';
  EXPECT_TRUE(prints<2>(Buffer));
  Buffer[0] = 'f';
  EXPECT_FALSE(prints<2>(Buffer));
}

TEST(OncePer, TakesOverFromAWriterThatAForkLeftBehind) {
  const auto Site = std::make_unique<logtidy_keyed_site>();
  Site->writer = getpid() + 1;
  EXPECT_TRUE(claim_key(Site.get(), {1}, "", 0));
  EXPECT_FALSE(claim_key(Site.get(), {1}, "", 0));
}

TEST(OncePer, PrintsRatherThanWaitForAnInterruptedWriter) {
  const auto Site = std::make_unique<logtidy_keyed_site>();
  Site->writer = getpid();
  errno = EDOM;
  EXPECT_TRUE(claim_key(Site.get(), {1}, "", 0));
  EXPECT_EQ(errno, EDOM);
}

TEST(Once, ASuppressedCallWritesNothingToItsSite) {
  void *Pages = mmap(nullptr, sizeof(logtidy_keyed_site),
                     PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  ASSERT_NE(Pages, MAP_FAILED);
  auto *Site = new (Pages) logtidy_keyed_site();
  EXPECT_TRUE(logtidy_claim(&Site->site, "", 0));
  EXPECT_TRUE(claim_key(Site, {1, "text"}, "", 0));
  ASSERT_EQ(mprotect(Pages, sizeof *Site, PROT_READ), 0);
  EXPECT_FALSE(logtidy_claim(&Site->site, "", 0));
  EXPECT_FALSE(claim_key(Site, {1, "text"}, "", 0));
  munmap(Pages, sizeof *Site);
}

TEST(Once, LeavesErrnoAlone) {
  logtidy_once_rearm(); // So that the environment is read too.
  for (int Pass = 0; Pass < 2; ++Pass) {
    errno = EDOM;
    LOGTIDY_ONCE(EXPECT_EQ(errno, EDOM));
    LOGTIDY_ONCE_PER((1, "text"), EXPECT_EQ(errno, EDOM));
    LOGTIDY_EVERY_MS(3600000, EXPECT_EQ(errno, EDOM));
    EXPECT_EQ(errno, EDOM);
  }
}

int recurse(int Depth) {
  int Runs = 0;
  LOGTIDY_ONCE(Runs += 1 + recurse(Depth));
  LOGTIDY_ONCE_PER((Depth), Runs += 10 + recurse(std::min(Depth + 1, 2)));
  return Runs;
}

TEST(Once, AStatementMayReachItsOwnSite) { EXPECT_EQ(recurse(0), 31); }

TEST(Once, AStatementThatThrowsHasRun) {
  const auto Plain = [] { LOGTIDY_ONCE(throw std::runtime_error("")); };
  const auto Keyed = [](int Key) {
    LOGTIDY_ONCE_PER((Key), throw std::runtime_error(""));
  };
  EXPECT_THROW(Plain(), std::runtime_error);
  EXPECT_NO_THROW(Plain());
  EXPECT_THROW(Keyed(1), std::runtime_error);
  EXPECT_NO_THROW(Keyed(1));
  EXPECT_THROW(Keyed(2), std::runtime_error);
}

TEST(Once, RearmingLetsEachSiteAndKeyPrintOnceMore) {
  for (int Round = 0; Round < 3; ++Round) {
    int Plain = 0, Keyed = 0, Paced = 0;
    for (int Pass = 0; Pass < 4; ++Pass) {
      LOGTIDY_ONCE(++Plain);
      LOGTIDY_ONCE_PER((Pass % 2), ++Keyed);
      LOGTIDY_EVERY_MS(3600000, ++Paced);
    }
    EXPECT_EQ(std::tuple(Plain, Keyed, Paced), std::tuple(1, 2, 1));
    logtidy_once_rearm();
  }
}

TEST(Once, WrapsGlogStatements) {
  FLAGS_logtostderr = true;
  testing::internal::CaptureStderr();
  for (int Pass = 0; Pass < 4; ++Pass)
    if (Pass % 2)
      LOGTIDY_ONCE(LOG(WARNING) << "<odd>");
    else
      LOGTIDY_ONCE_PER((Pass), LOG_IF(INFO, true) << "<" << Pass << ">");
  const std::string Output = testing::internal::GetCapturedStderr();
  for (const char *Text : {"<odd>", "<0>", "<2>"}) {
    EXPECT_NE(Output.find(Text), std::string::npos) << Output;
    EXPECT_EQ(Output.find(Text), Output.rfind(Text)) << Output;
  }
}

// A slow machine can only lengthen the gaps, so this cannot fail by chance.
TEST(EveryMs, PrintsAgainButNeverEarly) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point Start = Clock::now();
  for (int Lines = 0; Lines < 4;)
    LOGTIDY_EVERY_MS(10, ++Lines);
  EXPECT_GE(Clock::now() - Start, std::chrono::microseconds(29999));
}

TEST(EveryMs, APeriodOfZeroOrLessHoldsNothingBack) {
  int Lines = 0;
  for (const int Period : {0, 0, -1, -1})
    LOGTIDY_EVERY_MS(Period, ++Lines);
  EXPECT_EQ(Lines, 4);
}

} // namespace
