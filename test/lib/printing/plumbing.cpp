// A wrapper that only tests a level, formats and writes is followed to its end.
// Beside each stands one that differs by a single step.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/plumbing.cpp
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <mutex>
#include <sstream>
#include <string>

enum Level { kDebug, kInfo, kWarning, kFatal };
Level threshold = kInfo;
int mip_level, failures;
static const char *names[] = {"D", "I", "W", "F"};
static const char *renamed[] = {"D", "I", "W", "F"};
static std::mutex lock;
#define LEVEL_DEBUG 3
int g_log_level = 1;

static void log_at(Level level, const char *format, ...) {
  if (level < threshold) return;
  const int saved = errno;
  const std::lock_guard<std::mutex> hold(lock);
  char text[256];
  va_list rest;
  va_start(rest, format);
  std::vsnprintf(text, sizeof text, format, rest);
  va_end(rest);
  std::fprintf(level >= kWarning ? stderr : stdout, "%s %s\n", names[level], text);
  if (level == kFatal) { ++failures; std::abort(); }
  errno = saved;
}
static void log_renamed(Level level, const char *text) { std::printf("%s %s\n", renamed[level], text); }
static void log_warn_mip(const char *text, ...) { if (mip_level < 2) std::printf("%s\n", text); }
static void log_warn_open(const char *text) { std::printf("%s", text); }

struct Record {
  explicit Record(const char *file) { text << std::strlen(file) << ": "; }
  ~Record() { std::cerr << text.str() << std::endl; }
  std::ostringstream text;
};
#define APP_WARNING Record(__FILE__).text
#define APP_DEBUG(...) do { if (g_log_level >= LEVEL_DEBUG) std::printf(__VA_ARGS__); } while (0)

struct Logger {
  const char fixed[8];
  const char *changing;
  void warn(const std::string &text) const { std::cout << fixed << ": " << text << "\n"; }
  void info(const std::string &text) const { std::cout << changing << ": " << text << "\n"; }
};
Logger logger{"core", "a"};

static void forward(bool slow, int heads) {
  // FIXED: {{^}}  if (slow) LOGTIDY_ONCE_PER((heads), log_at(kWarning,
  if (slow) log_at(kWarning, "fusion is unavailable for %d heads", heads);
  if (slow) log_at(kDebug, "tiling is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here, so the guard would be spent while that is off
  if (slow) log_renamed(kWarning, "packing is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'log_renamed' prints 'renamed', which may differ between lines and is no key
  if (slow) log_warn_mip("paging is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'log_warn_mip' tests 'mip_level', and the guard would be spent even if it printed nothing
  // FIXED: {{^}}  if (slow) LOGTIDY_ONCE(log_warn_open(
  if (slow) log_warn_open("caching is unavailable\n");
  // FIXED: {{^}}  if (slow) LOGTIDY_ONCE_PER((heads), APP_WARNING
  if (slow) APP_WARNING << "batching is unavailable for " << heads;
  // FIXED: {{^}}  if (slow) { if (g_log_level >= LEVEL_DEBUG) LOGTIDY_ONCE(APP_DEBUG(
  if (slow) APP_DEBUG("sharding is unavailable\n");
  // FIXED: {{^}}  if (slow) LOGTIDY_ONCE(logger.warn(
  if (slow) logger.warn("pinning is unavailable");
  if (slow) logger.info("swapping is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'info' prints 'changing', which may differ between lines and is no key
}

namespace torn {
void forward(bool slow) {
  if (slow) log_warn_open("warning: mapping is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: it may print only part of a line
}
} // namespace torn

int main() {
  mip_level = 2;
  forward(true, 8);
  forward(true, 8);
  mip_level = 0;
  threshold = kDebug;
  g_log_level = 3;
  renamed[kWarning] = "WARN";
  logger.changing = "b";
  forward(true, 16);
}
