// ROS 2: the fix is a rename, unless that would hide another node's line.
// RUN: %tidy %checks %s -- %mocks | %filecheck %s
// RUN: %fix-and-run --notes --lines=23 %s %t -- %mocks
// RUN: FileCheck %s --check-prefix=FIXED < %t/ros.cpp
// RUN: %fix-and-run --notes --lines=18 --gains=1 %s %t -- %mocks %runtime
#include <rclcpp/logging.hpp>

const rclcpp::Logger shared = rclcpp::get_logger("shared");
struct Clock {
  struct Time { long nanoseconds() const { return 0; } };
  Time now() const { return {}; }
} steady;

struct Layer {
  int heads;
  const char *name;
  rclcpp::Logger get_logger() const { return rclcpp::get_logger(name); }
  bool slow = true;

  void forward() {
    if (slow) RCLCPP_WARN(shared, "fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) RCLCPP_WARN_ONCE(shared, "fusion is unavailable");
    if (slow) RCLCPP_WARN_STREAM(rclcpp::get_logger("a"), "tiling is " << "unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) RCLCPP_WARN_STREAM_ONCE(rclcpp
    if (slow) RCLCPP_DEBUG(shared, "caching is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) RCLCPP_DEBUG_ONCE(shared,
    if (slow) RCLCPP_DEBUG(shared, "caching is slow");
    RCLCPP_WARN_EXPRESSION(shared, heads > 8, "packing is unavailable");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) RCLCPP_WARN_ONCE(shared, "packing is unavailable");
    if (slow) RCUTILS_LOG_WARN_NAMED("b", "paging is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) RCUTILS_LOG_WARN_ONCE_NAMED("b",
    if (slow) RCLCPP_WARN(get_logger(), "batching is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'get_logger().get_name()' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) RCLCPP_WARN(get_logger(), "batching is unavailable");
    if (slow) RCLCPP_WARN_THROTTLE(shared, steady, 1000, "merging is unavailable");
    if (slow) RCLCPP_WARN_ONCE(shared, "no weights in %s", name);
    // CHECK: :[[@LINE-1]]:15: warning: one guard serves every 'name'
    if (slow) RCLCPP_FATAL(shared, "splitting is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; it reports an error, and the code carries on
    RCLCPP_INFO(shared, "entering forward");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    RCLCPP_DEBUG(shared, "entering forward");
  }
};

int main() {
  Layer layers[] = {{8, "left"}, {16, "right"}};
  mock::run(layers);
}
