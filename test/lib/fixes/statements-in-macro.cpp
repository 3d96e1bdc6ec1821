// A macro may run statements of the user's, and test the level after it has formatted.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <iostream>
#include <sstream>

enum Level { kDebug, kInfo, kWarning };
Level log_level = kInfo;
bool quiet;
void configure(Level level) { log_level = level, quiet = level == kWarning; }
namespace pretty { inline int kib(int bytes) { return bytes / 1024; } }
struct Plan { int tile; std::string name; };

#define WRITE std::cerr << out.str() << '\n'
#define LOG_AT(level, body) do { if (level >= log_level) { std::ostringstream out; body; WRITE; } } while (0)
#define LOG_WARN(body) do { if (kWarning >= log_level) { std::ostringstream out; body; WRITE; } } while (0)
#define LOG_LATE(level, body) do { if (level >= kDebug) { std::ostringstream out; body; if (level >= log_level) WRITE; } } while (0)
#define LOG_TWICE(level, body) do { if (level >= log_level) { std::ostringstream out; body; if (!quiet) WRITE; } } while (0)
#define LOG_PRETTY(body) do { using namespace pretty; std::ostringstream out; body; WRITE; } while (0)
#define LOG_SPLIT(level, text) (level >= log_level ? std::cerr : std::cout) << text << '\n'

void forward(bool slow, int width, const Plan *plan) {
  if (slow) LOG_AT(kDebug, out << "fusion is disabled for " << width);
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) LOG_AT(kWarning, out << "tiling is disabled for " << plan->tile);
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) LOG_WARN(out << "paging is disabled"; if (plan) out << " for " << plan->name);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the key reads 'plan->name' each time, and the log only behind a test
  if (slow) LOG_AT(kWarning, const int half = width / 2; out << "packing is disabled for " << half);
  // CHECK: :[[@LINE-1]]:13: note: no fix is offered: 'half' has no meaning in front of the log
  if (slow) LOG_LATE(kDebug, out << "caching is disabled");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) LOG_TWICE(kDebug, out << "batching is disabled");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) LOG_PRETTY(out << "pinning is disabled");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) LOG_PRETTY(out << "sharding is disabled for " << kib(width));
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'kib(width)' may mean something else in front of 'LOG_PRETTY'
  if (slow) LOG_SPLIT(kWarning, "pooling is disabled");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'LOG_SPLIT' may print another text at another level
}
