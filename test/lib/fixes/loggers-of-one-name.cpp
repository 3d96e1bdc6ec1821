// Two loggers of one name may write to different places, and each keeps its line.
// RUN: cp %s %t.cpp && %tidy %repeats --fix %t.cpp -- -std=c++17 %spdlog %runtime
// RUN: clang++ -std=c++17 %spdlog %runtime %t.cpp -lspdlog -lfmt -o %t && %t | FileCheck %s --implicit-check-not=GPU
// CHECK: train: the GPU is unavailable
// CHECK: eval: the GPU is unavailable
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

struct Job {
  std::shared_ptr<spdlog::logger> log =
      std::make_shared<spdlog::logger>("job", std::make_shared<spdlog::sinks::stdout_sink_st>());
  bool slow = true;
  void forward() {
    if (slow) log->warn("the GPU is unavailable");
  }
};

int main() {
  Job train, eval;
  train.log->set_pattern("train: %v");
  eval.log->set_pattern("eval: %v");
  for (int step = 0; step < 9; ++step) {
    train.forward();
    eval.forward();
  }
}
