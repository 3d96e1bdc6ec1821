// Flags that are shared, overruled, or no log's at all, through a project's logger.
// RUN: %verdicts logtidy-once-misuse -- -std=c++17
#include <atomic>
#include <cerrno>
#include <cstdio>

#define LOG_WARN(...) fprintf(stderr, __VA_ARGS__)
#define ALWAYS_WARN 1
bool check();
int unseen();

static std::atomic<bool> reported;
void acquire() { if (!check() && !reported.exchange(true)) LOG_WARN("arena: large pages are unavailable\n"); } // high [shared-flag]
void release() { if (!check() && !reported.exchange(true)) LOG_WARN("arena: a guard word was overwritten\n"); } // high [shared-flag]

static bool warned;
void prune() { if (!warned) { warned = true; LOG_WARN("search: no tokens are alive\n"); } } // silent [same-failure]
void finish() { if (!warned) { warned = true; LOG_WARN("search: there are no surviving tokens\n"); } } // silent [same-failure]

static bool broken;
void send() { if (!broken) { broken = true; LOG_WARN("the peer has left\n"); } } // low [state-flag]
void flush() { if (!broken) { broken = true; LOG_WARN("the queue is full\n"); } } // low [state-flag]
bool isUp() { return !broken; }

void overruled(bool verbose) {
  static bool told, noted, shown, said, first = true;
  if (!told || true) { told = true; LOG_WARN("frames are copied\n"); } // high [flag-overruled]
  if (!noted || verbose) { noted = true; LOG_WARN("frames are scaled\n"); } // silent [sound-guard]
  if (!shown || ALWAYS_WARN) { shown = true; LOG_WARN("frames are cropped\n"); } // silent [sound-guard]
  if ((first = true)) { first = false; LOG_WARN("frames are turned\n"); } // high [flag-overruled]
  if (said && 0) return;
  said = true;
  LOG_WARN("frames are dimmed\n"); // high [flag-overruled]
}

static const char *errorText() {
  static char text[32];
  const int saved = errno;
  snprintf(text, sizeof text, "%d", saved);
  errno = saved;
  return text;
}
static int nextTicket() { static int tickets; return ++tickets; }
void effects() {
  static bool told, noted, shown;
  if (!told) { told = true; LOG_WARN("cannot read: %s\n", errorText()); } // silent [unseen-effect]
  if (!noted) { noted = true; LOG_WARN("cannot read: %d\n", unseen()); } // silent [unseen-effect]
  if (!shown) { shown = true; LOG_WARN("cannot read: %d\n", nextTicket()); } // high [skipped-effect]
}

void retries(int panels) {
  bool first_try = true;
again:
  if (first_try && check()) {
    LOG_WARN("leaving a panel out\n"); // silent [no-guard]
    --panels;
    first_try = false;
    goto again;
  }
}

static bool offline;
void lost() { if (!offline) { offline = true; LOG_WARN("the peer has left\n"); } } // silent [sound-guard]
void found() { if (offline) { offline = false; LOG_WARN("a route is up again\n"); } } // silent [sound-guard]

static bool complained;
void slow() { if (complained) return; complained = true; LOG_WARN("the disk is slow\n"); } // high [shared-flag]
void skewed() { if (complained) return; complained = true; LOG_WARN("clocks disagree\n"); } // high [shared-flag]

void opens() {
  bool first = true, warned_once = false;
  if (first) { first = false; LOG_WARN("["); } // silent [punctuation]
  if (!warned_once) { warned_once = true; LOG_WARN("[cut]\n"); } // high [flag-reset]
}

// A flag that is put back guards against re-entry, and hides nothing.
extern int depth;
extern bool printing, muted;
#define LM_ERR(text) do { if (depth == 0) { depth++; fputs(text, stderr); depth--; } } while (0)
#define LM_WARN(text) do { if (!muted) { muted = true; fputs(text, stderr); } } while (0)
void reentered() {
  LM_ERR("the socket is closed\n"); // silent [no-guard]
  LM_ERR("the table is full\n"); // silent [no-guard]
  if (!printing) { printing = true; LOG_WARN("the disk is slow\n"); printing = false; } // silent [no-guard]
}
void jumped() { LM_WARN("the clock has jumped\n"); } // low [logger-state]
void routed() { LM_WARN("the route is unknown\n"); } // low [logger-state]
