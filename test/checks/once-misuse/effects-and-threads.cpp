// A side effect that runs once, and a plain flag between threads.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime | %filecheck %s
#include <atomic>
#include <cstdio>
#include <logtidy/once.h>
#include <mutex>
#include <thread>

int dropped;
int unseen();
static int countDrop() { return ++dropped; }

struct Text { int size = 0; void add() { ++size; } };
static int describe() { Text text; text.add(); return text.size; }

void effects() {
  LOGTIDY_ONCE(std::printf("dropped %d\n", describe()));
  LOGTIDY_ONCE(std::printf("dropped %d\n", ++dropped));
  // CHECK: :[[@LINE-1]]:16: warning: the side effect of '++dropped' is skipped whenever the message is held back [logtidy-once-misuse]
  // CHECK: :[[@LINE-2]]:16: note: no fix is offered: moving it out of the log changes what the program does
  LOGTIDY_EVERY_MS(100, std::printf("dropped %d\n", countDrop()));
  // CHECK: :[[@LINE-1]]:25: warning: the side effect of 'countDrop()' is skipped whenever the message is held back [logtidy-once-misuse]
  LOGTIDY_ONCE(std::printf("dropped %d\n", dropped + 1));
  LOGTIDY_ONCE(std::printf("dropped %d\n", unseen()));
}

static void plain() {
  static bool warned;
  if (!warned) { warned = true; std::puts("slow"); }
  // CHECK: :[[@LINE-1]]:33: warning: several threads test and set the plain flag 'warned', which is a data race [logtidy-once-misuse]
  // CHECK: :[[@LINE+22]]:15: note: 'plain' runs on the threads that start here
  // CHECK: :[[@LINE-3]]:33: note: no fix is offered: the flag must become atomic, or give way to 'LOGTIDY_ONCE'
}
static void safe() {
  static std::atomic<bool> warned;
  static thread_local bool told;
  if (!warned.exchange(true)) std::puts("slow");
  if (!told) { told = true; std::puts("slow"); }
}
static void locked() {
  static std::mutex mutex;
  static bool warned;
  const std::lock_guard<std::mutex> lock(mutex);
  if (!warned) { warned = true; std::puts("slow"); }
}
static void alone() {
  static bool warned;
  if (!warned) { warned = true; std::puts("slow"); }
}

void threads() {
  std::thread a([] { plain(); safe(); locked(); alone(); });
  std::thread b([] { plain(); safe(); locked(); });
  a.join();
  b.join();
}
