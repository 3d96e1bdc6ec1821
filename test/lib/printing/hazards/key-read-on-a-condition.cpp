// A key is read every time and outside any lock, so the log must read it so too.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <cstdio>
#include <mutex>
int log_level;
void configure(int level) { log_level = level; }
static std::mutex console;
#define LOG_WARN(...) do { std::lock_guard<std::mutex> hold(console); std::fprintf(stderr, __VA_ARGS__); } while (0)
#define LOG_INFO(...) do { if (log_level > 1) std::fprintf(stderr, __VA_ARGS__); } while (0)
static void log_detail(const char *text, int kind, const char *mode) {
  if (kind == 1) std::fprintf(stderr, "%s (%s)\n", text, mode);
  else std::fprintf(stderr, "%s\n", text);
}
struct Layer { bool slow; int kind; const char *mode;
  void forward(int cols) const {
    if (slow) LOG_WARN("fusion is disabled for %d\n", kind);
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: :[[@LINE-2]]:15: note: check the fix first: the log reads 'kind' under a lock
    if (slow) LOG_WARN("tiling is disabled for %d\n", cols);
    // CHECK: :[[@LINE-1]]:15: warning:
    if (slow) log_detail("padding is disabled", kind, mode);
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: :[[@LINE-2]]:15: note: check the fix first:
    if (slow) LOG_INFO("paging is disabled for %s\n", mode);
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: { if (log_level > 1) LOGTIDY_ONCE_PER((mode),
  } };
