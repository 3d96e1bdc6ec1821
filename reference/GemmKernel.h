//===--- GemmKernel.h - Launches our own grouped GEMM -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_GEMMKERNEL_H
#define MOE_GEMMKERNEL_H

#include "GroupedGemm.h"

namespace moe {

/// `Gemm` points into device memory. The caller checks for a CUDA error.
void launchGemmKernel(const GroupedGemm &Gemm);

} // namespace moe

#endif // MOE_GEMMKERNEL_H
