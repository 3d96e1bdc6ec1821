// RUN: %outcomes -std=c++17
#include <cstdio>
#include <cstdlib>

enum tl_level { TL_DEBUG, TL_INFO, TL_WARN, TL_ERROR };
void tl_log(tl_level level, const char* fmt, ...) __attribute__((format(printf, 2, 3)));
#define TL_LOG_WARN(...) tl_log(TL_WARN, __VA_ARGS__)
#define TL_LOG_ERROR(...) tl_log(TL_ERROR, __VA_ARGS__)

struct tl_graph;
struct tl_device {
    int generation;
    bool has_pinned_memory;
    bool replay_off;
    bool staging_off;
};

int tl_submit(tl_device* dev, tl_graph* graph);
int tl_next_token(tl_graph* graph);

static void tl_graph_run(tl_device* dev, tl_graph* graph) {
    if (dev->generation < 8) {
        dev->replay_off = true;
        TL_LOG_WARN("%s: this device is too old for command replay\n", __func__); // high [fixed-condition]
    }
    if (!dev->staging_off && !dev->has_pinned_memory) {
        dev->staging_off = true;
        TL_LOG_WARN("%s: no pinned memory, uploads will be synchronous\n", __func__); // silent [guarded]
    }
    if (tl_submit(dev, graph) != 0) {
        TL_LOG_ERROR("%s: submission failed\n", __func__); // silent [ends-program]
        std::abort();
    }
}

void tl_generate(tl_device* dev, tl_graph* graph, int* out, int n_predict) {
    for (int t = 0; t < n_predict; ++t) {
        tl_graph_run(dev, graph);
        out[t] = tl_next_token(graph);
    }
}
