// A once function is not used if it is deprecated, prints through another logger or overload, takes a mutex
// that other code holds, keeps no texts of its own, or has one set for several levels.
// RUN: %fix-and-run --lines=8 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/unsuited-once-functions.cpp
#include <cstdio>
#include <mutex>
#include <set>
#include <string>

namespace base {
void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
[[deprecated]] void warn_once(const char *text) { static std::set<std::string> seen; if (seen.insert(text).second) warn(text); }
} // namespace base
namespace gemm {
void warn(const char *text) { std::fprintf(stderr, "WARN [gemm] %s\n", text); }
void warn_once(const char *text) { static std::set<std::string> seen; if (seen.insert(text).second) base::warn(text); }
} // namespace gemm
namespace net {
void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
void warn(const char *text, const char *more) { std::fprintf(stderr, "WARN %s %s\n", text, more); }
void warn_once(const char *text) { static std::set<std::string> seen; if (seen.insert(text).second) warn(text, "(once)"); }
} // namespace net

struct Engine {
  void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
  void warn_once(const char *text) {
    std::lock_guard<std::mutex> hold(mutex);
    if (seen.insert(text).second) warn(text);
  }
  void forward(bool slow) {
    std::lock_guard<std::mutex> hold(mutex);
    // CHECK: {{^}}    if (slow) LOGTIDY_ONCE{{.*}}warn("fusion
    if (slow) warn("fusion is disabled");
  }
  std::mutex mutex;
  std::set<std::string> seen;
};
static Engine engine;

struct Guarded {
  void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
  void warn_once(const char *text) {
    std::lock_guard<std::mutex> hold(mutex);
    if (seen.insert(text).second) warn(text);
  }
  std::mutex mutex;
  std::set<std::string> seen;
};
static Guarded guarded;

struct Levelled {
  template <int Rank> void warn(const char *text) { std::fprintf(stderr, "WARN %d %s\n", Rank, text); }
  template <int Rank> void warn_once(const char *text) { if (seen.insert(text).second) warn<Rank>(text); }
  std::set<std::string> seen;
};
static Levelled levelled;

namespace views {
void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
void warn_once(const char *text) { static std::set<const char *> seen; if (seen.insert(text).second) warn(text); }
} // namespace views

static void forward(bool slow) {
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(base::warn(
  if (slow) base::warn("tiling is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(gemm::warn(
  if (slow) gemm::warn("paging is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(net::warn(
  if (slow) net::warn("pooling is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(engine.warn(
  if (slow) engine.warn("packing is disabled");
  // CHECK: {{^}}  if (slow) guarded.warn_once(
  if (slow) guarded.warn("caching is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(levelled.warn<1>(
  if (slow) levelled.warn<1>("batching is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(views::warn(
  if (slow) views::warn("padding is disabled");
}

int main() {
  for (int i = 0; i < 25; ++i) { engine.forward(true); forward(true); }
}
