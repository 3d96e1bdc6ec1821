// A thread that waits in the middle of a line leaves it to the others.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime -DEND='""' | FileCheck %s
// RUN: %tidy %repeats %s -- -std=c++17 %runtime -DEND='"\n"' | FileCheck %s --check-prefix=WHOLE
#include <condition_variable>
#include <cstdio>
#include <thread>

void forward(bool slow) {
  if (slow)
    std::printf("warning: fusion is unavailable\n");
  // CHECK: note: check the fix first: it may end a line that other code has begun
  // WHOLE: warning: this message repeats
  // WHOLE-NOT: note: check the fix
}

struct Engine {
  std::mutex mutex;
  std::condition_variable done;
  std::thread worker;
  void start() { worker = std::thread([] { forward(true); }); }
  void infer() {
    std::unique_lock<std::mutex> lock(mutex);
    done.wait(lock);
  }
  ~Engine() { worker.join(); }
};

void bench(Engine &engine, int batch) {
  std::printf("batch %d: " END, batch);
  engine.infer();
  std::printf("done\n");
}
