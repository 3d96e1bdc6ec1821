// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime -lglog
// Without the runtime's header, the fix is the library's once form or a standard flag.
// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 -lglog
#include <cstdio>
#include <glog/logging.h>
#include <vector>

struct Caps { bool simd; bool pinned; bool prefetch; bool reversed; };

static long blend(const Caps& caps, const std::vector<int>& rows) {
  long sum = 0;
  for (int row : rows) {
    if (!caps.simd)
      LOG(WARNING) << "SIMD blending is unavailable, using the scalar path";
    else
      sum += 1000;

    if (caps.pinned)
      sum += 7;
    else
      LOG(WARNING) << "pinned memory is disabled, falling back to pageable copies";

    // The else belongs to the outer test and must stay there.
    if (!caps.reversed)
      LOG_IF(WARNING, !caps.prefetch) << "prefetching is not supported here";
    else
      sum -= 3;
    sum += row;
  }
  return sum;
}

int main(int, char** argv) {
  google::InitGoogleLogging(argv[0]);
  FLAGS_logtostderr = true;
  FLAGS_log_prefix = false;
  std::vector<int> rows;
  for (int i = 0; i < 100; ++i) rows.push_back(i - 10);
  // The first run reaches LOG_IF with a false condition, which must not spend its one shot.
  const long full = blend(Caps{true, true, true, false}, rows);
  const long bare = blend(Caps{false, false, false, false}, rows);
  std::printf("%ld %ld\n", full, bare);
  return 0;
}
