//===--- NoCuda.cpp - The device of a build without the CUDA toolkit ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Device.h"

#include <stdexcept>

namespace moe {

Device findDevice() { return {}; }

void gemmOnTensorCores(const GroupedGemm &) {
  throw std::runtime_error("this build has no cuBLAS");
}

void gemmOnCudaKernel(const GroupedGemm &) {
  throw std::runtime_error("this build has no CUDA kernel");
}

} // namespace moe
