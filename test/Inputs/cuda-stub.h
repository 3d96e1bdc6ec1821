// Just enough of CUDA for Clang to parse a kernel without a toolkit.
#pragma once

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))

#include <__clang_cuda_builtin_vars.h>

struct dim3 {
  unsigned x, y, z;
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

// Clang picks one of these for a launch, by the version of CUDA that it finds.
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = nullptr);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = nullptr);

extern "C" __device__ int printf(const char *, ...);
__device__ int atomicAdd(int *, int);
__device__ int atomicExch(int *, int);
