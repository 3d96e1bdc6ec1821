// A kernel is hot, unless one thread of the whole grid is singled out.
// RUN: %tidy %repeats %s -- -std=c++17 %stub-cuda %runtime | %filecheck %s

__device__ int told;
__device__ int globalIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ void helper(bool fast) {
  if (!fast) printf("the fast path is unavailable\n");
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats for every thread; log it once [logtidy-hot-loop]
  // CHECK: :[[@LINE+6]]:3: note: 'helper' is called from 'kernel' here
  // CHECK: :[[@LINE+36]]:3: note: 'kernel' runs once for each thread of this launch
}

__global__ void kernel(bool fast, int limit) {
  const int i = globalIndex();
  helper(fast);
  if (threadIdx.x == 0) printf("the fast path is unavailable\n");
  // CHECK: :[[@LINE-1]]:25: warning: this message repeats for every thread; log it once [logtidy-hot-loop]
  if (blockIdx.x == 0) printf("the fast path is unavailable\n");
  // CHECK: :[[@LINE-1]]:24: warning: this message repeats for every thread; log it once [logtidy-hot-loop]
  if (i % 32 == 0) printf("the fast path is unavailable\n");
  // CHECK: :[[@LINE-1]]:20: warning: this message repeats for every thread; log it once [logtidy-hot-loop]
  if (i == 0) printf("the fast path is unavailable\n");
  if (blockIdx.x == 0)
    if (!threadIdx.x) printf("the fast path is unavailable\n");
  if (atomicExch(&told, 1) == 0) printf("the fast path is unavailable\n");
  if (!fast) printf("the fast path is unavailable for %d\n", i);
  if (i > limit) {
    printf("the list is full at %d\n", limit);
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every thread; log it once per distinct 'limit' [logtidy-hot-loop]
    return;
  }
}

__global__ void strided(int n, int *flag) {
  for (int i = globalIndex(); i < n; i += gridDim.x * blockDim.x) {
    if (i == 0) printf("the fast path is unavailable\n");
    if (atomicExch(flag, 1) == 0) printf("the fast path is unavailable\n");
  }
}

__global__ void single(bool fast) {
  if (!fast) printf("the fast path is unavailable\n");
}

void launch(bool fast) {
  kernel<<<64, 256>>>(fast, 100);
  single<<<1, 1>>>(fast);
}
