// A log does not repeat if what follows it ends the repetition.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log | %filecheck %s

// An error code has been reported, whatever the loop does next.
static int addHook() {
  if (odd()) { LOG_ERROR("hooks cannot be used with a cache"); return -1; }
  if (odd()) { LOG_ERROR("hooks cannot be used with a cache"); return 0; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; it reports an error, and the code carries on [logtidy-hot-loop]
  return 0;
}
void plugins(int n) {
  for (int i = 0; i < n; ++i) {
    addHook();
    if (odd()) LOG_INFO(" ├── encryption not enabled");
    if (odd()) LOG_INFO("encryption not enabled");
    // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
}

// An assertion ends the program in the author's mind, in any build.
#define APP_ASSERT(condition)
enum Code { NO_ERROR, NOT_SUPPORTED };
static Code resize() {
  if (odd()) { LOG_WARN("this shape is unsupported"); return NOT_SUPPORTED; }
  if (odd()) { LOG_WARN("this shape is unsupported"); return NO_ERROR; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  return NO_ERROR;
}
static const int *clone() {
  if (odd()) { LOG_ERROR("cloning is unsupported"); return nullptr; }
  if (odd()) { LOG_ERROR("cloning is unsupported, sharing instead"); return nullptr; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  return new int;
}
Code stops(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("this type is unsupported"); APP_ASSERT(false); }
    if (odd()) { LOG_WARN("this type is unsupported"); APP_ASSERT(n > 0); }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    delete clone();
    if (const Code code = resize(); code != NO_ERROR)
      return code;
  }
  return NO_ERROR;
}

// A quiet helper may still stop the repetition.
struct State { bool dirty; } state;
static void park() { for (;;) {} }
static void settle() { State next; next.dirty = true; state.dirty = false; }
static void idle() { State next; next.dirty = true; }
void helpers(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("this mode is unsupported"); park(); }
    if (state.dirty) { LOG_WARN("this mode is unsupported"); settle(); }
    if (state.dirty) { LOG_WARN("this mode is unsupported"); idle(); }
    // CHECK: :[[@LINE-1]]:24: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
}
