// A variadic function logs if a constant in front of its format names a log level,
// or if it is checked as printf is and has a parameter for a level.
// RUN: logtidy sites --no-cache --checks=-*,logtidy-* %s -- | FileCheck %s --implicit-check-not='{{\.c:[0-9]}}'
enum { APP_LOG_DEBUG, APP_LOG_WARNING, APP_LOG_ERROR, APP_LOG_DEBUG_CHANNEL, STATUS_ERROR };
void emit(const char *tag, int kind, const char *format, ...);
void emit_at(const char *file, const char *function, int kind, const char *format, ...);
void emit_on(int channel, int kind, const char *format, ...);
void emit_text(const char *tag, int kind, const char *text);
void set_reply(const char *tag, int kind, const char *format, ...);
void app_log(const char *file, int line, int kind, const char *format, ...);

void constants(int slow) {
  if (slow) emit("gemm", APP_LOG_ERROR, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: {{.*}} emit, ERROR:
  if (slow) emit("gemm", STATUS_ERROR, "fusion is unavailable");
  if (slow) emit_at(__FILE__, __func__, APP_LOG_WARNING, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: {{.*}} emit_at, WARNING:
  if (slow) emit_text("gemm", APP_LOG_ERROR, "fusion is unavailable");
  if (slow) set_reply("gemm", APP_LOG_ERROR, "fusion is unavailable");
  // Of two such constants, the higher is the level.
  if (slow) emit_on(APP_LOG_DEBUG_CHANNEL, APP_LOG_WARNING, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: {{.*}} emit_on, WARNING:
  // A function that is known by its name takes its level from there too.
  if (slow) app_log(__FILE__, __LINE__, APP_LOG_DEBUG, "taking the long way");
  // CHECK: :[[@LINE-1]]:13: {{.*}} app_log, DEBUG:
}

#define PRINTF __attribute__((format(printf, 2, 3)))
PRINTF void say(int level, const char *format, ...);
PRINTF void draw(int row, const char *format, ...);
PRINTF int indent(int level, const char *format, ...);
void outline(int level, const char *format, ...);

void parameters(int slow) {
  if (slow) say(1, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: {{.*}} say, DEBUG:
  if (slow) draw(1, "fusion is unavailable");
  if (slow) indent(1, "fusion is unavailable");
  if (slow) outline(1, "fusion is unavailable");
}
