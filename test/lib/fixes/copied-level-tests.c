// A macro's level test is copied in front of the guard only if it compiles cleanly there.
// RUN: cp %s %t.c && %tidy %repeats --fix %t.c -- -std=c11 %runtime > %t.out
// RUN: FileCheck %s < %t.out --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
// RUN: grep -E '^ +if .* if .log_level >= 3. LOGTIDY_ONCE' %t.c
// RUN: clang -std=c11 -Wall -Wextra -Werror %runtime -c %t.c -o %t.o
// RUN: gcc -std=c11 -Wall -Wextra -Wno-parentheses -Werror %runtime -c %t.c -o %t.o
#include <stdio.h>

enum { LVL_DEBUG = 1, LVL_INFO };
struct logger { int log_level; } options, main_log;
int g_log_level;
void configure(int level) { options.log_level = main_log.log_level = g_log_level = level; }

#define READ_ONCE(x) (*(volatile __typeof__(x) *)&(x))
#define MIN_LEVEL LVL_DEBUG
#define RACY_DEBUG(text) do { if (READ_ONCE(g_log_level) >= 3) fputs(text, stderr); } while (0)
#define OWN_DEBUG(log, text) do { if ((log) != NULL && (log)->log_level >= 3) fputs(text, stderr); } while (0)
#define PART_DEBUG(part, text) do { if ((part).log_level >= main_log.log_level) fputs(text, stderr); } while (0)
#define BUILT_DEBUG(text) do { if (LVL_DEBUG >= MIN_LEVEL && g_log_level >= 3) fputs(text, stderr); } while (0)
#define MIXED_DEBUG(text) do { if (g_log_level > 3 || g_log_level > 1 && options.log_level) fputs(text, stderr); } while (0)

void forward(int slow) {
  if (slow) MIXED_DEBUG("batching is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first:
  if (slow) RACY_DEBUG("fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first:
  if (slow) OWN_DEBUG(&main_log, "tiling is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first:
  if (slow) PART_DEBUG(main_log, "folding is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first:
  if (slow) BUILT_DEBUG("paging is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first:
}

#define log_level (options.log_level)
#define SHORT_DEBUG(text) do { if (log_level >= 3) fputs(text, stderr); } while (0)
void backward(int slow) {
  if (slow) SHORT_DEBUG("packing is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
}
