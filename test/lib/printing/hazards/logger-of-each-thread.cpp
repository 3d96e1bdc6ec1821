// Each thread's own logger is a key, and a logger that all share is none.
// RUN: %tidy %checks %s -- -std=c++17 %runtime %spdlog | %filecheck %s
#include <spdlog/spdlog.h>
extern thread_local spdlog::logger own;
extern spdlog::logger shared;
void forward(bool slow) {
  if (slow) own.warn("fusion is disabled");
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: LOGTIDY_ONCE_PER((own.name(), &own),
  if (slow) shared.warn("tiling is disabled");
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: LOGTIDY_ONCE({{ *$| +\)}}
}
