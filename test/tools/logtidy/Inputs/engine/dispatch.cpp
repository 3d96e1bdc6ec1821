#include "dispatch.h"

#include <cstdio>

bool canUseFastGemm(int alignment) {
  if (alignment % 8 != 0) {
    std::fprintf(stderr, "fast GEMM disabled: unaligned size\n");
    return false;
  }
  return true;
}
