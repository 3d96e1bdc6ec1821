//===--- GemmKernel.cu - A tiled grouped GEMM for any size and type -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GemmKernel.h"

#include <logtidy/once.h>

#include <cstdio>

namespace moe {

constexpr int Tile = 16;

/// A block computes one tile of one expert's output. The grid is sized for an
/// expert that owns every row, and the blocks past its last row leave at once.
template <class Weight>
static __global__ void groupedGemmKernel(GroupedGemm Gemm, float Scale) {
  __shared__ float Left[Tile][Tile];
  __shared__ float Right[Tile][Tile + 1]; // Padded against bank conflicts.

  const int X = threadIdx.x, Y = threadIdx.y, Expert = blockIdx.z;
  const int FirstRow = Gemm.RowOffsets[Expert] + blockIdx.x * Tile;
  const int EndRow = Gemm.RowOffsets[Expert + 1];
  const int FirstColumn = blockIdx.y * Tile;
  if (FirstRow >= EndRow)
    return;

  const size_t Row = FirstRow + Y;
  const size_t WeightRow = size_t(Expert) * Gemm.N + FirstColumn + Y;
  const bool HasRow = FirstRow + Y < EndRow;
  const bool HasWeightRow = FirstColumn + Y < Gemm.N;
  const auto *Weights = static_cast<const Weight *>(Gemm.Weights);
  float Sum = 0;
  for (int Start = 0; Start < Gemm.K; Start += Tile) {
    const int Inner = Start + X;
    const bool Inside = Inner < Gemm.K;
    Left[Y][X] = Inside && HasRow ? Gemm.Input[Row * Gemm.K + Inner] : 0;
    Right[Y][X] = Inside && HasWeightRow
                      ? Weights[WeightRow * Gemm.WeightStride + Inner]
                      : 0;
    __syncthreads();
    for (int I = 0; I < Tile; ++I)
      Sum += Left[Y][I] * Right[X][I];
    __syncthreads();
  }

  if (!HasRow || FirstColumn + X >= Gemm.N)
    return;
  // Unguarded, this would print from every thread of every launch.
  if (!isfinite(Sum))
    LOGTIDY_ONCE(printf("grouped GEMM: a result is not finite\n"));
  Gemm.Output[Row * Gemm.N + FirstColumn + X] = Sum * Scale;
}

void launchGemmKernel(const GroupedGemm &Gemm) {
  const dim3 Grid((Gemm.M + Tile - 1) / Tile, (Gemm.N + Tile - 1) / Tile,
                  Gemm.Experts);
  const dim3 Block(Tile, Tile);
  if (Gemm.Type == WeightType::Int8)
    groupedGemmKernel<int8_t><<<Grid, Block>>>(Gemm, Int8Scale);
  else
    groupedGemmKernel<float><<<Grid, Block>>>(Gemm, 1);
}

} // namespace moe
