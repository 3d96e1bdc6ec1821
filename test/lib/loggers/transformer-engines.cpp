// TensorRT-LLM, FasterTransformer and lmdeploy: a rank may come before the
// format, and a debug line keeps its shot until its level is on.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=20 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/transformer-engines.cpp
// RUN: %fix-and-run --notes --lines=20 %s %t -- %mocks %runtime -DOLDER
#include <fastertransformer/utils/logger.h>
#include <tensorrt_llm/common/logger.h>
#include <turbomind/core/logger.h>

using tensorrt_llm::common::Logger;

struct Layer {
  int heads;
  int rank = 0;
  bool slow = true;

  void forward() {
    if (slow) TLLM_LOG_WARNING(rank, "%d heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'rank' and 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((rank, heads), TLLM_LOG_WARNING(
    if (slow) TLLM_LOG_TRACE("fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (tensorrt_llm::common::Logger::getLogger()->isEnabled(tensorrt_llm::common::Logger::TRACE)) LOGTIDY_ONCE(
    if (slow) TLLM_LOG(Logger::DEBUG, "fusion is slow");
    if (slow) TLLM_LOG(Logger::INFO, "tiling is slow");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (heads > 64) TLLM_THROW("this many heads are unsupported");
    if (slow) FT_LOG_DEBUG("packing is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (fastertransformer::Logger::getLogger().getLevel() <= fastertransformer::Logger::DEBUG) LOGTIDY_ONCE(
    FT_LOG_DEBUG(__PRETTY_FUNCTION__);
    if (slow) TM_LOG_DEBUG("paging is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (turbomind::core::Logger::Instance().get_level() <= turbomind::core::Logger::Level::kDebug) LOGTIDY_ONCE(
    if (slow) TM_LOG_WARNING("caching is unavailable for {} heads", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    if (heads > 64) TM_LOG_FATAL("this many heads are unsupported");
    FT_LOG_INFO("entering forward");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    FT_LOG_DEBUG("entering forward");
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
