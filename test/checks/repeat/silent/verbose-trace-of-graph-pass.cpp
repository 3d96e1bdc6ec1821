// A rewrite pass runs once for a model, and its verbose trace says why each node was left
// alone. Whoever turns the trace on wants a line for every node, as its siblings give.
// RUN: %outcomes -std=c++17
#include <glog/logging.h>
#include <string>
#include <vector>

struct Node { std::string op; int writers; bool constantInput; bool hasAxis; };
void fold(Node &);

void foldConstants(std::vector<Node> &graph) {
  for (Node &node : graph) {
    if (node.op != "transpose")
      continue;
    if (node.writers > 1) {
      VLOG(5) << "an output with several writers is unsupported"; // low [changing-test], by wording
      continue;
    }
    if (!node.constantInput) {
      VLOG(5) << "folding does not support a run-time input"; // low [changing-test], by wording
      continue;
    }
    if (!node.hasAxis) {
      VLOG(5) << "the axis attribute must be set"; // silent [tracing]
      continue;
    }
    fold(node);
  }
}
