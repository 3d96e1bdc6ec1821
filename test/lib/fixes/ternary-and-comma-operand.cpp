// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// Each log is an operand, so a statement-only guard cannot replace it in place.
#include <cstdio>
#include <spdlog/spdlog.h>

struct Host { bool fma; bool huge_pages; bool popcount; };

static long fused(long x) { return x * 3 + 1; }
static long split(long x) { return x * 3 + 2; }

static long accumulate(const Host& host, long count) {
  long total = 0;
  for (long i = 0; i < count; ++i) {
    host.huge_pages ? void(++total) : spdlog::warn("huge pages are unavailable, using small pages");
    total += host.fma ? fused(i)
                      : (spdlog::warn("FMA is not supported, falling back to two steps"), split(i));
    if (!host.popcount)
      SPDLOG_WARN("popcount is disabled, using a lookup table"), total += 5;
  }
  return total;
}

int main() {
  spdlog::set_pattern("%v");
  const long full = accumulate(Host{true, true, true}, 80);
  const long bare = accumulate(Host{false, false, false}, 80);
  std::printf("%ld %ld\n", full, bare);
  return 0;
}
