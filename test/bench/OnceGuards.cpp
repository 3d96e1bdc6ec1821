//===--- OnceGuards.cpp - Our once-guards and their peers -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OnceGuards.h"

#include <glog/logging.h>
#include <logtidy/log.h>
#include <spdlog/sinks/dup_filter_sink.h>

#include <atomic>
#include <mutex>
#include <unordered_set>

namespace {

std::atomic<int> Lines;

/// Stands for the log statement.
[[gnu::noinline]] void print() { ++Lines; }

void emptyCall(int, int, int) {}

void relaxedLoad(int, int, int) {
  static std::atomic<bool> Spent;
  if (__builtin_expect(!Spent.load(std::memory_order_relaxed), 0) &&
      !Spent.exchange(true))
    print();
}

void once(int, int, int) { LOGTIDY_ONCE(print()); }

void glogFirstN(int, int, int) { LOG_FIRST_N(INFO, 1) << "unaligned size"; }

void callOnce(int, int, int) {
  static std::once_flag Flag;
  std::call_once(Flag, print);
}

void oncePer(int M, int N, int K) { LOGTIDY_ONCE_PER((M, N, K), print()); }

void oncePerMany(int M, int N, int K) { LOGTIDY_ONCE_PER((M, N, K), print()); }

void infoOnce(int M, int N, int K) {
  LOGTIDY_INFO_ONCE("unaligned size {}x{}x{}", M, N, K);
}

void everyMs(int, int, int) { LOGTIDY_EVERY_MS(3600000, print()); }

void dupFilterSink(int M, int N, int K) {
  static spdlog::logger Logger(
      "filtered", std::make_shared<spdlog::sinks::dup_filter_sink_mt>(
                      std::chrono::hours(1)));
  Logger.info("unaligned size {}x{}x{}", M, N, K);
}

void formatLockSet(int M, int N, int K) {
  static std::mutex Mutex;
  static std::unordered_set<std::string> Seen;
  std::string Text = fmt::format("unaligned size {}x{}x{}", M, N, K);
  const std::scoped_lock Lock(Mutex);
  if (Seen.insert(std::move(Text)).second)
    print();
}

} // namespace

std::vector<OnceGuard> spentGuards() {
  FLAGS_minloglevel = google::GLOG_ERROR;
  logtidy::logger().sinks().clear();
  logtidy::logger().set_level(spdlog::level::info);
  const std::vector<OnceGuard> Guards = {
      {"empty-call", emptyCall},
      {"relaxed-load", relaxedLoad},
      {"once", once},
      {"glog-first-n", glogFirstN},
      {"call-once", callOnce},
      {"once-per", oncePer},
      {"once-per-256-keys", oncePer, 256},
      {"once-per-16384-keys", oncePerMany, 16384},
      {"info-once", infoOnce},
      {"every-ms", everyMs},
      {"dup-filter-sink", dupFilterSink},
      {"format-lock-set", formatLockSet}};
  for (const OnceGuard &Guard : Guards)
    for (int Pass = 0; Pass <= Guard.Sizes; ++Pass)
      Guard.call(Pass);
  return Guards;
}
