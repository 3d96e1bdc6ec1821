//===--- Device.h - The GPU, if there is one --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_DEVICE_H
#define MOE_DEVICE_H

#include "GroupedGemm.h"

#include <string>

namespace moe {

/// What this build and this machine offer. The default is a bare CPU.
struct Device {
  std::string Name = "CPU";
  bool HasGpu = false;
  bool HasCublas = false;
};

Device findDevice();

// These take host memory, and throw std::runtime_error if CUDA fails.
void gemmOnTensorCores(const GroupedGemm &Gemm);
void gemmOnCudaKernel(const GroupedGemm &Gemm);

} // namespace moe

#endif // MOE_DEVICE_H
