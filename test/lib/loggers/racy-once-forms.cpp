// A once form with a plain flag is no fix for code that threads share.
// RUN: cp %s %t.cpp
// RUN: %tidy %repeats --fix %t.cpp -- %mocks | %filecheck %s
// RUN: FileCheck %s --check-prefix=FIXED < %t.cpp
// RUN: clang++ -fsyntax-only %mocks %t.cpp
#include <pthread.h>
#include <rclcpp/logging.hpp>

extern const rclcpp::Logger logger;
extern const bool slow;

void forward() {
  if (slow) RCLCPP_WARN(logger, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}}; log it once [logtidy-per-layer]
  // FIXED: {{^ *}}if (!logged_once.exchange(true)) {
}

void backward() {
  if (slow) RCLCPP_WARN(logger, "tiling is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}}; log it once [logtidy-per-layer]
  // FIXED: {{^}}  if (slow) RCLCPP_WARN_ONCE(logger,
}

static void *work(void *) {
  forward();
  return nullptr;
}

void start(pthread_t *threads, int count) {
  for (int i = 0; i < count; ++i)
    pthread_create(&threads[i], nullptr, work, nullptr);
}
