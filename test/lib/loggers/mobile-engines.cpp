// ncnn and MNN make several calls for one line, which is one finding.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=20 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/mobile-engines.cpp
#include <MNN/MNNDefine.h>
#include <platform.h>

struct Layer {
  int heads;
  bool slow = true;

  void forward() {
    if (slow) NCNN_LOGE("%d heads are unsupported, falling back", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((heads), NCNN_LOGE(
    if (slow) { MNN_PRINT("fusion is unavailable\n"); }
    // CHECK: :[[@LINE-1]]:17: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { LOGTIDY_ONCE(MNN_PRINT("fusion is unavailable\n")); }
    if (slow) { MNN_PRINT("%d heads\n", heads); }
    // CHECK: :[[@LINE-1]]:17: warning: {{.*}}; it looks like leftover debugging [logtidy-per-layer]
    if (slow) { MNN_ERROR("tiling is unavailable\n"); }
    // CHECK: :[[@LINE-1]]:17: warning: {{.*}}; it reports an error, and the code carries on
    // FIXED: {{^}}    if (slow) { LOGTIDY_ONCE(MNN_ERROR(
    // Its second statement runs whatever the condition, so a guard would lose it.
    if (!slow) MNN_PRINT("packing is unavailable\n");
    // CHECK: :[[@LINE-1]]:16: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (!slow) MNN_PRINT("packing is unavailable\n");
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
