// Routine output is doubted in a loop that may be short. Far from its loop, only a
// warning of a loss is not.
// RUN: %outcomes -std=c++17 %app-log
#include <stdio.h>

void loops(const int (&ports)[64], int n, int packets, bool mono) {
  for (int port : ports) { LOG_INFO("one more to go"); work(); } // low [short-loop]
  for (int tile : ports) { LOG_INFO("one more to go"); work(); } // high [fixed-condition]
  for (int i = 0; i < packets; ++i) { LOG_INFO("one more to go"); work(); } // high [fixed-condition]
  for (int i = 0; i < n; ++i) { if (mono) LOG_INFO("one channel for both ears"); work(); } // low [short-loop]
  for (int i = 0; i < n; ++i) { if (mono) fputs("one channel for both ears\n", stderr); work(); } // high [fixed-condition]
  for (int i = 0; i < n; ++i) { if (mono) LOG_WARN("one channel for both ears"); work(); } // high [fixed-condition]
  // A long loop around it is enough.
  for (int frame = 0; frame < n; ++frame)
    for (int i = 0; i < n; ++i) { LOG_INFO("one more to go"); work(); } // high [fixed-condition]
  for (;;)
    for (int i = 0; i < n; ++i) { LOG_INFO("one more to go"); work(); } // high [fixed-condition]
}

static void fourth(bool mono) {
  if (mono) LOG_WARN("stereo is unavailable"); // high [uniform-passes], by wording
  if (mono) LOG_WARN("one channel for both ears"); // low [distant-loop]
  if (mono) LOG_ERROR("stereo is unavailable"); // low [distant-loop]
}
static void third(bool mono) {
  if (mono) LOG_WARN("one channel for both ears"); // high [uniform-passes]
  fourth(mono);
}
static void second(bool mono) { third(mono); }
static void first(bool mono) { second(mono); }
void forward(bool mono) { first(mono); }

// One pass of a large endless loop may last for days, and one that asks the user is a dialogue.
#define TEN(x) x x x x x x x x x x
void phases() { for (;;) { LOG_INFO("serving as the primary"); TEN(TEN(work();)) } } // low [short-loop]
void ticks() { for (;;) { LOG_INFO("serving as the primary"); work(); } } // high [fixed-condition]
void dialogue() {
  for (int choice;;) {
    if (scanf("%d", &choice) != 1) work();
    else if (choice < 3) break;
    LOG_WARN("that is no number"); // low [per-record]
  }
}

// A caller's test may be there to keep the callee's from holding.
struct Tensor { int place; };
static void upload(const Tensor &input) {
  if (input.place == 1) LOG_INFO("it is there already"); // low [distant-loop]
  if (input.place == 2) LOG_WARN("it takes the long way"); // high [uniform-passes]
}
static void embed(const Tensor &input) { if (input.place != 1) upload(input); }
void backward(const Tensor &input) { embed(input); }
