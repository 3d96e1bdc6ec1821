// A loop over layers, experts or steps is per-layer code, where a test may change.
// RUN: %outcomes -std=c++17 %app-log
#include <vector>

struct Block { bool sparse; int width; };
static void choose(const Block &block) { if (block.sparse) LOG_INFO("the dense kernel is in use"); } // high [uniform-passes]
static void pick(const Block &block) { if (block.sparse) LOG_INFO("the dense kernel is in use"); } // low [changing-test]
void loops(const std::vector<Block> &blocks, const std::vector<Block> &experts, int num_layers, int n, int step) {
  for (int i = 0; i < num_layers; ++i) choose(blocks[i]);
  for (int i = 0; i < n; ++i) pick(blocks[i]);
  for (const Block &block : experts)
    if (block.sparse) LOG_INFO("the dense kernel is in use"); // high [uniform-passes]
  for (int layer = 0; layer < n; ++layer)
    if (blocks[layer].sparse) LOG_INFO("the dense kernel is in use"); // high [uniform-passes]
  // A stride is no step, and a layer's width is no number of layers.
  for (int i = 0; i < n; i += step)
    if (blocks[i].sparse) LOG_INFO("the dense kernel is in use"); // low [changing-test]
  for (int i = 0; i < experts[0].width; ++i)
    if (blocks[i].sparse) LOG_INFO("the dense kernel is in use"); // low [changing-test]
}

// A texture has layers too, so the name vouches only for what is near.
static void deepest(const Block &block) { if (block.sparse) LOG_WARN("an odd barrier"); } // low [changing-test]
static void deeper(const Block &block) { deepest(block); }
static void transition(const Block &block) { deeper(block); }
void texture(const Block *blocks, int layerCount) {
  for (int i = 0; i < layerCount; ++i) transition(blocks[i]);
}

// A loop that runs a graph's nodes is per-layer code, and one that edits them is not.
struct Node { virtual void run() = 0; virtual void rename() = 0; bool packed; };
struct Pooling : Node {
  void run() override { if (packed) LOG_WARN("unpacking first"); } // high [uniform-passes]
  void rename() override { if (packed) LOG_WARN("unpacking first"); } // low [dispatch]
};
struct Scaling : Node {
  void run() override { if (packed) LOG_WARN("unpacking first"); } // high [uniform-passes]
  void rename() override { if (packed) LOG_WARN("unpacking first"); } // low [dispatch]
};
void graph(Node **all, int node_count) {
  for (int i = 0; i < node_count; ++i) all[i]->run();
  for (int i = 0; i < node_count; ++i) all[i]->rename();
}

// A general helper far below an entry point meets other data on each call.
static void allocate(const int *bytes, bool pinned) {
  if (*bytes == 0) LOG_WARN("allocating zero bytes"); // low [data-test]
  if (pinned) LOG_WARN("pinned memory is slow here"); // high [uniform-passes]
}
static void grow(const int *bytes) { allocate(bytes, true); }
static void reserve(const int *bytes) { grow(bytes); }
void backward(const int *sizes, int n) {
  for (int i = 0; i < n; ++i) reserve(sizes + i);
}

void strides(const Block *blocks, int n_step, int n_steps) {
  for (int i = 0; i < n_step; ++i)
    if (blocks[i].sparse) LOG_INFO("the dense kernel is in use"); // low [changing-test]
  for (int i = 0; i < n_steps; ++i)
    if (blocks[i].sparse) LOG_INFO("the dense kernel is in use"); // high [uniform-passes]
}

// The type of an element counts where its name says nothing.
struct Layer { bool sparse; };
void typed(const std::vector<Layer> &all) {
  for (const Layer &l : all)
    if (l.sparse) LOG_INFO("the dense kernel is in use"); // high [uniform-passes]
  for (const Layer &output : all)
    if (output.sparse) LOG_INFO("the dense kernel is in use"); // low [changing-test]
}
