// Guards in device code. It includes nothing else, so NVRTC can compile it.

#include <logtidy/once.h>

enum class Layout { Row, Column };

struct Shape {
  long long Sizes[3];
  __device__ const long long *data() const { return Sizes; }
  __device__ int size() const { return 3; }
};

__host__ __device__ inline void eitherSide(int Key, int *Runs) {
  LOGTIDY_ONCE_PER((Key, "text", 0.5F), ++*Runs);
}

// Two such blocks leave each thread 32 registers.
#ifdef __HIP__
#define BOUNDS __launch_bounds__(1024)
#else
#define BOUNDS __launch_bounds__(1024, 2)
#endif

extern "C" __global__ void BOUNDS bounded(int *Runs, Layout Order, Shape Input,
                                          const char *Name) {
  LOGTIDY_ONCE(++Runs[0]);
  LOGTIDY_EVERY_MS(1000, ++Runs[1]);
  LOGTIDY_ONCE_PER((Order, Input, Name, Runs, nullptr), ++Runs[2]);
  eitherSide(static_cast<int>(threadIdx.x), Runs + 3);
}
