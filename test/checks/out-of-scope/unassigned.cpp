// A logged local that some feasible path leaves unset.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <cstdio>
#include <cstring>
#include <vector>

int measure();
bool matches(int);

void oneBranch(bool remote) {
  int slots, mode;
  if (remote) {
    mode = 0;
  } else {
    mode = 1;
    slots = measure();
  }
  std::printf("mode %d\n", mode);
  std::printf("slots %d\n", slots);
  // CHECK: :[[@LINE-1]]:3: warning: 'slots' is logged on a path where it was never set [logtidy-out-of-scope]
  // CHECK: :[[@LINE-10]]:7: note: 'slots' is declared here
  // CHECK: :[[@LINE-6]]:5: note: it is set here
  // CHECK: :[[@LINE-11]]:7: note: that is skipped when 'remote' is true
}

enum class Sleep { Idle, Standby, Backup };

void switchArm(Sleep mode) {
  int code, wake;
  switch (mode) {
  case Sleep::Backup: code = 5; wake = measure(); break;
  case Sleep::Standby: code = 4; wake = measure(); break;
  case Sleep::Idle: code = 2; break;
  }
  std::printf("code %d\n", code);
  std::printf("wake %d\n", wake);
  // CHECK: :[[@LINE-1]]:3: warning: 'wake' is logged
  // CHECK: note: this case skips that
}

void search(const std::vector<int> &keys) {
  int found, last;
  for (int i = 0; i < 1000; ++i) {
    last = i;
    if (matches(i))
      found = i;
  }
  std::printf("last %d\n", last);
  std::printf("found %d\n", found);
  // CHECK: :[[@LINE-1]]:3: warning: 'found' is logged

  int key;
  for (int each : keys)
    key = each;
  if (!keys.empty())
    std::printf("key %d\n", key);
  std::printf("key %d\n", key);
  // CHECK: :[[@LINE-1]]:3: warning: 'key' is logged
}

void buffer(const char *name, int length) {
  char path[64], copy[64];
  std::printf("at %p\n", path);
  std::printf("opening %s\n", path);
  // CHECK: :[[@LINE-1]]:3: warning: 'path' is logged
  // CHECK: note: it is not set until here
  std::snprintf(path, sizeof path, "/tmp/%s", name);
  std::printf("opened %s\n", path);
  for (int i = 0; i < length; ++i)
    copy[i] = name[i];
  std::printf("copied %s\n", copy);
}

struct Stats { int rows, bytes; };
union Word { int whole; short half; };

void members(bool detailed) {
  Stats stats;
  stats.rows = measure();
  if (detailed)
    stats.bytes = measure();
  std::printf("rows %d\n", stats.rows);
  std::printf("bytes %d\n", stats.bytes);
  // CHECK: :[[@LINE-1]]:3: warning: 'stats.bytes' is logged
  Word word;
  word.whole = measure();
  Stats zeroed{};
  std::printf("half %d of %d\n", word.half, zeroed.bytes);
}

void handler() {
  int before, during;
  before = measure();
  try {
    during = measure();
  } catch (...) {
    std::printf("before %d\n", before);
    std::printf("during %d\n", during);
    // CHECK: :[[@LINE-1]]:5: warning: 'during' is logged
  }
}

template <typename T> void generic(bool timed) {
  T ticks;
  if (timed)
    ticks = measure();
  std::printf("ticks %ld\n", static_cast<long>(ticks));
  // CHECK: :[[@LINE-1]]:3: warning: 'ticks' is logged
}
template void generic<int>(bool);
template void generic<long>(bool);

void escaped() {
  int byPointer, byLambda;
  int *pointer = &byPointer;
  *pointer = 1;
  [&] { byLambda = 2; }();
  std::printf("values %d %d\n", byPointer, byLambda);
}

struct Options { int passes; };

void configuredLoop(const Options &options) {
  int first, last, found;
  for (int i = 0; i < options.passes; ++i) {
    last = measure();
    if (i == 0)
      first = last;
    if (matches(i))
      found = i;
  }
  std::printf("from %d to %d\n", first, last);
  std::printf("found %d\n", found);
  // CHECK: :[[@LINE-1]]:3: warning: 'found' is logged
}

void extremes(const float *values, int size) {
  float largest = -1e9f, positive = 0;
  int largestAt, positiveAt;
  for (int i = 0; i < size; ++i)
    if (values[i] > largest) {
      largest = values[i];
      largestAt = i;
    }
  std::printf("largest at %d\n", largestAt);
  for (int i = 0; i < size; ++i)
    if (values[i] > positive) {
      positive = values[i];
      positiveAt = i;
    }
  std::printf("positive at %d\n", positiveAt);
  // CHECK: :[[@LINE-1]]:3: warning: 'positiveAt' is logged
}
