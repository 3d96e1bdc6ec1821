// The macro has a condition of its own. Rank 1 must not spend the shot.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
#include <cstdio>
#include <thread>
static thread_local int t_rank;
#define LOG_WARN_RANK0(...) do { if (t_rank == 0) std::fprintf(stderr, __VA_ARGS__); } while (0)
struct Layer { bool fused;
  int forward(int x) const {
    if (!fused)
      LOG_WARN_RANK0("the fused kernel is unavailable\n");
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once [logtidy-per-layer]
      // CHECK: :[[@LINE-2]]:7: note: check the fix first: 'LOG_WARN_RANK0' tests 't_rank', and the guard would be spent even if it printed nothing
    return x + 1;
  } };
static void work(int rank) { t_rank = rank; Layer l{false}; int x = 0; for (int i = 0; i < 20; ++i) x = l.forward(x); }
int main() { std::thread(work, 1).join(); std::thread(work, 0).join(); }
