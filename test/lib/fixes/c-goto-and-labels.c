// RUN: %fix-and-run --lines=5 %s %t -- -std=c11 %runtime
// In C11 a label cannot stand before a declaration, and C++ guards are not available.
#include <stdio.h>

struct link { int offload; int scatter; int mtu; };

static unsigned transmit(const struct link *link, unsigned packets) {
  unsigned cost = 0;
  for (unsigned p = 0; p < packets; ++p) {
    if (link->offload) goto summed;
    fprintf(stderr, "warning: checksum offload is unavailable, summing in software\n");
    cost += 5;
  summed:
    if (link->mtu > 1500) {
      fprintf(stderr, "warning: MTU %d is not supported, using 1500\n", link->mtu);
      cost += 2;
    }
    if (!link->scatter) goto flatten;
    cost += 1;
    continue;
  flatten:
    fprintf(stderr, "warning: %s: scatter-gather is disabled, falling back to copies\n", __func__);
    cost += p % 7;
  }
  return cost;
}

int main(void) {
  const struct link fast = {1, 1, 1500}, jumbo = {0, 1, 9000}, old = {0, 0, 4000};
  const unsigned a = transmit(&fast, 80);
  const unsigned b = transmit(&jumbo, 80);
  const unsigned c = transmit(&old, 80);
  printf("%u %u %u\n", a, b, c);
  return 0;
}
