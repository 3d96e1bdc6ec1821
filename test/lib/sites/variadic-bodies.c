// A wrapper is followed into the function that it hands its text to.
// RUN: %tidy %repeats %s -- %runtime | %filecheck %s
#include <stdarg.h>
#include <stdio.h>

#define FORWARD(call) va_list rest; va_start(rest, format); call; va_end(rest)
enum { LOG_WARNING };
FILE *generated;
int warnings;

static void vemit(const char *format, va_list rest) { ++warnings; vfprintf(stderr, format, rest); }
static void emit(int level, const char *format, ...) { FORWARD(vemit(format, rest)); }
static void out_printf(const char *format, ...) { FORWARD(vfprintf(generated, format, rest)); }
void append_printf(const char *format, ...);

void forward(int fused) {
  if (!fused) emit(LOG_WARNING, "fusion is unavailable");
  // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log each distinct line once [logtidy-per-layer]
  // CHECK: :[[@LINE-3]]:6: note: 'forward' runs for every layer, step or request
  // CHECK: :[[@LINE-3]]:15: note: no fix is offered: 'vemit' changes 'warnings', and a guard would skip that
  if (!fused) out_printf("// fusion is unavailable\n");
  if (!fused) append_printf("fusion is unavailable\n");
}
