// An interpreter reaches every device through a few switches. That does not make the
// device's standing complaint rare.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>

struct Beeper {
  unsigned control = 0;
  void set_control(unsigned value) {
    control = value;
    if (value & 0x40) spdlog::warn("the beeper's sweep is not implemented"); // low [remote]
  }
};
struct Machine {
  Beeper beeper;
  unsigned ram[256] = {};
  void write_port(unsigned port, unsigned value) {
    if (port == 7) beeper.set_control(value);
  }
  void write(unsigned where, unsigned value) {
    if (where >= 256) write_port(where - 256, value);
    else ram[where] = value;
  }
  void play(const unsigned* code, int length) {
    for (int pc = 0; pc + 2 < length; pc += 3) {
      switch (code[pc]) {
        case 1: write(code[pc + 1], code[pc + 2]); break;
        default: break;
      }
    }
  }
};
