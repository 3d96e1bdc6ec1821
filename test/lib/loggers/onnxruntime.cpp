// ONNX Runtime: each run may have its own logger, and FATAL only logs.
// RUN: %tidy %checks %s -- %mocks %runtime -Wno-dangling-else | %filecheck %s
// RUN: %fix-and-run --notes --lines=18 %s %t -- %mocks %runtime -Wno-dangling-else
// RUN: FileCheck %s --check-prefix=FIXED < %t/onnxruntime.cpp
#include <core/common/logging/logging.h>

using onnxruntime::logging::Logger;
const Logger first{"first"}, second{"second"};

struct Layer {
  int heads;
  const Logger &logger;
  bool slow = true;

  void forward() {
    if (slow) LOGS(logger, WARNING) << "fusion is unavailable"; else return;
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct '&logger' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((&logger), LOGS(logger, WARNING) << "fusion is unavailable"); else
    if (slow) LOGS_DEFAULT(INFO) << "tiling is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) LOGF_DEFAULT(WARNING, "%d heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    LOGS_DEFAULT_IF(heads > 8, WARNING) << "packing is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) LOGTIDY_ONCE(LOGS_DEFAULT(WARNING) << "packing is unavailable");
    if (slow) LOGS_DEFAULT(VERBOSE) << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (onnxruntime::logging::LoggingManager::DefaultLogger().OutputIsEnabled(
    if (slow) LOGS_DEFAULT(VERBOSE) << "caching is slow";
    if (slow) VLOGS(logger, 1) << "paging is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct '&logger' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (1 <= logger.VLOGMaxLevel()) LOGTIDY_ONCE_PER(
    if (slow) LOGS_DEFAULT(FATAL) << "batching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; it reports an error, and the code carries on
    LOGS_DEFAULT(INFO) << "entering forward";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    LOGS_DEFAULT(VERBOSE) << "entering forward";
  }
};

int main() {
  Layer layers[] = {{8, first}, {16, second}};
  mock::run(layers);
}
