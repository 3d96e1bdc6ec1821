// What holds only within a macro does not hold for a guard around it.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <cstdio>

namespace app {
enum Level { Debug, Info };
extern Level log_level;
} // namespace app
#define QUIETLY _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wformat\"")
#define LOG_DEBUG(...) do { if (app::Debug >= app::log_level) std::fprintf(stderr, __VA_ARGS__); } while (0)
#define OWN_DEBUG(...) do { using namespace app; if (Debug >= log_level) std::fprintf(stderr, __VA_ARGS__); } while (0)
#define LOG_WARN(...) do { QUIETLY std::fprintf(stderr, __VA_ARGS__); _Pragma("GCC diagnostic pop") } while (0)

void forward(bool slow) {
  if (slow) LOG_DEBUG("tiling is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) OWN_DEBUG("fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) LOG_WARN("paging is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'LOG_WARN' holds a pragma
}
