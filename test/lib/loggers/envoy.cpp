// Envoy: the fix is a rename, and a connection's lines have no once form.
// RUN: %tidy %checks %s -- %mocks | %filecheck %s
// RUN: %fix-and-run --notes --lines=36 %s %t -- %mocks
// RUN: FileCheck %s --check-prefix=FIXED < %t/envoy.cpp
#include <source/common/common/logger.h>

struct Connection {
  int id() const { return number; }
  int number;
};

struct Layer {
  int heads;
  Connection connection;
  const char *name = "attention";
  bool slow = true;

  void forward() {
    if (slow) ENVOY_LOG(warn, "fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) ENVOY_LOG_ONCE(warn, "fusion is unavailable");
    if (slow) ENVOY_LOG_MISC(debug, "caching is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) ENVOY_LOG_ONCE_MISC(debug, "caching is unavailable");
    if (slow) ENVOY_LOG(trace, "caching is slow");
    if (slow) ENVOY_LOG(info, "{} heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) ENVOY_LOG(info, "{} heads are unsupported", heads);
    if (slow) ENVOY_CONN_LOG(warn, "tiling is unavailable", connection);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log each distinct line once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) ENVOY_CONN_LOG(warn, "tiling is unavailable", connection);
    if (slow) ENVOY_LOG_EVENT(warn, "no_packing", "packing is unavailable");
    if (slow) ENVOY_LOG_EVERY_NTH(warn, 100, "paging is unavailable");
    if (slow) ENVOY_LOG_ONCE(warn, "no weights in {}", name);
    // CHECK: :[[@LINE-1]]:15: warning: one guard serves every 'name'
    ENVOY_LOG(info, "entering forward");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    ENVOY_LOG(debug, "entering forward");
  }
};

int main() {
  Layer layers[] = {{8, {1}}, {16, {2}}};
  mock::run(layers);
}
