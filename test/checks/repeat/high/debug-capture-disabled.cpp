// RUN: %outcomes -std=c++17
#include <vector>

enum nn_level { NN_LEVEL_DEBUG, NN_LEVEL_INFO, NN_LEVEL_WARN, NN_LEVEL_ERROR };
void nn_log(nn_level level, const char* format, ...) __attribute__((format(printf, 2, 3)));
#define NN_LOG_DEBUG(...) nn_log(NN_LEVEL_DEBUG, __VA_ARGS__)

struct Node { const char* name; bool routed; bool host_side; };
struct Plan { std::vector<Node> nodes; bool has_routing; };

void launch(const Node& node);
void replay(const Plan& plan);
int sample_token();

static void submit(const Plan& plan) {
  NN_LOG_DEBUG("%s: begin\n", __func__); // silent [tracing]
  bool capture = true;
  if (plan.has_routing) {
    capture = false;
    NN_LOG_DEBUG("%s: capture disabled, expert routing needs the host\n", __func__); // high [fixed-condition], by wording
  }
  if (capture) {
    NN_LOG_DEBUG("%s: replaying the captured plan\n", __func__); // silent [tracing]
    replay(plan);
    return;
  }
  for (const Node& node : plan.nodes) {
    if (node.host_side) NN_LOG_DEBUG("%s: %s is unsupported on the device\n", __func__, node.name); // silent [varying-argument]
    launch(node);
  }
  NN_LOG_DEBUG("%s: end\n", __func__); // silent [tracing]
}

void generate(const Plan& plan, int stop_token) {
  do {
    submit(plan);
  } while (sample_token() != stop_token);
}
