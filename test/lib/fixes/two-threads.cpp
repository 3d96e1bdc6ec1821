// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// Both threads reach each site together. Every line must appear exactly once, in any order.
#include <atomic>
#include <cstdio>
#include <spdlog/spdlog.h>
#include <thread>

struct Shard { int block_size; bool direct_io; };

static std::atomic<int> g_ready{0};

static long scan(const Shard& shard, int pages) {
  ++g_ready;
  while (g_ready.load() < 2) std::this_thread::yield();
  long bytes = 0;
  for (int p = 0; p < pages; ++p) {
    if (!shard.direct_io) {
      spdlog::warn("direct I/O is unavailable, falling back to buffered reads");
      bytes += 1;
    }
    if (shard.block_size % 4096 != 0) {
      spdlog::warn("read-ahead is not supported for blocks of {} bytes", shard.block_size);
    }
    bytes += shard.block_size;
  }
  return bytes;
}

int main() {
  spdlog::set_pattern("%v");
  long left = 0, right = 0;
  std::thread a([&left] { left = scan(Shard{512, false}, 200); });
  std::thread b([&right] { right = scan(Shard{1024, false}, 200); });
  a.join();
  b.join();
  std::printf("%ld %ld\n", left, right);
  return 0;
}
