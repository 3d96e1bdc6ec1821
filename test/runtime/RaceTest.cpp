//===--- RaceTest.cpp - Exactly one line, however threads race ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <logtidy/once.h>

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <pthread.h>
#include <string>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace {

using logtidy::detail::claim_key;

constexpr int Threads = 4;

/// Runs `Body` on all threads together, `Rounds` times, and `Between` on one of
/// them after each round.
template <class BodyFn, class BetweenFn>
void race(int Rounds, BodyFn Body, BetweenFn Between) {
  pthread_barrier_t Barrier;
  pthread_barrier_init(&Barrier, nullptr, Threads);
  std::vector<std::thread> Racers(Threads);
  for (int Id = 0; Id < Threads; ++Id)
    Racers[Id] = std::thread([&, Id] {
      for (int Round = 0; Round < Rounds; ++Round) {
        pthread_barrier_wait(&Barrier);
        Body();
        pthread_barrier_wait(&Barrier);
        if (Id == 0)
          Between();
      }
    });
  for (std::thread &Racer : Racers)
    Racer.join();
  pthread_barrier_destroy(&Barrier);
}

// The counters are plain, so ThreadSanitizer also sees a second winner.
TEST(Race, EachKindOfSitePrintsExactlyOnce) {
  int Plain = 0, Keyed = 0, Paced = 0, Rounds = 0;
  race(
      2000,
      [&] {
        LOGTIDY_ONCE(++Plain);
        LOGTIDY_ONCE_PER((1, "text"), ++Keyed);
        LOGTIDY_EVERY_MS(3600000, ++Paced);
      },
      [&] {
        ++Rounds;
        EXPECT_EQ(std::tuple(Plain, Keyed, Paced),
                  std::tuple(Rounds, Rounds, Rounds));
        logtidy_once_rearm();
      });
}

TEST(Race, NewKeysPrintExactlyOnceUpToTheLastThatFits) {
  constexpr int Keys = LOGTIDY_ONCE_KEY_BYTES / 64;
  const std::string Name(30, 'x'); // With the integer, a 64-byte entry.
  auto Site = std::make_unique<logtidy_keyed_site>();
  std::vector<int> Lines(Keys);
  race(
      20,
      [&] {
        for (int Key = 0; Key < Keys; ++Key)
          if (claim_key(Site.get(), {Key, Name}, "", 0))
            ++Lines[Key];
      },
      [&] {
        EXPECT_EQ(Site->used * 8, logtidy_word(LOGTIDY_ONCE_KEY_BYTES));
        EXPECT_EQ(Lines, std::vector<int>(Keys, 1));
        Lines.assign(Keys, 0);
        Site = std::make_unique<logtidy_keyed_site>();
      });
}

TEST(Race, RearmingMidFlightAddsAtMostOneLineEach) {
  constexpr int Rounds = 500;
  std::atomic<int> Lines = 0;
  race(
      Rounds,
      [&] {
        logtidy_once_rearm();
        for (int Pass = 0; Pass < 8; ++Pass)
          LOGTIDY_ONCE(++Lines);
      },
      [] {});
  EXPECT_GE(Lines, Rounds);
  EXPECT_LE(Lines, Rounds * Threads);
}

TEST(RaceDeathTest, TheReportCountsEveryCall) {
  const auto Run = [] {
    setenv("LOGTIDY_ONCE", "report", 1);
    logtidy_once_rearm();
    race(250, [] { LOGTIDY_ONCE_PER((1), (void)0); }, [] {});
    std::exit(0);
  };
  EXPECT_EXIT(Run(), testing::ExitedWithCode(0), ": held back 999\n");
}

TEST(Race, AChildForkedAmidInsertionsPrintsItsKeyOnce) {
  for (int Round = 0; Round < 20; ++Round) {
    const auto Site = std::make_unique<logtidy_keyed_site>();
    std::atomic<bool> Started = false;
    std::thread Writer([&] {
      for (int Key = 0; Key < 2000; ++Key) {
        claim_key(Site.get(), {Key}, "", 0);
        Started = true;
      }
    });
    while (!Started)
      std::this_thread::yield();
    const pid_t Child = fork();
    if (Child == 0) {
      int Lines = 0;
      for (const int Key : {0, -1, -1})
        Lines += claim_key(Site.get(), {Key}, "", 0);
      _exit(Lines);
    }
    int Status = 0;
    EXPECT_EQ(waitpid(Child, &Status, 0), Child);
    Writer.join();
    EXPECT_TRUE(testing::ExitedWithCode(1)(Status)) << Status;
  }
}

} // namespace
