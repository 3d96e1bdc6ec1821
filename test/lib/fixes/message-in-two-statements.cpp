// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime
// Each pair of statements is one message: one finding, and one guard around both halves.
#include <cstdio>
#include <iostream>

struct Pool {
  int window;
  bool vectorised;

  int forward(int x) const {
    if (window > 4) {
      std::fprintf(stderr, "warning: fast pooling is unavailable ");
      std::fprintf(stderr, "for window %d, using the generic kernel\n", window);
      x += 2;
    }
    if (!vectorised) {
      x += 1;
      std::cerr << "warning: vector pooling is disabled, ";
      std::cerr << "falling back to scalar code" << std::endl;
    }
    return x + window;
  }
};

int main() {
  const Pool small{2, true}, medium{5, false}, large{7, false};
  int x = 0;
  for (int step = 0; step < 60; ++step) {
    x = large.forward(medium.forward(small.forward(x)));
  }
  std::printf("%d\n", x);
  return 0;
}
