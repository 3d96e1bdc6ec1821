// A static initialiser has no flag to store to, so any other statement in it stays.
// RUN: %tidy --checks=-*,logtidy-once-misuse %s -- -std=c++17 -w %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: no fix}}'
#include <stdio.h>

static void flushed(const char *name) {
  static bool once = [&] { fprintf(stderr, "warning: no kernel for %s\n", name); fflush(stderr); return true; }();
  // CHECK: :[[@LINE-1]]:28: note: no fix is offered: the guard holds more than this log
}
static void plain(const char *name) {
  static bool once = [&] { fprintf(stderr, "warning: no kernel for %s\n", name); return true; }();
  // CHECK: :[[@LINE-1]]:28: warning: one guard serves every 'name'
}
void load() { flushed("conv"); flushed("pool"); plain("conv"); plain("pool"); }
