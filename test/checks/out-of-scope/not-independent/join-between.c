// The log reads what the joined thread wrote.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c11 %runtime | %filecheck %s
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <time.h>
static int g_rows;
static void *load(void *p) { nanosleep(&(struct timespec){0, 300000000}, NULL); g_rows = 500; return p; }
static double measure(void) { return 0.25; }
static void report(pthread_t loader, int validate) {
  double error = 0;
  if (validate) {
    error = measure();
  }
  pthread_join(loader, NULL);
  printf("largest error: %g over %d rows\n", error, g_rows);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but it would then run before a call that may print or change its values
}
int main(void) { pthread_t t; pthread_create(&t, NULL, load, NULL); report(t, 1); }
