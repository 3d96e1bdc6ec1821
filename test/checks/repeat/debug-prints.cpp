// Debugging that was left behind at the ERROR level.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log | %filecheck %s

// Terse lines at the ERROR level, in a function that always prints one.
static void scatter(int rank) {
  work(); work(); work(); work(); work();
  LOG_ERROR("ready to go");
  // CHECK: :[[@LINE-1]]:3: warning: this message repeats on every pass of a loop; it looks like leftover debugging [logtidy-hot-loop]
  if (rank == 2) LOG_ERROR("rank 2");
  // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; it looks like leftover debugging [logtidy-hot-loop]
  if (rank == 9) LOG_ERROR("bad rank");
}
static void gather(int rank) {
  work(); work(); work(); work(); work(); work(); work();
  if (rank == 2) LOG_ERROR("buffer overflow");
}
static void overflow() { LOG_ERROR("buffer overflow"); work(); }
void operators(const int *ranks, int n) {
  for (int i = 0; i < n; ++i) {
    scatter(ranks[i]);
    gather(ranks[i]);
    if (odd()) overflow();
  }
}
