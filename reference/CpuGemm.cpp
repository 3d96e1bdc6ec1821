//===--- CpuGemm.cpp - The grouped GEMM that runs anywhere ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GroupedGemm.h"

namespace moe {

template <class Weight>
static void multiply(const GroupedGemm &Gemm, float Scale) {
  const size_t N = Gemm.N, K = Gemm.K;
  const auto *Weights = static_cast<const Weight *>(Gemm.Weights);
  for (int Expert = 0; Expert < Gemm.Experts; ++Expert)
    for (int Row = Gemm.RowOffsets[Expert]; Row < Gemm.RowOffsets[Expert + 1];
         ++Row)
      for (size_t Column = 0; Column < N; ++Column) {
        const float *Left = Gemm.Input + Row * K;
        const Weight *Right =
            Weights + (Expert * N + Column) * Gemm.WeightStride;
        float Sum = 0;
        for (size_t I = 0; I < K; ++I)
          Sum += Left[I] * Right[I];
        Gemm.Output[Row * N + Column] = Sum * Scale;
      }
}

void gemmOnCpu(const GroupedGemm &Gemm) {
  if (Gemm.Type == WeightType::Int8)
    multiply<int8_t>(Gemm, Int8Scale);
  else
    multiply<float>(Gemm, 1);
}

} // namespace moe
