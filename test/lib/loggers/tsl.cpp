// TSL has glog's names, a once form for LOG, and none for VLOG.
// RUN: %tidy %checks %s -- %mocks | %filecheck %s
// RUN: %fix-and-run --notes --lines=8 %s %t -- %mocks
// RUN: FileCheck %s --check-prefix=FIXED < %t/tsl.cpp
#include <tsl/platform/logging.h>

struct Layer {
  int heads;
  const char *name = "attention";
  bool slow = true;

  void forward() {
    if (slow) LOG(WARNING) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOG_FIRST_N(WARNING, 1) << "fusion is unavailable";
    if (slow) VLOG(1) << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^ *}}if (VLOG_IS_ON(1) && !logged_once.exchange(true)) {
    // FIXED-NEXT: {{^ *}}VLOG(1)
    if (slow) VLOG(1) << "caching is slow";
    if (slow) LOG_EVERY_POW_2(INFO) << "paging is unavailable";
    if (slow) LOG_FIRST_N(INFO, 1) << "no weights in " << name;
    // CHECK: :[[@LINE-1]]:15: warning: one guard serves every 'name'
    if (heads > 64) LOG(QFATAL) << "this many heads are unsupported";
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
