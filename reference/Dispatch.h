//===--- Dispatch.h - Picks the fastest eligible grouped GEMM ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_DISPATCH_H
#define MOE_DISPATCH_H

#include "Device.h"
#include "GroupedGemm.h"

namespace moe {

enum class GemmPath { TensorCores, CudaKernel, Cpu };

/// Says at DEBUG, once, why each faster path was refused.
GemmPath choosePath(const Device &Target, const GroupedGemm &Gemm);

void dispatchGemm(const Device &Target, const GroupedGemm &Gemm);

} // namespace moe

#endif // MOE_DISPATCH_H
