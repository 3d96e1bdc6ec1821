#include "dispatch.h"

void runModel(int layers, int alignment, float *data) {
  for (int layer = 0; layer < layers; ++layer)
    runGemm(canUseFastGemm(alignment), data);
}
