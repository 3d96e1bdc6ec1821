// RUN: %outcomes -std=c++17
#include <cstdint>
#include <fmt/core.h>
#include <vector>

class Pool {
 public:
  explicit Pool(int workers) : workers_(workers) {}
  int workers() const { return workers_; }

 private:
  const int workers_;
};

struct EmbeddingTable {
  void insert_sharded(const std::vector<std::int64_t>& keys, int shards);
};

struct UpsertOp {
  const Pool& pool;
  EmbeddingTable& table;

  void operator()(const std::vector<std::int64_t>& keys) const {
    const int shards = pool.workers();
    fmt::print(stderr, "upsert is split over {} workers\n", shards); // high [uniform-passes]
    table.insert_sharded(keys, shards);
  }
};

std::vector<std::int64_t> sample_keys(long step);
float train_step(long step);

void train(const Pool& pool, EmbeddingTable& table, long steps) {
  const UpsertOp upsert{pool, table};
  for (long step = 0; step < steps; ++step) {
    upsert(sample_keys(step));
    const float loss = train_step(step);
    if (step % 500 == 0) {
      fmt::print("step {:>8}  loss {:.4f}\n", step, loss); // silent [varying-argument]
    }
  }
}
