// The branch stores to the state that it tests, but only when single-stepping. While the
// machine runs, it is taken on every pass.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>

enum class State { Paused, Running, OneStep, Quit };
void draw();
void idle();

struct Console {
  bool wants_3d = false;
  void frame() {
    if (wants_3d) spdlog::warn("3D output is not supported"); // low [unknown-caller]
    draw();
  }
};

struct Player {
  State state = State::Running;
  Console console;
  void run() {
    while (state != State::Quit) {
      if (state == State::Running || state == State::OneStep) {
        if (state == State::OneStep) state = State::Paused;
        console.frame();
      } else {
        idle();
      }
    }
  }
};
