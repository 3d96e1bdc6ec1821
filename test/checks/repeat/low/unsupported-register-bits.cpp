// The value changes from call to call, but those that pass the mask are few, and the text
// says that a capability is missing.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>

struct Timer {
  unsigned char control = 0;
  void poke(unsigned char value) {
    control = value;
    if (value & 0x30) spdlog::warn("unsupported timer cascade {:#x}", value); // low [unknown-argument]
  }
};

struct Tape {
  const unsigned char* bytes;
  int length;
};
void tick(Timer& timer);

void replay(Timer& timer, const Tape& tape) {
  for (int at = 0; at < tape.length; ++at) {
    timer.poke(tape.bytes[at]);
    tick(timer);
  }
}
// A guard keyed on the value loses nothing.
