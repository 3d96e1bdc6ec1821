// Abseil shares glog's names, and is told apart by its header.
// RUN: %tidy %checks %s -- %mocks | %filecheck %s
// RUN: %fix-and-run --notes --lines=23 %s %t -- %mocks
// RUN: FileCheck %s --check-prefix=FIXED < %t/abseil.cpp
#include <absl/log/absl_log.h>
#include <absl/log/log.h>

constexpr int COUNTER = 7;

struct Layer {
  int heads;
  const char *name = "attention";
  bool slow = true;

  void forward() {
    if (slow) LOG(WARNING) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOG_FIRST_N(WARNING, 1) << "fusion is unavailable";
    if (slow) ABSL_LOG(INFO) << "tiling is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) ABSL_LOG_FIRST_N(INFO, 1) << "tiling is unavailable";
    LOG_IF(WARNING, heads > 8) << "packing is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) LOG_FIRST_N(WARNING, 1) << "packing is unavailable";
    if (slow) VLOG(1) << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) VLOG_FIRST_N(1, 1) << "caching is unavailable";
    if (slow) VLOG(1) << "caching is slow";
    // The once form would hide this constant behind a variable of its own.
    if (slow) LOG(INFO) << "kernel " << COUNTER << " is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^ *}}if (!logged_once.exchange(true)) {
    // FIXED-NEXT: {{^ *}}LOG(INFO)
    LOG_IF_EVERY_N(INFO, slow, 100) << "paging is unavailable";
    if (slow) LOG_FIRST_N(INFO, 1) << "no weights in " << name;
    // CHECK: :[[@LINE-1]]:15: warning: one guard serves every 'name'
    // FIXED: {{^}}    if (slow) LOG_FIRST_N(INFO, 1) << "no weights in " << name;
    if (slow) LOG_FIRST_N(INFO, 10) << "no bias in " << name;
    if (heads > 64) LOG(FATAL) << "this many heads are unsupported";
    ABSL_LOG(INFO) << "entering forward";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    ABSL_VLOG(1) << "entering forward";
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
