// A tensor's extents and the error code of a steady call take few values.
// RUN: %outcomes -std=c++17 %app-log
#include <cerrno>
#include <cstring>
#include <vector>

struct Tensor { int size(int axis) const; float at(int) const; };
int setPriority(int), writeBlock(const float *);
void run(const Tensor *weights, const std::vector<int> *lists, const float *data, int priority, int num_layers) {
  for (int i = 0; i < num_layers; ++i) {
    if (odd()) LOG_WARN("an odd width of %d", weights[i].size(1)); // high [uniform-passes]
    if (odd()) LOG_WARN("an odd width of %zu", lists[i].size()); // low [unknown-argument]
    if (odd()) LOG_WARN("an odd weight of %f", weights[i].at(1)); // low [unknown-argument]
    if (const int error = setPriority(priority)) LOG_WARN("no priority: %s", std::strerror(error)); // high [uniform-passes]
    if (const int error = writeBlock(data + i)) LOG_WARN("no block: %s", std::strerror(error)); // low [unknown-argument]
    if (setPriority(priority) != 0) LOG_WARN("no priority: %s", std::strerror(errno)); // high [uniform-passes]
    if (writeBlock(data + i) != 0) LOG_WARN("no block: %s", std::strerror(errno)); // low [unknown-argument]
    if (odd()) LOG_WARN("odd weights at %p", weights); // high [uniform-passes]
    if (odd()) LOG_WARN("odd weights at %p", weights + i); // silent [varying-argument]
  }
}

// The numbers that an entry point is given are presumed steady, but for its counters.
void forward(int window, int position) {
  if (odd()) LOG_WARN("an odd window of %d", window); // high [uniform-passes]
  if (odd()) LOG_WARN("an odd window at %d", position); // low [unknown-argument]
}

// The settings of one layer after another have few shapes, and many names.
struct LayerConfig { const char *name() const; int width() const; };
struct Model { const LayerConfig &layer(int) const; const LayerConfig &base() const; };
void build(const Model &model, int num_layers) {
  for (int i = 0; i < num_layers; ++i) {
    const LayerConfig &config = model.layer(i), &base_config = model.base();
    if (odd()) LOG_WARN("an odd width of %d", config.width()); // high [uniform-passes]
    if (odd()) LOG_WARN("%s is odd", config.name()); // silent [varying-argument]
    if (odd()) LOG_WARN("%s is odd", base_config.name()); // high [uniform-passes]
  }
}
