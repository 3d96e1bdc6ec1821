// ggml, llama.cpp and whisper.cpp: the caller ends the line, a continuation goes
// with what it continues, and a bare LOG is the program's output.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=31 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/ggml.cpp
#include <common/log.h>
#include <ggml-impl.h>

#define WHISPER_LOG_WARN(...) mock::write(mock::Warning, __VA_ARGS__)
#define WHISPER_LOG_DEBUG(...)

struct Layer {
  int heads;
  bool slow = true;

  void forward() {
    if (slow) GGML_LOG_WARN("%s: fusion is unavailable\n", __func__);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE(GGML_LOG_WARN("%s: fusion is unavailable\n", __func__));
    if (slow) GGML_LOG_DEBUG("fusion is slow\n");
    if (slow) GGML_PRINT_DEBUG("fusion is unavailable\n");
    if (slow) {
      GGML_LOG_WARN("tiling is unavailable");
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
      // FIXED: {{^}}      LOGTIDY_ONCE_PER((heads), GGML_LOG_WARN("tiling is unavailable");
      GGML_LOG_CONT(" for %d heads\n", heads);
    }
    if (slow) {
      LLAMA_LOG_WARN("packing is unavailable");
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once [logtidy-per-layer]
      // FIXED: {{^}}      LOGTIDY_ONCE(LLAMA_LOG_WARN("packing is unavailable");
      LLAMA_LOG_WARN(" on this device\n");
    }
    if (slow) WHISPER_LOG_WARN("batching is unavailable\n");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) WHISPER_LOG_DEBUG("batching is unavailable\n");
    if (heads > 64) GGML_ABORT("this many heads are unsupported");

    if (slow) LOG("warning: sampling is unavailable\n");
    if (slow) LOG_WRN("paging is unavailable\n");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) LOG_DBG("caching is unavailable\n");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (LOG_DEFAULT_DEBUG <= common_log_get_verbosity_thold()) LOGTIDY_ONCE(
    if (slow) LOG_DBGV(2, "caching is slow\n");
    if (slow) LOG_WRNV(0, "splitting is unavailable"); else return;
    if (heads > 8) LOG_CNTV(0, ", and merging is unavailable");
    LOG("\n");
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
