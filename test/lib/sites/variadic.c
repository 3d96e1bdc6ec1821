// A variadic function logs if it is given a level, or is a printf with nothing
// else to print to.
// RUN: %tidy %repeats %s -- | %filecheck %s
enum { LOG_DEBUG, LOG_WARNING, STATUS_ERROR };
struct Buffer;
void emit(int level, const char *format, ...);
void reply(int status, const char *format, ...);
void Con_Printf(const char *format, ...);
void Con_DPrintf(const char *format, ...);
void Buffer_Printf(struct Buffer *to, const char *format, ...);

void forward(struct Buffer *page, int fused) {
  if (!fused) emit(LOG_WARNING, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (!fused) emit(LOG_DEBUG, "taking the long way");
  if (!fused) reply(STATUS_ERROR, "fusion is unavailable");
  if (!fused) Con_Printf("fusion is unavailable\n");
  // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  // CHECK: :[[@LINE-7]]:6: note: 'forward' runs for every layer, step or request
  // CHECK: :[[@LINE-3]]:15: note: check the fix first: 'Con_Printf' is not shown to do nothing but print; an entry in 'logtidy.Loggers' can vouch for it
  if (!fused) Con_Printf("two of three layers\n");
  // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; it looks like leftover debugging [logtidy-per-layer]
  if (!fused) Con_DPrintf("please rebuild\n");
  if (!fused) Buffer_Printf(page, "fusion is unavailable\n");
}
