// A log in a template moves by itself only if it is a log in every instantiation.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 | %filecheck %s --implicit-check-not='can move into'
#include <stdio.h>
struct Console { static void info(const char *label, double value) { printf("%s %.1f\n", label, value); } };
struct Errors { static void info(const char *label, double value) { fprintf(stderr, "%s %.1f\n", label, value); } };
struct Metrics { static inline double total; static void info(const char *, double value) { total += value; } };

template <class Sink> void mixed(bool profile, int size) {
  double latency = 0;
  if (profile) { latency = 0.5 * size; }
  Sink::info("latency in ms:", latency);
  // CHECK: :[[@LINE-1]]:3: warning:
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but in another instantiation, this call is no log
}
template <class Sink> void alike(bool profile, int size) {
  double latency = 0;
  if (profile) { latency = 0.5 * size; }
  Sink::info("latency in ms:", latency);
  // CHECK: :[[@LINE-1]]:3: warning:
}
void test(bool profile) { mixed<Console>(profile, 4); mixed<Metrics>(profile, 4); alike<Console>(profile, 4); alike<Errors>(profile, 4); }
