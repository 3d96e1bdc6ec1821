// Quill's LOG_INFO takes a logger, and its LOGV_INFO is not verbose.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=11 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/quill.cpp
#include <quill/LogMacros.h>

quill::Logger first{"first"}, second{"second"}, *shared = &first;

struct Layer {
  int heads;
  quill::Logger *own;
  bool slow = true;

  void forward() {
    if (slow) LOG_INFO(shared, "fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'shared' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((shared), LOG_INFO(shared, "fusion is unavailable"));
    if (slow) QUILL_LOG_WARNING(own, "{} heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' and 'own' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((heads, own), QUILL_LOG_WARNING(
    if (slow) LOGV_INFO(shared, "tiling is slow", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' and 'shared' [logtidy-per-layer]
    if (slow) LOG_TRACE_L1(shared, "caching is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'shared' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (shared->should_log_statement(quill::LogLevel::TraceL1)) LOGTIDY_ONCE_PER((shared),
    if (slow) LOG_DYNAMIC(shared, quill::LogLevel::Debug, "caching is slow");
    if (slow) LOG_INFO_LIMIT_EVERY_N(100, shared, "paging is unavailable");
  }
};

int main() {
  Layer layers[] = {{8, &first}, {16, &second}};
  mock::run(layers);
}
