// A switch with a default is no include guard, and an inner macro may be the one that it chooses.
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>

#ifndef ENABLE_DEBUG
#define ENABLE_DEBUG 1
#endif
#ifndef LEVELS_H
#define LEVELS_H
extern int log_level;
#define LOG_AT(level, text) do { if (level > 0) fputs(text, stderr); } while (0)
#endif
#if ENABLE_DEBUG
extern int debug_level;
#define LOG_IF_ON(text) do { if (debug_level > 0) fputs(text, stderr); } while (0)
#else
#define LOG_IF_ON(text) ((void)0)
#endif
#define LOG_DEBUG(text) LOG_IF_ON(text)
#define NET_DEBUG(text) LOG_AT(log_level, text)
#if __GNUC__ >= 5
#define GPU_WARN(text) fprintf(stderr, "%s: " text, getenv("STAGE"))
#else
#define GPU_WARN(text) fputs(text, stderr)
#endif
#ifdef __ANDROID__
#define CPU_WARN(text) puts(text)
#else
#define CPU_WARN(text) fputs(text, stderr)
#endif

void forward(int slow) {
  if (slow) LOG_DEBUG("fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: another build may define 'LOG_DEBUG'
  if (slow) NET_DEBUG("tiling is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) GPU_WARN("paging is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: an '#if' gives another compiler code
  if (slow) CPU_WARN("packing is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
}
