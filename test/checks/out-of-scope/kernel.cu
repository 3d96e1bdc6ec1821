// In a kernel, tests of the thread's index are correlated like any others.
// RUN: %tidy-low --checks=-*,logtidy-out-of-scope %s -- %stub-cuda -w | %filecheck %s

__global__ void reduce(const float *values) {
  float sum;
  if (threadIdx.x == 0)
    sum = values[0];
  if (threadIdx.x == 0 && blockIdx.x == 0)
    printf("sum %f\n", sum);
  if (blockIdx.x == 0)
    printf("sum %f\n", sum);
    // CHECK: :[[@LINE-1]]:5: warning: 'sum' is logged on a path where it was never set
}
