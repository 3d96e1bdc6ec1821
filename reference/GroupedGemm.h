//===--- GroupedGemm.h - One matrix product per expert ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_GROUPEDGEMM_H
#define MOE_GROUPEDGEMM_H

#include <cstddef>
#include <cstdint>

namespace moe {

enum class WeightType { Float32, Int8 };

/// An Int8 weight stands for this multiple of itself.
constexpr float Int8Scale = 1.0F / 1024;

/// Output = Input * transpose(Weights[e]), for the rows of each expert e. All
/// matrices are row-major.
struct GroupedGemm {
  int Experts;
  int M, N, K;
  /// Expert e owns rows RowOffsets[e] to RowOffsets[e + 1]. Rows from
  /// RowOffsets[Experts] to M are spare, and their output is unspecified.
  const int *RowOffsets;
  const float *Input;  ///< M x K.
  const void *Weights; ///< Experts x N x WeightStride.
  WeightType Type;
  int WeightStride; ///< At least K.
  float *Output;    ///< M x N.
};

void gemmOnCpu(const GroupedGemm &Gemm);

} // namespace moe

#endif // MOE_GROUPEDGEMM_H
