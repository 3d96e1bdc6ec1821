// A log's macro may call a method whose name the branch gives to a local.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -DLOCAL=name | FileCheck %s
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -DLOCAL=path | FileCheck %s --check-prefix=FREE
#include <cstdio>
#define LOG_INFO(format, ...) std::fprintf(stderr, "[%s] " format "\n", name(), __VA_ARGS__)

int probe(const char *);
struct Backend {
  const char *name() const { return "vulkan"; }
  void init(bool gpu) {
    int queues;
    if (gpu) {
      const char *LOCAL = "card0";
      queues = probe(LOCAL);
    }
    LOG_INFO("queues: %d", queues);
    // CHECK: note: no fix is offered:
    // FREE: warning: 'queues' is logged
    // FREE-NOT: note: no fix is offered
  }
};
