// A once function is not used if the call may reach another one, if it keeps only part of the text, or
// if its mutex or its result is not its own affair. Nor is a macro whose flag would draw a warning.
// RUN: %fix-and-run --lines=8 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/rival-once-functions.cpp
#include <cstdio>
#include <mutex>
#include <pthread.h>
#include <set>
#include <string>

#define WARN void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
#define LOG_WARN(text) std::fprintf(stderr, "WARN %s\n", text)
#define LOG_WARN_ONCE(text) do { static bool once = (LOG_WARN(text), true); } while (0)

struct Base {
  WARN
  void warn_once(const char *text) { if (seen.insert(text).second) warn(text); }
  std::set<std::string> seen;
};
struct Hiding : Base { void warn_once(const char *) {} };
struct Open {
  WARN
  virtual void warn_once(const char *text) { if (seen.insert(text).second) warn(text); }
  std::set<std::string> seen;
};
static Base base;
static Hiding hiding;
static Open open_logger;

static pthread_mutex_t posix_mutex = PTHREAD_MUTEX_INITIALIZER;
static std::mutex &global_mutex() { static std::mutex mutex; return mutex; }
namespace posix {
WARN
void warn_once(const char *text) {
  static std::set<std::string> seen;
  pthread_mutex_lock(&posix_mutex);
  if (seen.insert(text).second) warn(text);
  pthread_mutex_unlock(&posix_mutex);
}
} // namespace posix
namespace accessor {
WARN
void warn_once(const char *text) {
  static std::set<std::string> seen;
  std::lock_guard<std::mutex> hold(global_mutex());
  if (seen.insert(text).second) warn(text);
}
} // namespace accessor
namespace prefix {
WARN
void warn_once(const char *text) { static std::set<std::string> seen; if (seen.emplace(text, 0, 4).second) warn(text); }
} // namespace prefix
namespace result {
int warn(const char *text) { return std::fprintf(stderr, "WARN %s\n", text); }
[[nodiscard]] int warn_once(const char *text) { static std::set<std::string> seen; if (seen.insert(text).second) return warn(text); return 0; }
} // namespace result

static void forward(bool slow) {
  // CHECK: {{^}}  if (slow) base.warn_once(
  if (slow) base.warn("fusion is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(hiding.warn(
  if (slow) hiding.warn("tiling is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(open_logger.warn(
  if (slow) open_logger.warn("paging is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(posix::warn(
  if (slow) posix::warn("pooling is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(accessor::warn(
  if (slow) accessor::warn("packing is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(prefix::warn(
  if (slow) prefix::warn("caching is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(result::warn(
  if (slow) result::warn("padding is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(LOG_WARN(
  if (slow) LOG_WARN("batching is disabled");
}

int main() {
  pthread_mutex_lock(&posix_mutex);
  const std::lock_guard<std::mutex> hold(global_mutex());
  for (int i = 0; i < 25; ++i) forward(true);
}
