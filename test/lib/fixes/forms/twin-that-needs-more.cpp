// A once macro is not used where it needs a header or an extension that the log did not, or where its
// flag would hide a member.
// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/twin-that-needs-more.cpp
#include <cstdio>

#define LOG_WARN(...) std::fprintf(stderr, __VA_ARGS__)
#define LOG_WARN_ONCE(...) do { static std::once_flag f; std::call_once(f, [&] { LOG_WARN(__VA_ARGS__); }); } while (0)
#define NET_WARN(...) std::fprintf(stderr, __VA_ARGS__)
#define NET_WARN_ONCE(text, ...) do { static bool said; if (!said) { said = true; NET_WARN(text, ##__VA_ARGS__); } } while (0)
#define GPU_WARN(...) std::fprintf(stderr, __VA_ARGS__)
#define GPU_WARN_ONCE(...) do { static bool said; if (!said) { said = true; GPU_WARN(__VA_ARGS__); } } while (0)

static void forward(bool slow) {
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(LOG_WARN(
  if (slow) LOG_WARN("fusion is disabled\n");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(NET_WARN(
  if (slow) NET_WARN("tiling is disabled\n");
  // CHECK: {{^}}  if (slow) GPU_WARN_ONCE(
  if (slow) GPU_WARN("paging is disabled\n");
}

struct Voice { bool said; };
struct Decoder : Voice {
  void forward(bool slow) {
    // CHECK: {{^}}    if (slow) LOGTIDY_ONCE(GPU_WARN(
    if (slow) GPU_WARN("packing is disabled\n");
  }
};

int main() {
  for (int i = 0; i < 25; ++i) { forward(true); Decoder().forward(true); }
}
