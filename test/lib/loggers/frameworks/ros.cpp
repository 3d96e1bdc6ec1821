// A callback of ROS 2 is hot, but its passes are not uniform.
// RUN: %outcomes %frameworks
// RUN: %tidy %repeats %s -- %frameworks | FileCheck %s
#include <rclcpp/rclcpp.hpp>
using namespace std::chrono_literals;

struct Scan { int points; };
struct Mapper : rclcpp::Node {
  bool gpu, paused, mapped;
  std::shared_ptr<rclcpp::TimerBase> timer;

  void onScan(const Scan &scan) {
    LOG_INFO("the filter runs"); // low [per-record]
    if (!gpu) LOG_WARN("the CPU filter runs"); // high [fixed-condition]
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every message; log it once [logtidy-per-layer]
    // CHECK: note: 'Mapper::onScan' is registered with ROS 2 here, and runs for every message
    if (scan.points == 0) LOG_WARN("the scan is empty"); // low [changing-test]
    mapped = scan.points > 0;
  }
  void onTick() {
    if (!gpu) LOG_WARN("the CPU planner runs"); // high [fixed-condition]
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every tick
    if (!mapped) LOG_WARN("there is no map"); // low [changing-test]
    if (paused) LOG_WARN("the planner is idle"); // low [changing-test]
  }
  void begin() {
    timer->cancel();
    if (!gpu) LOG_WARN("the CPU planner runs"); // low [outside-caller]
  }

  Mapper() {
    create_subscription<Scan>("scan", 10, std::bind(&Mapper::onScan, this, std::placeholders::_1));
    auto onFlag = [this](bool stop) {
      if (!gpu) LOG_WARN("the CPU filter runs"); // high [fixed-condition]
      if (stop) LOG_WARN("the brake is on"); // low [changing-test]
    };
    create_subscription<bool>("brake", 10, onFlag);
    create_wall_timer(20ms, [this] { onTick(); });
    // A slow timer, one that cancels itself, and a service run only now and then.
    create_wall_timer(5s, [this] { if (!gpu) LOG_WARN("the CPU planner runs"); }); // low [outside-caller]
    timer = create_wall_timer(1ms, [this] { begin(); });
    create_service<bool>("pause", [this](bool wanted) { paused = wanted; });
  }
};

void control(bool gpu, double frequency) {
  rclcpp::Rate fast(50), tuned(frequency), slow(0.2), hourly(1h);
  while (rclcpp::ok()) {
    if (!gpu) LOG_WARN("the CPU planner runs"); // high [fixed-condition]
    fast.sleep();
  }
  while (rclcpp::ok()) {
    if (!gpu) LOG_WARN("the CPU planner runs"); // high [fixed-condition]
    tuned.sleep();
  }
  while (rclcpp::ok()) {
    if (!gpu) LOG_WARN("the CPU planner runs"); // silent [ends-program]
    slow.sleep();
  }
  while (rclcpp::ok()) {
    if (!gpu) LOG_WARN("the CPU planner runs"); // silent [ends-program]
    hourly.sleep();
  }
}
