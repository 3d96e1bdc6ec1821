// A guard would change what a macro prints of the log's own text.
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>

void record(const char *step);
#define TEXT(code) #code
#define TRACED(code) do { record(TEXT(code)); code; } while (0)
#define NAMED(name, code) do { record(TEXT(name)); code; } while (0)

void forward(int slow) {
  TRACED(if (slow) fputs("fusion is unavailable\n", stderr));
  // CHECK: :[[@LINE-1]]:20: note: no fix is offered: the macro around the log also prints it as text
  NAMED(step, if (slow) fputs("tiling is unavailable\n", stderr));
  // CHECK: :[[@LINE-1]]:25: warning:
}
