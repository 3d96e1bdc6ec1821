// A logger that takes no level, and prints only behind a verbose switch, is opt-in.
// RUN: %outcomes
#include <stdio.h>

int verbose;
static void my_log(const char *text) { if (verbose) fprintf(stderr, "%s\n", text); } // silent [plumbing]
static void app_log(const char *text) { fprintf(stderr, "%s\n", text); } // silent [plumbing]

void forward(int slow) {
  if (slow) my_log("the slow path is in use"); // silent [opt-in]
  if (slow) app_log("the slow path is in use"); // high [uniform-passes]
}
