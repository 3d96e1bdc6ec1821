// The log reads what a constructor has emptied. To measure it changes nothing.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime \
// RUN:   | FileCheck %s --implicit-check-not='note: the log can move'
#include <cstdio>
#include <vector>
int measure();
void moved(bool timed, std::vector<int> queue) {
  int elapsed = -1;
  if (timed) {
    elapsed = measure();
  }
  const std::vector<int> sent = std::move(queue);
  std::printf("flush took %d ms, %zu left\n", elapsed, queue.size());
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code that may
}
void measured(bool timed, std::vector<int> queue) {
  int elapsed = -1;
  if (timed) {
    elapsed = measure();
  }
  const size_t sent = queue.size();
  std::printf("flush took %d ms, %zu left\n", elapsed, queue.size());
  // CHECK: :[[@LINE-1]]:3: warning: 'elapsed' is logged
}
