// A project's macro keeps its logger's key, but nothing moves in front of its test for null.
// RUN: cp %s %t.cpp && %tidy %repeats --fix %t.cpp -- -std=c++17 %spdlog %runtime \
// RUN:   | FileCheck %s --check-prefix=NOTES --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
// RUN: clang++ -std=c++17 %spdlog %runtime %t.cpp -lspdlog -lfmt -o %t
// RUN: %t | FileCheck %s --implicit-check-not=GPU
// CHECK: encoder: the GPU is unavailable
// CHECK: decoder: the GPU is unavailable
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#define LOG_WARN(logger, ...) (logger).warn(__VA_ARGS__)
#define LOG_DEBUG(logger, ...) do { if (logger) (logger)->debug(__VA_ARGS__); } while (0)

struct Model {
  explicit Model(const char *name) : log(name, std::make_shared<spdlog::sinks::stdout_sink_st>()) {
    log.set_pattern("%n: %v");
  }
  spdlog::logger log;
  spdlog::logger *optional = nullptr;
  bool slow = true;
  void forward() {
    if (slow) LOG_WARN(log, "the GPU is unavailable");
    // NOTES: :[[@LINE-1]]:15: warning:
    if (slow) LOG_DEBUG(optional, "fusion is disabled");
    // NOTES: :[[@LINE-1]]:15: note: check the fix first:
  }
};

int main() {
  for (const char *name : {"encoder", "decoder"}) {
    Model model(name);
    for (int step = 0; step < 9; ++step)
      model.forward();
  }
}
