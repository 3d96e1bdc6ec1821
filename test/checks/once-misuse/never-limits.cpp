// A flag that is reset on each pass or never set, beside flags that work.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 | %filecheck %s
// RUN: %tidy-low %repeats %s -- -std=c++17 | %filecheck %s --check-prefix=REPEAT
#include <cstdio>
#include <mutex>

bool slow();
bool warnedElsewhere;
#define WARN() std::fputs("fusion is unavailable\n", stderr)

void reborn(int n) {
  bool warnedOutside = false;
  for (int i = 0; i < n; ++i) {
    bool warned = false;
    // With once-misuse off, it is a repeat like any other.
    // REPEAT: :[[@LINE+1]]:45: warning: this message may repeat
    if (slow() && !warned) { warned = true; WARN(); }
    // CHECK: :[[@LINE-1]]:45: warning: this guard never holds the message back: 'warned' starts afresh on every pass [logtidy-once-misuse]
    // CHECK: :[[@LINE-5]]:10: note: 'warned' is declared here
    // CHECK: :[[@LINE-3]]:45: note: no fix is offered: the log is in the body of a macro
    if (slow() && !warnedOutside) { warnedOutside = true; WARN(); }
  }
}

void rebornToken() {
  std::once_flag token;
  std::call_once(token, [] { WARN(); });
  // CHECK: :[[@LINE-1]]:30: warning: this guard never holds the message back: 'token' starts afresh on every pass [logtidy-once-misuse]
  // REPEAT: :[[@LINE-2]]:30: warning: this message may repeat
}

void neverSet() {
  static bool warned = false;
  static bool noted = false;
  bool *handle = &noted;
  // REPEAT: :[[@LINE+1]]:16: warning: this message may repeat
  if (!warned) WARN();
  // CHECK: :[[@LINE-1]]:16: warning: this guard never holds the message back: 'warned' never changes [logtidy-once-misuse]
  // CHECK: :[[@LINE-6]]:15: note: 'warned' is declared here
  // CHECK: :[[@LINE-3]]:16: note: no fix is offered: where the flag should be set is the author's choice
  if (!noted) WARN();
  if (!warnedElsewhere) WARN();
  *handle = true;
}

void setInVain() {
  static bool warned = false;
  // REPEAT: :[[@LINE+1]]:18: warning: this message may repeat
  if (!warned) { WARN(); warned = false; }
  // CHECK: :[[@LINE-1]]:18: warning: this guard never holds the message back: 'warned' never changes [logtidy-once-misuse]
}

// A static flag would skip the return, too.
int doesMore(int size) {
  bool warned = false;
  if (size > 9 && !warned) { warned = true; WARN(); return -1; }
  // CHECK: :[[@LINE-1]]:45: warning: this guard never holds the message back: 'warned' starts afresh on every pass [logtidy-once-misuse]
  // CHECK: :[[@LINE-3]]:8: note: 'warned' is declared here
  // CHECK: :[[@LINE-3]]:45: note: no fix is offered: the log is in the body of a macro
  return 0;
}

class Confined {
public:
  void check() {
    // REPEAT: :[[@LINE+1]]:18: warning: this message may repeat
    if (!warned) WARN();
    // CHECK: :[[@LINE-1]]:18: warning: this guard never holds the message back: 'warned' never changes [logtidy-once-misuse]
  }

private:
  bool warned = false;
};

class PartlyUnseen {
public:
  void check() {
    if (!warned) WARN();
  }
  void mute();

private:
  bool warned = false;
};
