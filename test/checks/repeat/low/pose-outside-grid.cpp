// RUN: %outcomes -std=c++17 %spdlog
#include <atomic>
#include <memory>
#include <spdlog/spdlog.h>
#include <vector>

struct Pose { double x, y, heading; };
struct Grid {
  bool cellAt(double x, double y, unsigned &column, unsigned &row) const;
  void recentre(double x, double y);
};
struct Overlay { virtual ~Overlay() = default; virtual void paint(Grid &, const Pose &) = 0; };
struct Ticker { explicit Ticker(double hertz); void sleep(); };
bool currentPose(Pose &pose);

class StackedGrid {
public:
  void refresh(const Pose &pose) {
    if (follows_) grid_.recentre(pose.x, pose.y);
    if (isOutside(pose.x, pose.y)) {
      spdlog::warn("The vehicle is outside the limits of the grid!"); // low [unknown-caller]
    }
    if (overlays_.empty()) return;
    for (auto &overlay : overlays_) overlay->paint(grid_, pose);
  }
private:
  bool isOutside(double x, double y) {
    unsigned column, row;
    return !grid_.cellAt(x, y, column, row);
  }
  Grid grid_;
  bool follows_ = false;
  std::vector<std::shared_ptr<Overlay>> overlays_;
};

class GridNode {
public:
  void refreshLoop(double hertz) {
    Ticker ticker(hertz);
    while (!closing_) {
      if (!paused_) refreshOnce();
      ticker.sleep();
    }
  }
private:
  void refreshOnce() {
    Pose pose;
    if (currentPose(pose)) stack_.refresh(pose);
  }
  StackedGrid stack_;
  std::atomic<bool> closing_{false}, paused_{false};
};
