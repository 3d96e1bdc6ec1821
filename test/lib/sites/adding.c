// A function that adds text logs only if it adds it to a log.
// RUN: %tidy %repeats %s -- | %filecheck %s
void ui_log_add(int level, const char *format, ...);
void ui_label_add(int colour, const char *format, ...);
#define UI_LOG_WARN(...) ui_log_add(2, __VA_ARGS__)
#define UI_SHOW_WARNING(...) ui_label_add(2, __VA_ARGS__)

void forward(int fused) {
  if (!fused) UI_LOG_WARN("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (!fused) UI_SHOW_WARNING("fusion is unavailable");
}
