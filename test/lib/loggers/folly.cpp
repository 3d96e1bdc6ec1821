// folly takes its message as a chain, a list or a format.
// RUN: %tidy %checks %s -- %mocks | %filecheck %s
// RUN: %fix-and-run --notes --lines=24 %s %t -- %mocks
// RUN: FileCheck %s --check-prefix=FIXED < %t/folly.cpp
#include <folly/logging/xlog.h>

struct Layer {
  int heads;
  const char *name = "attention";
  bool slow = true;

  void forward() {
    if (slow) XLOG(WARN) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) XLOG_FIRST_N(WARN, 1) << "fusion is unavailable";
    if (slow) XLOG(INFO, "tiling is ", "unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) XLOG_FIRST_N(INFO, 1, "tiling is ", "unavailable");
    XLOG_IF(WARN, heads > 8, "packing is unavailable");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) XLOG_FIRST_N(WARN, 1, "packing is unavailable");
    if (slow) XLOG(DBG3) << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) XLOG_FIRST_N(DBG3, 1) << "caching is unavailable";
    if (slow) XLOG(DBG3) << "caching is slow";
    // This release has no once form for a format.
    if (slow) XLOGF(WARN, "paging is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^ *}}if (!logged_once.exchange(true)) {
    // FIXED-NEXT: {{^ *}}XLOGF(WARN,
    if (slow) XLOG(WARN, heads) << " heads are unsupported";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) XLOG(WARN, heads) << " heads are unsupported";
    if (slow) XLOG_EVERY_N(WARN, 100) << "batching is unavailable";
    if (slow) XLOG_FIRST_N(WARN, 1) << "no weights in " << name;
    // CHECK: :[[@LINE-1]]:15: warning: one guard serves every 'name'
    if (slow) XLOG_FIRST_N(WARN, 1, "no bias in ", name);
    // CHECK: :[[@LINE-1]]:15: warning: one guard serves every 'name'
    if (heads > 64) XLOG(FATAL) << "this many heads are unsupported";
    XLOG(INFO) << "entering forward";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    XLOG(DBG) << "entering forward";
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
