// A guard is replaced only if it tests its flag and nothing else.
// RUN: %tidy --checks=-*,logtidy-once-misuse %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (no fix|check)}}'
#include <stdio.h>
#include <stdlib.h>

struct joint { const char *name; };

void sets(struct joint j) {
  static int warned;
  if (!warned && setenv("SLOW", "1", 1) == 0) { warned = 1; fprintf(stderr, "%s has no encoder\n", j.name); }
  // CHECK: :[[@LINE-1]]:{{.*}} note: no fix is offered: the guard holds more than this log
}

void plain(struct joint j) {
  static int warned;
  if (!warned) { warned = 1; fprintf(stderr, "%s has no encoder\n", j.name); }
  // CHECK: LOGTIDY_ONCE_PER((j.name),
}

void pointed(const struct joint *j) {
  static int warned;
  if (!warned) { warned = 1; fprintf(stderr, "%s has no encoder\n", j->name); }
  // CHECK: :[[@LINE-1]]:{{.*}} note: check the fix first: the key reads 'j->name' on every pass
}
