// A log does not repeat if what follows it ends the repetition.
// RUN: %outcomes -std=c++17 %app-log
#include <cstdlib>

// An assertion ends the program in the author's mind, in any build.
#define APP_ASSERT(condition)
void assertions(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("a strange type"); APP_ASSERT(false); } // silent [ends-program]
    if (odd()) { LOG_WARN("a strange type"); APP_ASSERT(!"strange"); } // silent [ends-program]
    if (odd()) { LOG_WARN("a strange type"); APP_ASSERT(n > 0); } // high [fixed-condition]
  }
}

// A helper is judged by its body, and by its name only if it has none.
struct State { bool dirty; } state;
static void park() { for (;;) {} }
static void giveUp() { work(); std::abort(); }
static void exitScope() { work(); }
void die(), exitIf(bool);
static void settle() { state.dirty = false; }
static void idle() { work(); }
void helpers(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("a strange mode"); park(); } // silent [ends-program]
    if (odd()) { LOG_WARN("a strange mode"); giveUp(); } // silent [ends-program]
    if (odd()) { LOG_WARN("a strange mode"); exitScope(); } // high [fixed-condition]
    if (odd()) { LOG_WARN("a strange mode"); die(); } // silent [ends-program]
    if (odd()) { LOG_WARN("a strange mode"); exitIf(n > 9); } // high [fixed-condition]
    if (state.dirty) { LOG_WARN("a strange mode"); settle(); } // silent [guarded]
    if (state.dirty) { LOG_WARN("a strange mode"); idle(); } // low [changing-test]
  }
}

void exit_section();
void names(int n) {
  for (int i = 0; i < n; ++i) { if (odd()) LOG_WARN("a strange type"); exit_section(); } // high [fixed-condition]
  for (int i = 0; i < n; ++i) if (odd()) { LOG_WARN("a strange type"); exit_section(); } // silent [ends-program]
}

// Only every enumerator of one value leaves no path.
enum Device { Host, Card };
enum class Bits : unsigned {};
struct Operand { Device device; Bits bits; };
void forward(const Operand &a, const Operand &b) {
  if (a.device != Host && a.device != Card) LOG_WARN("a strange device"); // silent [unreachable]
  if (a.device != Host && b.device != Card) LOG_WARN("mixed devices"); // high [uniform-passes]
  if (a.bits != Bits(0)) LOG_WARN("strange bits"); // high [uniform-passes]
}
