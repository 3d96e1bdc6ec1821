// Nearly all of a program can be reached from some loop. The best way counts, and
// nothing on it may change.
// RUN: %outcomes -std=c++17 %app-log

static void underFixedTest() { if (odd()) LOG_WARN("the slow mode is in use"); } // high [fixed-condition]
static void underChangingTest() { if (odd()) LOG_WARN("the slow mode is in use"); } // low [changing-path]
static void behindTwoTests() { if (odd()) LOG_WARN("the slow mode is in use"); } // low [remote]
static void between() { if (tryNext()) behindTwoTests(); }
// The first way to this function changes, and the longer one does not.
static void byTwoWays() { if (odd()) LOG_WARN("the slow mode is in use"); } // high [fixed-condition]
static void detour() { byTwoWays(); }
void serve(int n, bool fixed) {
  for (int i = 0; i < n; ++i) {
    if (fixed) underFixedTest();
    if (tryNext()) underChangingTest();
    if (tryNext()) between();
    if (tryNext()) byTwoWays();
    detour();
  }
}

// A table is looked up, and a pointer that stays is not.
static void setPriority() { if (odd()) LOG_WARN("priorities are advisory"); } // low [dispatch]
static void runPooling() { if (odd()) LOG_WARN("the pooling is not fused"); } // high [fixed-condition]
struct Option { void (*set)(); } options[] = {{setPriority}, {work}, {detour}};
struct Pool { void (*run)(); } pools[] = {{runPooling}, {detour}};
void dispatch(const Pool &pool, int n) {
  for (int i = 0; i < n; ++i) options[i].set();
  for (int i = 0; i < n; ++i) pool.run();
}

// An exit in a caller counts only far from the loop.
static void near() { if (odd()) LOG_WARN("the slow mode is in use"); } // high [fixed-condition]
static void far() { if (odd()) LOG_WARN("the slow mode is in use"); } // low [early-exit]
static void tooFar() { if (odd()) LOG_WARN("the slow mode is in use"); } // low [distant-loop]
static void third() { tooFar(); }
static void second() { third(); }
static void first() { second(); }
static void cached() { if (tryNext()) return; near(); }
static void inner() { far(); }
static void outer() { if (tryNext()) return; inner(); }
void depths(int n) {
  for (int i = 0; i < n; ++i) { cached(); outer(); first(); }
}

// An option is given once, and a list may hold anything.
extern "C" int getsubopt(char **, char *const *, char **) noexcept;
int nextWord(char **);
int main(int, char **argv) {
  char *text = argv[1], *value;
  while (*text)
    if (getsubopt(&text, argv, &value) == 1) LOG_WARN("'limit' has a new name"); // silent [not-hot]
  while (*text)
    if (nextWord(&text) == 1) LOG_WARN("'limit' has a new name"); // low [changing-test]
}

// With no caller in sight, only a warning that carries on is worth a look.
void exported(bool wide) {
  if (wide) LOG_WARN("wide tiles are slow"); // low [outside-caller]
  if (wide) LOG_INFO("wide tiles are in use"); // silent [no-evidence]
}
