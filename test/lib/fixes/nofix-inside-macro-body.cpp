// RUN: %fix-and-run --lines=61 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// The log sits in the body of a macro that also does the work. The marker is on the expansion.
#include <cstdio>
#include <spdlog/spdlog.h>

#define DISPATCH_DOT(caps, out, a, b)                                      \
  do {                                                                     \
    if ((caps).dot_product) {                                              \
      (out) += (a) * (b);                                                  \
    } else {                                                               \
      spdlog::warn("dot-product instructions are unavailable, emulating"); \
      (out) += emulated_product((a), (b));                                 \
    }                                                                      \
  } while (0)

struct Caps { bool dot_product; };

static long emulated_product(long a, long b) { return a * b + 1; }

static long correlate(const Caps& caps, long taps) {
  long acc = 0;
  for (long t = 0; t < taps; ++t) {
    DISPATCH_DOT(caps, acc, t, taps - t);
  }
  return acc;
}

int main() {
  spdlog::set_pattern("%v");
  const long native = correlate(Caps{true}, 60);
  const long emulated = correlate(Caps{false}, 60);
  std::printf("%ld %ld\n", native, emulated);
  return 0;
}
