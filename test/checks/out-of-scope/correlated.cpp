// Only a path whose conditions can all hold counts. Each function ends with a
// near miss whose conditions differ.
// RUN: %tidy-low --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w -DNDEBUG | %filecheck %s

#include <cassert>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <map>
#include <string>
#include <vector>

int measure();
void work();
bool enabled(int feature);
void fatal_error(const char *);
void check(bool);

void ranges(int retries, double ratio) {
  int x, y;
  if (retries > 0) x = measure();
  if (retries > 2) std::printf("x %d\n", x);
  if (retries > -1) std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:21: warning: 'x'
  if (ratio > 0.5) y = measure();
  if (ratio > 0.75) std::printf("y %d\n", y);
  if (ratio > 0.25) std::printf("y %d\n", y);
  // CHECK: :[[@LINE-1]]:21: warning: 'y'
}

void changedBetween(bool timed) {
  int x;
  if (timed) x = measure();
  if (timed) std::printf("x %d\n", x);
  timed = enabled(1);
  if (timed) std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:14: warning: 'x'
}

struct Engine {
  bool profile;
  bool isRoot();
  void step() {
    int x;
    if (profile && isRoot() && enabled(3)) x = measure();
    work();
    if (enabled(3) && isRoot() && profile) std::printf("x %d\n", x);
    if (enabled(4) && isRoot() && profile) std::printf("x %d\n", x);
    // CHECK: :[[@LINE-1]]:44: warning: 'x'
  }
};

void strings(const std::string &backend) {
  int x;
  if (backend != "remote") x = measure();
  if (backend == "local") std::printf("x %d\n", x);
  if (backend != "local") std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:27: warning: 'x'
}

static bool isLocal(int backend) { return backend == 0 || backend == 1; }

void predicate(int backend) {
  int x;
  if (isLocal(backend)) x = measure();
  if (backend == 1) std::printf("x %d\n", x);
  if (backend == 2) std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:21: warning: 'x'
}

struct Result { bool ok = false; };

void recorded(bool wanted) {
  int x;
  bool set = false;
  Result result;
  std::vector<int> samples;
  if (wanted) {
    x = measure();
    set = result.ok = true;
    samples.push_back(x);
  }
  if (set) std::printf("x %d\n", x);
  if (result.ok) std::printf("x %d\n", x);
  if (!samples.empty()) std::printf("x %d\n", x);
  if (!set) std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:13: warning: 'x'
}

void failureRecorded(const std::string &path) {
  int x, y, status = 0;
  std::string problem;
  if (enabled(1)) x = measure(); else status = -errno;
  if (enabled(2)) y = measure(); else problem = "cannot read " + path;
  if (status == 0 && problem.empty()) std::printf("values %d %d\n", x, y);
  if (status == 0) std::printf("values %d %d\n", x, y);
  // CHECK: :[[@LINE-1]]:20: warning: 'y'
}

void guardedByObject() {
  int x;
  std::ofstream file("results");
  if (file.is_open()) {
    x = measure();
    file << x;
  }
  std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:3: warning: 'x'
}

void filledUnseen() {
  std::map<int, int> buffers;
  const auto add = [&](int key) { buffers[key] = 0; };
  add(1);
  for (const auto &buffer : buffers) {
    int x;
    if (buffer.second) x = measure();
    std::printf("x %d\n", x);
    // CHECK: :[[@LINE-1]]:5: warning: 'x'
  }
}

void passes(int count) {
  int first, previous, found, i;
  for (i = 0; i < count; ++i) {
    if (i == 0) first = measure();
    std::printf("first %d\n", first);
    if (i > 0) std::printf("previous %d\n", previous);
    previous = i;
  }
  for (i = 0; i < count; ++i)
    if (enabled(i)) { found = i; break; }
  if (i < count) std::printf("found %d\n", found);
  if (i > 100) std::printf("found %d\n", found);
  // CHECK: :[[@LINE-1]]:16: warning: 'found'
}

enum Kind { Dense, Sparse, KindCount };

void exits(Kind kind, int bits) {
  int a, b, c, d, e;
  if (kind == Dense) a = 1; else if (kind == Sparse) a = 2;
  if (enabled(1)) b = 1; else fatal_error("unsupported");
  if (enabled(2)) c = 1; else assert(false && "unsupported");
  check(bits == 8 || bits == 16);
  switch (bits) { case 8: d = e = 1; break; case 16: d = 2; break; }
  std::printf("values %d %d %d %d\n", a, b, c, d);
  std::printf("value %d\n", e);
  // CHECK: :[[@LINE-1]]:3: warning: 'e'
}
