// One shot for messages that differ, beside guards that hide nothing.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime | %filecheck %s
#include <cstdio>
#include <logtidy/once.h>

struct Joint { const char *name; int count; bool noted; };
void setUp();

static void helper(const char *feature) {
  LOGTIDY_ONCE(std::printf("%s is slow\n", feature));
  // CHECK: :[[@LINE-1]]:16: warning: one guard serves every 'feature', so all but the first are hidden; log once per distinct value [logtidy-once-misuse]
  // CHECK: :[[@LINE+5]]:10: note: one message is passed here
  // CHECK: :[[@LINE+5]]:10: note: a different one is passed here
}
static void sameText(const char *feature) { LOGTIDY_ONCE(std::printf("%s is slow\n", feature)); }
void callers() {
  helper("sorting");
  helper("hashing");
  sameText("sorting");
  sameText("sorting");
}

void objects(Joint &j) {
  LOGTIDY_ONCE(std::printf("%s has no encoder\n", j.name));
  // CHECK: :[[@LINE-1]]:16: warning: one guard serves every 'j.name', so all but the first are hidden; log once per distinct value [logtidy-once-misuse]
  LOGTIDY_ONCE(std::printf("%s has %d encoders\n", j.name, j.count));
  // CHECK: :[[@LINE-1]]:16: warning: one guard serves every 'j.name', so all but the first are hidden; log once per distinct value [logtidy-once-misuse]
  // CHECK: :[[@LINE-2]]:16: note: key the guard, if the numbers in the message take few values
  LOGTIDY_ONCE_PER((j.name), std::printf("%s has no encoder\n", j.name));
  LOGTIDY_ONCE(std::printf("%s has no encoder; will not warn again\n", j.name));
  LOGTIDY_ONCE(std::printf("a joint has %d encoders\n", j.count));
  if (!j.noted) {
    j.noted = true;
    std::printf("%s has no encoder\n", j.name);
  }
  static bool ready;
  if (!ready) {
    ready = true;
    setUp();
    std::printf("%s came first\n", j.name);
  }
}

// Replacing the guard would take the flush with it.
void flushes(const Joint &j) {
  static bool warned;
  if (!warned) {
    warned = true;
    std::printf("%s has no encoder\n", j.name);
    // CHECK: :[[@LINE-1]]:5: warning: one guard serves every 'j.name', so all but the first are hidden; log once per distinct value [logtidy-once-misuse]
    // CHECK: :[[@LINE-2]]:5: note: no fix is offered: the guard holds more than this log; key it with 'LOGTIDY_ONCE_PER' by hand
    std::fflush(stdout);
  }
}

void twoMessages(bool a, bool b) {
  static bool warned, told;
  if (a && !warned) { warned = true; std::puts("the cache is disabled"); }
  // CHECK: :[[@LINE-1]]:38: warning: 'warned' also guards a different message
  if (b && !warned) { warned = true; std::puts("compression is disabled"); }
  // CHECK: :[[@LINE-1]]:38: warning: 'warned' also guards a different message, so whichever comes second is hidden [logtidy-once-misuse]
  // CHECK: :[[@LINE-4]]:38: note: the other message is here
  // CHECK: :[[@LINE-3]]:38: note: no fix is offered: each message needs a flag of its own
  if (a && !told) { told = true; std::puts("no tokens are alive"); }
  if (b && !told) { told = true; std::puts("there are no surviving tokens"); }
}
