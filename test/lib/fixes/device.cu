// The fixed device code compiles with nvcc, for the host and for the device.
// REQUIRES: nvcc
// RUN: cp %s %t.cu
// RUN: %tidy %repeats --fix %t.cu -- -std=c++17 %stub-cuda %runtime
// RUN: FileCheck %s < %t.cu
// RUN: %nvcc -Werror all-warnings %runtime -include cstdio -c %t.cu -o %t.o

__global__ void kernel(bool fast, int width) {
  // CHECK: {{^}}    LOGTIDY_ONCE(printf("the fast path is unavailable\n"));
  if (!fast)
    printf("the fast path is unavailable\n");
  // CHECK: {{^}}    LOGTIDY_ONCE_PER((width), printf("width %d is unsupported\n", width));
  if (width > 64)
    printf("width %d is unsupported\n", width);
}
