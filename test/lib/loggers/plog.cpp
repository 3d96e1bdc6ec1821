// plog's PLOG prints no errno and its LOG has no once form, as glog's do.
// RUN: %tidy %checks %s -- %mocks %runtime -Wno-dangling-else | %filecheck %s
// RUN: %fix-and-run --notes --lines=15 %s %t -- %mocks %runtime -Wno-dangling-else
// RUN: FileCheck %s --check-prefix=FIXED < %t/plog.cpp
#include <plog/Log.h>

struct Layer {
  int heads;
  bool slow = true;

  void forward() {
    if (slow) PLOG(plog::warning) << "fusion is unavailable"; else return;
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE(PLOG(plog::warning) << "fusion is unavailable"); else
    if (slow) LOG(plog::debug) << "fusion is slow";
    if (slow) LOG_INFO << heads << " heads are unsupported";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    if (slow) PLOGW << "tiling is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    PLOGW_IF(heads > 8) << "packing is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) LOGTIDY_ONCE(PLOG(plog::warning) << "packing is unavailable");
    if (slow) PLOGD << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (plog::get() && plog::get()->checkSeverity(plog::debug)) LOGTIDY_ONCE(
    if (slow) PLOG_FATAL << "paging is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; it reports an error, and the code carries on
    PLOGI << "entering forward";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    PLOGD << "entering forward";
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
