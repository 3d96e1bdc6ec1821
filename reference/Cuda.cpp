//===--- Cuda.cpp - The device of a build with the CUDA toolkit -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Device.h"
#include "GemmKernel.h"

#include <cuda_runtime_api.h>
#ifdef MOE_HAS_CUBLAS
#include <cublas_v2.h>
#endif

#include <memory>
#include <stdexcept>

namespace moe {

static void check(cudaError_t Status) {
  if (Status != cudaSuccess)
    throw std::runtime_error(std::string("CUDA: ") +
                             cudaGetErrorString(Status));
}

namespace {

/// A problem's copy in device memory. A real engine would keep it there.
class DeviceProblem {
public:
  explicit DeviceProblem(const GroupedGemm &Host)
      : Gemm(Host), OutputBytes(sizeof(float) * Host.M * Host.N) {
    const size_t WeightBytes = Host.Type == WeightType::Int8 ? 1 : 4;
    RowOffsets = upload(Host.RowOffsets, sizeof(int) * (Host.Experts + 1));
    Input = upload(Host.Input, sizeof(float) * Host.M * Host.K);
    Weights = upload(Host.Weights,
                     WeightBytes * Host.Experts * Host.N * Host.WeightStride);
    Output = allocate(OutputBytes);
    Gemm.RowOffsets = static_cast<const int *>(RowOffsets.get());
    Gemm.Input = static_cast<const float *>(Input.get());
    Gemm.Weights = Weights.get();
    Gemm.Output = static_cast<float *>(Output.get());
  }

  const GroupedGemm &gemm() const { return Gemm; }

  /// Waits for the device.
  void download(float *Host) const {
    check(cudaMemcpy(Host, Output.get(), OutputBytes, cudaMemcpyDeviceToHost));
  }

private:
  struct Free {
    void operator()(void *Memory) const { cudaFree(Memory); }
  };
  using Buffer = std::unique_ptr<void, Free>;

  static Buffer allocate(size_t Bytes) {
    void *Memory = nullptr;
    check(cudaMalloc(&Memory, Bytes));
    return Buffer(Memory);
  }

  static Buffer upload(const void *Host, size_t Bytes) {
    Buffer Copy = allocate(Bytes);
    check(cudaMemcpy(Copy.get(), Host, Bytes, cudaMemcpyHostToDevice));
    return Copy;
  }

  GroupedGemm Gemm;
  size_t OutputBytes;
  Buffer RowOffsets, Input, Weights, Output;
};

} // namespace

Device findDevice() {
  Device Found;
#ifdef MOE_HAS_CUBLAS
  Found.HasCublas = true;
#endif
  // With no driver, this fails and leaves the count unwritten.
  int Count = 0;
  if (cudaGetDeviceCount(&Count) == cudaSuccess && Count > 0) {
    cudaDeviceProp Properties;
    check(cudaGetDeviceProperties(&Properties, 0));
    Found.Name = Properties.name;
    Found.HasGpu = true;
  }
  return Found;
}

void gemmOnCudaKernel(const GroupedGemm &Gemm) {
  const DeviceProblem Problem(Gemm);
  launchGemmKernel(Problem.gemm());
  check(cudaGetLastError());
  Problem.download(Gemm.Output);
}

#ifdef MOE_HAS_CUBLAS

static void check(cublasStatus_t Status) {
  if (Status != CUBLAS_STATUS_SUCCESS)
    throw std::runtime_error(std::string("cuBLAS: ") +
                             cublasGetStatusString(Status));
}

void gemmOnTensorCores(const GroupedGemm &Gemm) {
  // Never destroyed: at exit, the driver may be gone first.
  static auto *const Handle = [] {
    cublasHandle_t Created = nullptr;
    check(cublasCreate(&Created));
    return Created;
  }();

  const DeviceProblem Problem(Gemm);
  const GroupedGemm &OnGpu = Problem.gemm();
  const auto *Weights = static_cast<const float *>(OnGpu.Weights);
  const size_t N = Gemm.N, K = Gemm.K;
  const float One = 1, Zero = 0;
  for (int Expert = 0; Expert < Gemm.Experts; ++Expert) {
    const int First = Gemm.RowOffsets[Expert];
    const int Rows = Gemm.RowOffsets[Expert + 1] - First;
    if (Rows == 0)
      continue;
    // cuBLAS is column-major, so it computes the transpose of our product.
    check(cublasGemmEx(Handle, CUBLAS_OP_T, CUBLAS_OP_N, Gemm.N, Rows, Gemm.K,
                       &One, Weights + Expert * N * K, CUDA_R_32F, Gemm.K,
                       OnGpu.Input + First * K, CUDA_R_32F, Gemm.K, &Zero,
                       OnGpu.Output + First * N, CUDA_R_32F, Gemm.N,
                       CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_GEMM_DEFAULT));
  }
  Problem.download(Gemm.Output);
}

#else

void gemmOnTensorCores(const GroupedGemm &) {
  throw std::runtime_error("this build has no cuBLAS");
}

#endif

} // namespace moe
