// loguru: a number is a debug level, and a scope is no line to guard.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=29 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/loguru.cpp
#include <loguru.hpp>

struct Layer {
  int heads;
  bool slow = true;

  void forward() {
    LOG_SCOPE_F(INFO, "entering forward");
    if (slow) LOG_F(WARNING, "%d heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((heads), LOG_F(WARNING,
    if (slow) LOG_S(INFO) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    LOG_IF_F(WARNING, heads > 8, "packing is unavailable");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (heads > 8) LOGTIDY_ONCE(LOG_F(WARNING, "packing is unavailable"));
    if (slow) LOG_F(1, "caching is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (loguru::Verbosity_1 <= loguru::current_verbosity_cutoff()) LOGTIDY_ONCE(
    if (slow) LOG_F(1, "caching is slow");
    if (heads > 64) LOG_F(FATAL, "this many heads are unsupported");
    LOG_F(INFO, "entering the kernel");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    LOG_F(1, "entering the kernel");
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
