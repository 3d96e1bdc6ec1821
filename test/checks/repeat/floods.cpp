// A poll prints a flood. A retry that waits, or that does something, is none.
// RUN: %outcomes -std=c++17 %app-log
#include <cerrno>
#include <unistd.h>

long push();
void polls(int n, int seconds) {
  while (n > 0) {
    if (push() < 0 && errno == EAGAIN) { LOG_WARN("the sink is full"); continue; } // high [flood]
    if (push() < 0 && errno == EPIPE) { LOG_WARN("the sink is full"); continue; } // low [changing-test]
    --n;
  }
  for (;;)
    if (!tryNext()) { LOG_INFO("there is no work"); usleep(1000); } else break; // high [flood]
  for (;;)
    if (!tryNext()) { LOG_INFO("there is no work"); sleep(5); } else break; // silent [ends-program]
  for (;;)
    if (!tryNext()) { LOG_INFO("there is no work"); sleep(seconds); } else break; // low [unknown-result]
  // The sleep paces every pass, and is not this branch's.
  while (n < 9) {
    if (tryNext()) LOG_INFO("there is no work"); // low [changing-test]
    usleep(1000);
  }
}

void spins() {
  while (!tryNext()) LOG_INFO("there is no device yet"); // high [flood]
  while (!tryNext()) { LOG_INFO("there is no device yet"); work(); } // low [per-record]
}

int probe(int device);
void forms(int n) {
  while (push() < 0 && errno == EAGAIN) LOG_WARN("the sink is full"); // high [flood]
  while (push() < 0)
    if (errno == EAGAIN || errno == EINTR) LOG_WARN("the sink is full"); // high [flood]
  for (int i = 0; i < n; ++i) {
    if (probe(0) == -EBUSY) LOG_WARN("the device is in use"); // high [flood]
    if (probe(i) == -EBUSY) LOG_WARN("the device is in use"); // low [changing-test]
  }
  while (push() < 0) {
    if (errno != EAGAIN) return;
    LOG_WARN("the sink is full"); // high [flood]
  }
}
