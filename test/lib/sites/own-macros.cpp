// A project's own macros and wrappers need no configuration.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | %filecheck %s
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

enum Severity { kDebug, kWarning };
struct Sink { void (*write)(Sink *, int, const char *, ...); };
Sink *sink();
struct Record {
  explicit Record(Severity);
  template <typename T> Record &operator<<(const T &);
};
void app_warn(const char *, ...);
void set_error(const char *, ...);
void log_at(Severity, const std::string &);
Record log(Severity);
int failures;

#define SAY(...) std::fprintf(stderr, __VA_ARGS__)
#define TLOG(level, ...) do { Sink *s = sink(); s->write(s, level, __VA_ARGS__); } while (0)
#define APP_WARNING Record(kWarning)
#define APP_WARN_STREAM(text) do { std::ostringstream s; s << text; app_warn(s.str().c_str()); } while (0)
#define APP_WARN_THROTTLE(...) app_warn(__VA_ARGS__)
#define APP_WARN_COUNTED(...) (++failures, app_warn(__VA_ARGS__))
#define APP_WARN_RETURN(...) do { app_warn(__VA_ARGS__); return -1; } while (0)
#define APP_TRACE(...) ((void)0)
#define FORMAT_ERROR(buffer, ...) std::snprintf(buffer, sizeof buffer, __VA_ARGS__)

static void complain(const char *text) { std::cerr << "app: " << text << '\n'; }
static void complainSparingly(const char *text) {
  static int left = 3;
  if (left-- > 0) std::cerr << text << '\n';
}

int forward(bool slow, int heads) {
  char buffer[64];
  if (slow) SAY("fusion is unavailable\n");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (slow) TLOG(kWarning, "fusion is slow for %d heads", heads);
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
  if (slow) TLOG(kDebug, "fusion is slow for %d heads", heads);
  if (slow) APP_WARNING << "fusion is unavailable for " << heads;
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
  if (slow) APP_WARN_STREAM("fusion is unavailable for " << heads);
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
  if (slow) APP_WARN_THROTTLE("fusion is unavailable");
  if (slow) APP_WARN_COUNTED("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log each distinct line once [logtidy-per-layer]
  // CHECK: :[[@LINE-14]]:5: note: 'forward' runs for every layer, step or request
  // CHECK: :[[@LINE-3]]:13: note: no fix is offered: 'APP_WARN_COUNTED' changes 'failures', and a guard would skip that
  if (slow) APP_TRACE("fusion is unavailable");
  if (slow) FORMAT_ERROR(buffer, "fusion is unavailable");
  if (slow) app_warn("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (slow) set_error("fusion is unavailable");
  if (slow) log_at(kWarning, "fusion is slow");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (slow) log_at(kWarning, std::to_string(heads) + " heads are unsupported");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once per distinct 'std::to_string(heads) + " heads are unsupported"' [logtidy-per-layer]
  if (slow) log_at(kDebug, "fusion is slow");
  if (slow) log(kWarning) << "fusion is unavailable";
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (slow) complain("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (slow) complainSparingly("fusion is unavailable");
  if (heads > 64) APP_WARN_RETURN("this many heads are unsupported");
  return 0;
}
