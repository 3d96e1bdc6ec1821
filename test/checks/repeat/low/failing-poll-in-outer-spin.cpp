// The thread spins without a pause. The loop nearest to the log only visits a few queues.
// RUN: %outcomes -std=c++17 %spdlog
#include <atomic>
#include <spdlog/spdlog.h>

int harvest(int queue, int* finished, int room);
void retire(int ticket);

class Reaper {
  std::atomic<bool> running_{true};
  int queues_ = 2;

  void sweep() {
    for (int queue = 0; queue < queues_; ++queue) {
      int finished[16];
      const int count = harvest(queue, finished, 16);
      if (count < 0) {
        spdlog::error("harvesting failed"); // low [changing-test]
        continue;
      }
      for (int i = 0; i < count; ++i) retire(finished[i]);
    }
  }

public:
  void spin() {
    while (running_.load()) sweep();
  }
};
