//===--- Dispatch.cpp - Picks the fastest eligible grouped GEMM -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dispatch.h"

#include <logtidy/log.h>

namespace moe {

constexpr int Alignment = 128;

// Every layer asks on every step, and gets the same answer. The problem is
// judged before the machine, so that a model's faults show on any machine.
static bool canUseTensorCores(const Device &Target, const GroupedGemm &Gemm) {
  if (Gemm.M < Alignment || Gemm.N % Alignment != 0 ||
      Gemm.K % Alignment != 0) {
    LOGTIDY_DEBUG_ONCE("tensor cores disabled: unaligned size {}x{}x{}", Gemm.M,
                       Gemm.N, Gemm.K);
    return false;
  }
  if (Gemm.Type != WeightType::Float32) {
    LOGTIDY_DEBUG_ONCE("tensor cores disabled: unsupported weight type");
    return false;
  }
  if (Gemm.WeightStride != Gemm.K) {
    LOGTIDY_DEBUG_ONCE("tensor cores disabled: weights are not contiguous");
    return false;
  }
  if (!Target.HasCublas) {
    LOGTIDY_DEBUG_ONCE("tensor cores disabled: cuBLAS is unavailable");
    return false;
  }
  if (!Target.HasGpu) {
    LOGTIDY_DEBUG_ONCE("tensor cores disabled: no GPU");
    return false;
  }
  return true;
}

GemmPath choosePath(const Device &Target, const GroupedGemm &Gemm) {
  if (canUseTensorCores(Target, Gemm))
    return GemmPath::TensorCores;
  if (Target.HasGpu)
    return GemmPath::CudaKernel;
  LOGTIDY_DEBUG_ONCE("CUDA kernel unavailable: falling back to the CPU");
  return GemmPath::Cpu;
}

void dispatchGemm(const Device &Target, const GroupedGemm &Gemm) {
  switch (choosePath(Target, Gemm)) {
  case GemmPath::TensorCores:
    return gemmOnTensorCores(Gemm);
  case GemmPath::CudaKernel:
    return gemmOnCudaKernel(Gemm);
  case GemmPath::Cpu:
    return gemmOnCpu(Gemm);
  }
}

} // namespace moe
