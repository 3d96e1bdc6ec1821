// "disable" is part of a field's name here. The line says that two profiles differ,
// and nothing about a lost capability: its two siblings are not reported.
// RUN: %outcomes -std=c11
#include <stdio.h>

struct profile { int used, gain, cache_disable_bit, window; };

static int same_profiles(const struct profile *a, const struct profile *b, int count) {
  int same = 1;
  for (int i = 0; i < count; ++i) {
    if (!a[i].used)
      continue;
    if (a[i].gain != b[i].gain) {
      fprintf(stderr, "warning: the inputs disagree on gain\n"); // low [changing-test]
      same = 0;
    }
    if (a[i].cache_disable_bit != b[i].cache_disable_bit) {
      fprintf(stderr, "warning: the inputs disagree on cache_disable_bit\n"); // low [changing-test]
      same = 0;
    }
    if (a[i].window != b[i].window) {
      fprintf(stderr, "warning: the inputs disagree on window\n"); // low [changing-test]
      same = 0;
    }
  }
  return same;
}

int can_join(const struct profile *a, const struct profile *b, int count) { return same_profiles(a, b, count); }
