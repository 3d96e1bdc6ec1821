// Steady arguments repeat the text; varying ones do not.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | %filecheck %s
#include <cerrno>
#include <cstdio>
#include <cstring>

bool slow();
double now();
int next();
#define WARN(...) std::fprintf(stderr, __VA_ARGS__)

struct Node { const char *name; int rank; int weight; };

void locals(const Node *nodes, int n, const char *backend) {
  const int fetched = next();
  int count = 0;
  for (int i = 0; i < n; ++i) {
    const int latest = next();
    const int doubled = fetched * 2;
    ++count;
    if (slow()) WARN("%s: fusion is unavailable\n", __func__);
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (slow()) WARN("fusion is unavailable on %s\n", backend);
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats on every pass of a loop; log it once per distinct 'backend' [logtidy-hot-loop]
    if (slow()) WARN("fusion is unavailable for %d\n", doubled);
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats on every pass of a loop; log it once per distinct 'doubled' [logtidy-hot-loop]
    if (slow()) WARN("fusion is unavailable at rank %d\n", nodes[i].rank);
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats on every pass of a loop; log it once per distinct 'nodes[i].rank' [logtidy-hot-loop]
    if (slow()) WARN("fusion is unavailable for %d\n", i);
    if (slow()) WARN("fusion is unavailable for %d\n", latest);
    if (slow()) WARN("fusion is unavailable for %d\n", count);
    if (slow()) WARN("fusion is unavailable for %s\n", nodes[i].name);
    if (slow()) WARN("fusion is unavailable for %d\n", nodes[i].weight);
    if (slow()) WARN("fusion is unavailable at %f\n", now());
    if (slow()) WARN("fusion is unavailable: %s\n", std::strerror(errno));
    if (slow()) WARN("fusion is unavailable: %m\n");
    if (slow()) std::perror("fusion is unavailable");
  }
}

static void heldFixed(int value) {
  if (slow()) WARN("fusion is unavailable for %d\n", value);
  // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log it once per distinct 'value' [logtidy-hot-loop]
}
static void passedOn(int value) {
  if (slow()) WARN("fusion is unavailable for %d\n", value);
}
static void relay(int value) { passedOn(value + 1); }
void parameters(int n, int fixed) {
  for (int i = 0; i < n; ++i) {
    heldFixed(fixed);
    relay(i);
  }
}

struct Layer {
  int window, calls, last;
  const char *name;
  void configure(int w) { window = w; }
  int getWindow() const { return window; }
  void forward(int input, int head_dim) {
    ++calls;
    last = input;
    if (slow()) WARN("fusion is unavailable for %d\n", window);
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats for every layer; log it once per distinct 'window' [logtidy-per-layer]
    if (slow()) WARN("fusion is unavailable for %d\n", getWindow());
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats for every layer; log it once per distinct 'getWindow()' [logtidy-per-layer]
    if (slow()) WARN("fusion is unavailable for %d\n", head_dim);
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats for every layer; log it once per distinct 'head_dim' [logtidy-per-layer]
    if (slow()) WARN("fusion is unavailable for %d\n", calls);
    if (slow()) WARN("fusion is unavailable for %d\n", last);
    if (slow()) WARN("fusion is unavailable for %d\n", input);
    if (slow()) WARN("fusion is unavailable for %s\n", name);
  }
};

template <typename F> void runNow(F f) { f(); }
void captures(int n, int fixed) {
  for (int i = 0; i < n; ++i) {
    runNow([&] { if (slow()) WARN("fusion is unavailable for %d\n", fixed); });
    // CHECK: :[[@LINE-1]]:30: warning: this message repeats on every pass of a loop; log it once per distinct 'fixed' [logtidy-hot-loop]
    runNow([&] { if (slow()) WARN("fusion is unavailable for %d\n", i); });
  }
}
