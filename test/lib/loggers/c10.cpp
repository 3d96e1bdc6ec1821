// c10's once form is a bare if/else around a lambda, and without glog its
// C10_LOG_FIRST_N prints every time.
// RUN: %tidy %checks %s -- %mocks | %filecheck %s
// RUN: %fix-and-run --notes --lines=11 %s %t -- %mocks
// RUN: FileCheck %s --check-prefix=FIXED < %t/c10.cpp
#include <c10/util/Logging.h>

struct Layer {
  int heads;
  const char *name = "attention";
  bool slow = true;

  void forward() {
    if (slow) TORCH_WARN("fusion is ", "unavailable"); else return;
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { TORCH_WARN_ONCE("fusion is ", "unavailable"); } else
    if (slow) TORCH_WARN(__func__, ": tiling is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^ *}}if (!logged_once.exchange(true)) {
    // FIXED-NEXT: {{^ *}}TORCH_WARN(__func__
    if (slow) { TORCH_WARN_ONCE("packing is unavailable"); }
    if (slow) { TORCH_WARN_ONCE("no weights in ", name); }
    // CHECK: :[[@LINE-1]]:17: warning: one guard serves every 'name'
    if (slow) LOG(WARNING) << "paging is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) VLOG(1) << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^ *}}if ((FLAGS_caffe2_log_level <= -1) && !logged_once
    if (slow) VLOG(1) << "caching is slow";
    if (slow) { C10_LOG_FIRST_N(WARNING, 1) << "batching is unavailable"; }
    // CHECK: :[[@LINE-1]]:17: warning: {{.*}}; log it once [logtidy-per-layer]
    TORCH_CHECK(slow, "this many heads are unsupported");
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
