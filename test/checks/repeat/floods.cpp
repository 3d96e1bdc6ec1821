// A flood gets a rate limit, and a retry that makes progress is none.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log | %filecheck %s
#include <vector>

// One line for each number of one object is a flood.
void numbers(std::vector<float> &values, std::vector<int> &requests) {
  while (odd()) {
    if (odd()) { values.push_back(0); LOG_WARN("reading a NaN"); }
    // CHECK: :[[@LINE-1]]:39: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
    if (odd()) { requests.push_back(0); LOG_WARN("reading a stray byte"); }
  }
}

// A retry that changes something first is no busy poll.
void useSoftware();
void renderers() {
  while (!odd()) {
    if (odd()) { LOG_WARN("retrying"); useSoftware(); }
    if (odd()) { LOG_WARN("retrying"); }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
  }
}
