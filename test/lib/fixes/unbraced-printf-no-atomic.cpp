// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime
// Without the runtime's header, the fix is the library's once form or a standard flag.
// RUN: %fix-and-run --lines=4 %s %t -- -std=c++11
// Only <cstdio> is included: a fix must bring whatever header it needs.
#include <cstdio>

struct Codec { bool table; bool wide; bool crc_unit; bool packed; };

static unsigned digest(const Codec& codec, unsigned blocks) {
  unsigned h = 17;
  for (unsigned b = 0; b < blocks; ++b) {
    if (codec.table) h += 3;
    else std::printf("warning: lookup table unavailable, falling back to bit shifts\n");

    if (!codec.packed)
      if (!codec.wide)
        std::fprintf(stderr, "warning: wide loads are not supported, using byte loads\n");
      else
        h += 11;
    else
      h ^= 0x55u;

    if (codec.crc_unit) goto mixed;
    std::fputs("warning: CRC unit is disabled, using the software routine\n", stderr);
    h += b * 7;
  mixed:
    h = h * 31 + b;
  }
  return h;
}

int main() {
  const unsigned full = digest(Codec{true, true, true, false}, 120);
  const unsigned bare = digest(Codec{false, false, false, false}, 120);
  std::printf("%u %u\n", full, bare);
  return 0;
}
