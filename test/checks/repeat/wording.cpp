// A standing condition is reported. Events, layout and output are not.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | %filecheck %s
#include <cstdio>

void app_log(int level, const char *format, ...);
#define LOG_DEBUG(...) app_log(0, __VA_ARGS__)
#define LOG_INFO(...) app_log(1, __VA_ARGS__)
#define LOG_WARN(...) app_log(2, __VA_ARGS__)
#define LOG_ERROR(...) app_log(3, __VA_ARGS__)

enum Type { Data, Heartbeat };
struct Packet { bool late, legacy, empty; Type type; };
static void handle(Type type) {
  if (type == Heartbeat) LOG_INFO("heartbeat");
}
bool receive(Packet *);

void records(bool mono, std::FILE *file) {
  for (Packet p; receive(&p);) {
    if (p.late) LOG_WARN("late packet dropped");
    if (p.empty) LOG_WARN("the packet is empty");
    if (p.empty) LOG_ERROR("decoding failed");
    if (p.legacy) LOG_WARN("the v1 framing is deprecated");
    // CHECK: :[[@LINE-1]]:19: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (p.legacy) LOG_WARN("the client speaks an unsupported protocol");
    if (p.empty) LOG_WARN("the password is incorrect");
    if (p.empty) LOG_INFO("sound disabled");
    if (p.empty) LOG_WARN("the queue is full, dropping the packet");
    if (mono) LOG_WARN("no second speaker detected");
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (p.legacy) LOG_WARN("unsupported framing; ignore this if it is rare");
    if (mono) LOG_WARN("one channel for both ears");
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (mono) std::fputs("stereo is unavailable\n", file);
    if (mono) std::puts("one channel for both ears");
    std::fputs("--------\n", stderr);
    LOG_INFO("packet received");
    // A condition that takes few values still changes.
    handle(p.type);
    bool known = false;
    if (p.legacy) known = true;
    if (!known) LOG_WARN("a stranger");
  }
}

struct Layer {
  bool fused;
  int heads;
  void forward() const {
    LOG_DEBUG("%s", __func__);
    if (fused) LOG_DEBUG("using the fused kernel");
    if (!fused) LOG_DEBUG("the fused kernel is disabled");
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    LOG_INFO("heads = %d", heads);
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every layer; it looks like leftover debugging [logtidy-per-layer]
    // CHECK: :[[@LINE-7]]:8: note: 'Layer::forward' runs for every layer, step or request
    // CHECK: :[[@LINE-3]]:5: note: log it at the debug level
    if (heads > 64) LOG_ERROR("this many heads are not supported");
    // CHECK: :[[@LINE-1]]:21: warning: this message repeats for every layer; it reports an error, and the code carries on [logtidy-per-layer]
    // CHECK: :[[@LINE-11]]:8: note: 'Layer::forward' runs for every layer, step or request
    // CHECK: :[[@LINE-3]]:21: note: return the error to the caller or, if carrying on is right, log it once
    if (heads > 32) LOG_ERROR("many heads are unsupported, falling back to a loop");
    // CHECK: :[[@LINE-1]]:21: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    // CHECK: :[[@LINE-15]]:8: note: 'Layer::forward' runs for every layer, step or request
  }
};

struct Solver {
  bool quit = false;
  void evaluate(Packet p) {
    if (p.empty) quit = true;
    if (quit) LOG_INFO("skipping the rest");
  }
  void run() {
    for (Packet p; receive(&p);) evaluate(p);
  }
};

static void initWorker(bool gpu) {
  if (!gpu) LOG_INFO("no GPU found");
  if (!gpu) LOG_INFO("the GPU is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}
void workers(bool gpu, int n) {
  for (int i = 0; i < n; ++i)
    initWorker(gpu);
}

void elements(const float *weights, int n) {
  for (int i = 0; i < n; ++i)
    if (weights[i] == 0)
      LOG_WARN("zero weight in the mixture");
      // CHECK: :[[@LINE-1]]:7: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
      // CHECK: :[[@LINE-4]]:3: note: it is printed again by this loop
      // CHECK: :[[@LINE-3]]:7: note: print it at most once a second, if the lines in between add nothing
}
