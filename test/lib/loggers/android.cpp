// Android: the tag is not the format, and the FATAL priority only logs.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=12 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/android.cpp
#define LOG_TAG "engine"
#include <log/log.h>

#define LOGW(...) __android_log_print(ANDROID_LOG_WARN, LOG_TAG, __VA_ARGS__)

struct Layer {
  int heads;
  const char *backend;
  bool slow = true;

  void forward() {
    if (slow) __android_log_print(ANDROID_LOG_WARN, "100%s", "%d heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    if (slow) __android_log_print(ANDROID_LOG_DEBUG, "disabled", "fusion is slow");
    if (slow) __android_log_write(ANDROID_LOG_INFO, backend, "fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'backend' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((backend), __android_log_write(
    if (slow) __android_log_write(ANDROID_LOG_FATAL, LOG_TAG, "paging is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; it reports an error, and the code carries on
    if (slow) LOGW("tiling is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) ALOGW("batching is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    ALOGW_IF(heads > 8, "packing is unavailable");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) LOGTIDY_ONCE(ALOGW("packing is unavailable"));
    if (slow) ALOGV("caching is unavailable");
    if (slow) ALOGV_IF(heads > 8, "caching is unavailable");
    if (heads > 64) LOG_ALWAYS_FATAL("this many heads are unsupported");
  }
};

int main() {
  Layer layers[] = {{8, "cpu"}, {16, "gpu"}};
  mock::run(layers);
}
