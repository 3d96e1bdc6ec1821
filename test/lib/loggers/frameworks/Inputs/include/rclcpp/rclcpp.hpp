// The shape of rclcpp's subscriptions, timers, services and rates.
#pragma once
#include <chrono>
#include <functional>
#include <memory>

namespace rclcpp {
struct TimerBase {
  void cancel();
};
struct Node {
  template <typename Message, typename F> void create_subscription(const char *, int, F &&);
  template <typename Service, typename F> void create_service(const char *, F &&);
  template <typename Count, typename Unit, typename F>
  std::shared_ptr<TimerBase> create_wall_timer(std::chrono::duration<Count, Unit>, F);
};
struct Duration {
  template <typename Count, typename Unit> Duration(const std::chrono::duration<Count, Unit> &);
};
struct Rate {
  explicit Rate(double frequency);
  explicit Rate(const Duration &period);
  bool sleep();
};
bool ok();
} // namespace rclcpp
