// A stand-in that one branch replaces, and that is printed as a measurement.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <chrono>
#include <cmath>
#include <cstdio>
#include <string>

double measure();
int count();
std::string describe();
void use(double);

void standIns(bool wanted) {
  double error = 0, loss = NAN;
  int rank = -1;
  long limit = 0;
  std::string device;
  if (wanted) {
    error = measure();
    loss = measure();
    rank = count();
    limit = count();
    device = describe();
  }
  std::printf("error %f\n", error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder
  // CHECK: note: the placeholder is given here
  // CHECK: note: that is skipped when 'wanted' is false
  std::printf("loss %f\n", loss);
  // CHECK: :[[@LINE-1]]:3: warning: 'loss' is logged
  std::printf("rank %d\n", rank);
  // CHECK: :[[@LINE-1]]:3: warning: 'rank' is logged
  std::printf("limit=%ld\n", limit);
  // CHECK: :[[@LINE-1]]:3: warning: 'limit' is logged
  std::printf("device: %s\n", device.c_str());
  // CHECK: :[[@LINE-1]]:3: warning: 'device' is logged
}

void realDefaults(bool wanted, int runs) {
  double used = 0, total = 0, tested = -1, chosen = 0, last = 0, explained = -1;
  int freed = 0, status = 0;
  std::string remark;
  if (wanted) {
    used = measure();
    total += measure();
    tested = measure();
    chosen = 0.5;
    explained = measure();
    freed = count();
    status = count();
    remark = " (" + describe() + ")";
  }
  for (int i = 0; i < runs; ++i)
    last = measure();
  use(used);
  std::printf("used %f, total %f, chosen %f, last %f\n", used, total, chosen, last);
  if (tested >= 0)
    std::printf("tested %f\n", tested);
  std::printf("time %f (-1 means none)\n", explained);
  std::printf("freed: %d, status: %d\n", freed, status);
  std::printf("done%s\n", remark.c_str());
}

// A read that only the measured value can reach does not make zero a default.
void usedInBranch(bool wanted) {
  double seconds = 0;
  if (wanted) {
    seconds = measure();
    seconds /= 1000;
    use(seconds);
  }
  std::printf("took %f s\n", seconds);
  // CHECK: :[[@LINE-1]]:3: warning: 'seconds' is logged
}

struct Timings { double mean, peak; int runs; };

void membersAndDurations(bool wanted) {
  Timings timings{};
  std::chrono::milliseconds latency{0};
  std::string backend, tail;
  timings.peak = measure();
  if (wanted) {
    timings.mean = measure();
    latency = std::chrono::milliseconds(count());
    backend = describe();
    tail = describe();
  }
  std::printf("peak: %f, runs: %d\n", timings.peak, timings.runs);
  std::printf("mean: %f\n", timings.mean);
  // CHECK: :[[@LINE-1]]:3: warning: 'timings.mean' is logged
  std::printf("took %ld ms\n", latency.count());
  // CHECK: :[[@LINE-1]]:3: warning: 'latency' is logged
  std::printf("done %s\n", tail.c_str());
  std::printf("using backend %s\n", backend.c_str());
  // CHECK: :[[@LINE-1]]:3: warning: 'backend' is logged
}

double determinant();
void chosenPass(int passes, bool wanted) {
  double last = 0.0, some = 0.0;
  for (int pass = 0; pass < passes; ++pass) {
    if (pass == passes - 1)
      last = determinant();
    if (wanted)
      some = determinant();
  }
  std::printf("determinant = %f\n", last);
  std::printf("determinant = %f\n", some);
  // CHECK: :[[@LINE-1]]:3: warning: 'some' is logged
}

// Zero is a code like any other.
void codes(bool extended) {
  int reason_code = 0, latency = 0;
  if (extended) {
    reason_code = count();
    latency = count();
  }
  std::printf("acknowledged, RC: %d\n", reason_code);
  std::printf("acknowledged, RTT: %d\n", latency);
  // CHECK: :[[@LINE-1]]:3: warning: 'latency' is logged
}

// A class of the project's own may start as an empty text too.
struct Path { Path(const char *); };
struct Stream { template <class T> Stream &operator<<(const T &); };
Stream &log_info();
void paths(bool searches, Path found) {
  Path path = "", home = "/";
  if (searches)
    path = home = found;
  log_info() << "home: " << home;
  log_info() << "searched " << path;
}
