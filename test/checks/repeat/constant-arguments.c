// A branch that no caller's constants can take never prints.
// RUN: %outcomes
#include <stdio.h>

static void reverse(int polynomial, int width) {
  if ((polynomial & 1) == 0)
    fprintf(stderr, "this polynomial cannot be reversed\n"); // silent [unreachable]
  if (polynomial > 8)
    fprintf(stderr, "this polynomial cannot be reversed\n"); // high [uniform-passes]
  if (width & 7)
    fprintf(stderr, "this polynomial cannot be reversed\n"); // high [uniform-passes]
  polynomial = width;
  if ((polynomial & 1) == 0)
    fprintf(stderr, "this polynomial cannot be reversed\n"); // high [uniform-passes]
}

static void stored(int polynomial) {
  if ((polynomial & 1) == 0)
    fprintf(stderr, "this polynomial cannot be reversed\n"); // high [uniform-passes]
}
void (*hook)(int) = stored;

void forward(int width) {
  reverse(7, 8);
  reverse(9, width);
  stored(7);
}
