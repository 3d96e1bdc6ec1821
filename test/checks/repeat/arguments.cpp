// Steady arguments repeat the text; varying ones do not.
// RUN: %outcomes -std=c++17 %runtime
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
    if (slow()) WARN("%s: fusion is unavailable\n", __func__); // high [fixed-condition]
    if (slow()) WARN("fusion is unavailable on %s\n", backend); // high [fixed-condition]
    if (slow()) WARN("fusion is unavailable for %d\n", doubled); // high [fixed-condition]
    if (slow()) WARN("fusion is unavailable at rank %d\n", nodes[i].rank); // high [fixed-condition]
    if (slow()) WARN("fusion is unavailable for %d\n", i); // silent [varying-argument]
    if (slow()) WARN("fusion is unavailable for %d\n", latest); // low [unknown-argument]
    if (slow()) WARN("fusion is unavailable for %d\n", count); // silent [varying-argument]
    if (slow()) WARN("fusion is unavailable for %s\n", nodes[i].name); // silent [varying-argument]
    if (slow()) WARN("fusion is unavailable for %d\n", nodes[i].weight); // low [unknown-argument]
    if (slow()) WARN("fusion is unavailable at %f\n", now()); // silent [varying-argument]
    if (slow()) WARN("fusion is unavailable: %s\n", std::strerror(errno)); // high [fixed-condition]
    if (slow()) WARN("fusion is unavailable: %m\n"); // high [fixed-condition]
    if (slow()) std::perror("fusion is unavailable"); // high [fixed-condition], by wording
  }
}

static void heldFixed(int value) {
  if (slow()) WARN("fusion is unavailable for %d\n", value); // high [fixed-condition]
}
static void passedOn(int value) {
  if (slow()) WARN("fusion is unavailable for %d\n", value); // silent [varying-argument]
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
    if (slow()) WARN("fusion is unavailable for %d\n", window); // high [uniform-passes]
    if (slow()) WARN("fusion is unavailable for %d\n", getWindow()); // high [uniform-passes]
    if (slow()) WARN("fusion is unavailable for %d\n", head_dim); // high [uniform-passes]
    if (slow()) WARN("fusion is unavailable for %d\n", calls); // silent [varying-argument]
    if (slow()) WARN("fusion is unavailable for %d\n", last); // high [uniform-passes]
    if (slow()) WARN("fusion is unavailable for %d\n", input); // high [uniform-passes]
    if (slow()) WARN("fusion is unavailable for %s\n", name); // low [unknown-argument]
  }
};

template <typename F> void runNow(F f) { f(); }
void captures(int n, int fixed) {
  for (int i = 0; i < n; ++i) {
    runNow([&] { if (slow()) WARN("fusion is unavailable for %d\n", fixed); }); // high [fixed-condition]
    runNow([&] { if (slow()) WARN("fusion is unavailable for %d\n", i); }); // silent [varying-argument]
  }
}
