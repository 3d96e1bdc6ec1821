// A logger is recognised by what it does, before how it is named.
// RUN: %outcomes -std=c++17
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

bool isOn(const char *channel);
template <class... Values> void checkedLog(const char *channel, const char *format, Values... values) {
  if (!isOn(channel)) return;
  std::fprintf(stderr, format, values...); // silent [plumbing]
}
// What a caller asserts is no channel.
template <class... Values> void insist(bool holds, const char *format, Values... values) {
  if (!holds) std::fprintf(stderr, format, values...); // silent [layout]
}

static void sayList(const char *format, va_list values) {
  std::vfprintf(stderr, format, values); // silent [plumbing]
}
void say(const char *format, ...) {
  va_list values;
  va_start(values, format);
  sayList(format, values); // silent [plumbing]
  va_end(values);
}
static void giveUp(const char *text) {
  std::fprintf(stderr, "%s\n", text); // silent [plumbing]
  std::exit(1);
}

// The level is that of the macro which the user wrote.
void dbg_printf(int level, const char *format, ...);
#define DBG_PRINT(level, ...) dbg_printf(0, __VA_ARGS__)
#define FIXME(...) DBG_PRINT(0, __VA_ARGS__)
#define SHOUT(...) DBG_PRINT(WARN, __VA_ARGS__)
#define VLOG_WARN(...) dbg_printf(0, __VA_ARGS__)
#define VLOG_DBG(...) dbg_printf(0, __VA_ARGS__)
enum Loudness { LEVEL_WARN, LEVEL_DEBUG, DBG_CHANNEL_API };
void channel_printf(int channel, int level, const char *format, ...);
#define NOTE_AT(level, ...) do { const Loudness dbg_level = level; channel_printf(DBG_CHANNEL_API, dbg_level, __VA_ARGS__); } while (0)
#define WARN_ALOUD(...) NOTE_AT(LEVEL_WARN, __VA_ARGS__)
#define WARN_SOFTLY(...) NOTE_AT(LEVEL_DEBUG, __VA_ARGS__)

extern int quiet, verbose;
#define TELL(...) do { if (!quiet) std::fprintf(stderr, __VA_ARGS__); } while (0)

// A printf of the project's own, by a pack and to a file of its choice.
std::FILE *debugFile();
extern char page[4096];
template <class... Values> int tprintf(Values &&...values) { return std::fprintf(debugFile(), values...); }
template <class... Values> int pageprintf(Values &&...values) { return std::sprintf(page, values...); }

struct Bits;
unsigned read_bits_log(Bits *, int count, const char *field);
#define SKIP_LOG(bits, field) read_bits_log(bits, 1, field)

void forward(Bits *bits, bool slow, bool broken) {
  if (slow) checkedLog("core", "the slow path is in use\n"); // high [uniform-passes]
  if (slow) insist(false, "the slow path is in use\n");
  if (slow) say("the slow path is in use\n"); // high [uniform-passes]
  if (broken) giveUp("the slow path is in use"); // silent [ends-program]
  if (slow) FIXME("the slow path is in use"); // high [uniform-passes]
  if (slow) SHOUT("the slow path is in use"); // high [uniform-passes]
  if (slow) VLOG_WARN("the slow path is in use"); // high [uniform-passes]
  if (slow) VLOG_DBG("the slow path is in use"); // silent [tracing]
  if (slow) WARN_ALOUD("the slow path is in use"); // high [uniform-passes]
  if (slow) WARN_SOFTLY("the slow path is in use"); // silent [tracing]
  if (slow) TELL("the slow path is in use\n"); // high [uniform-passes]
  if (slow && !quiet) say("the slow path is in use\n"); // high [uniform-passes]
  if (slow && verbose) say("the slow path is in use\n"); // silent [opt-in]
  if (slow) tprintf("the slow path is in use\n"); // high [uniform-passes]
  if (slow) pageprintf("the slow path is in use\n");
  if (slow) read_bits_log(bits, 1, "slow_path");
  if (slow) SKIP_LOG(bits, "slow_path");
}

// A logger's `write` logs, and a journal's does not. A tag is no part of the first word.
struct Logger { void write(const char *text); };
struct Journal { void write(const char *text); };
void log_debug(const char *tag, const char *format, ...);
void backward(Logger &logger, Journal &journal, bool slow, int kind) {
  if (slow) logger.write("the slow path is in use"); // high [uniform-passes]
  if (slow) journal.write("the slow path is in use");
  if (slow) log_debug("conv", "unsupported kind %d", kind); // high [uniform-passes], by wording
  if (slow) log_debug("conv", "usual kind %d", kind); // silent [tracing]
}
