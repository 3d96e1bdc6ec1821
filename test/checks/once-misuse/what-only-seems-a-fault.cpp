// A flag that is also a state puts a fault in doubt. A value that the logger ignores is no fault, nor is a callee's guard.
// RUN: %verdicts logtidy-once-misuse -- -std=c++17 %runtime
#include <atomic>
#include <cstdio>
#include <logtidy/once.h>

static bool degraded, warned, stalled;
static void degrade(const char *feature) { if (!degraded) { degraded = true; fprintf(stderr, "%s is slow\n", feature); } } // low [state-flag]
static void mention(const char *feature) { if (!warned) { warned = true; fprintf(stderr, "%s is slow\n", feature); } } // high [hidden-values]
static void stall(const char *feature) { if (!stalled) { stalled = true; fprintf(stderr, "%s is slow\n", feature); } } // high [hidden-values]
bool isHealthy() { return !degraded && !warned; }
void features() { degrade("fusion"); degrade("tiling"); mention("fusion"); mention("tiling"); stall("fusion"); stall("tiling"); }

static void warn_plain(const char *tag, const char *text) { (void)tag; fprintf(stderr, "warning: %s\n", text); }
static void warn_tagged(const char *tag, const char *text) { fprintf(stderr, "%s: %s\n", tag, text); }
static void plain(const char *backend) { LOGTIDY_ONCE(warn_plain(backend, "fusion is unavailable")); } // silent [sound-guard]
static void tagged(const char *backend) { LOGTIDY_ONCE(warn_tagged(backend, "fusion is unavailable")); } // high [hidden-values]
void backends() { plain("vulkan"); plain("opencl"); tagged("vulkan"); tagged("opencl"); }

static int tile() { static std::atomic<bool> logged; if (!logged.exchange(true)) fputs("wide tiles are unavailable\n", stderr); return 16; }
static int ticket() { static std::atomic<int> next; return next.fetch_add(1); }
void sizes() {
  LOGTIDY_ONCE(printf("tile size: %d\n", tile())); // silent [unseen-effect]
  LOGTIDY_ONCE(printf("ticket: %d\n", ticket())); // high [skipped-effect]
}

// A flag that follows a state reports its changes.
constexpr bool yes = true;
static void track(const char *name, bool on) { static bool was; if (on && !was) fprintf(stderr, "%s is on\n", name); was = on; } // silent [no-guard]
static void latch(const char *name, bool on) { static bool was; if (on && !was) { fprintf(stderr, "%s is on\n", name); was = yes; } } // high [hidden-values]
void screens(bool on) { track("left", on); track("right", on); latch("left", on); latch("right", on); }
