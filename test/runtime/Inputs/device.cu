// Exits with 77, which means "skipped", where there is no GPU.

#include "expect.h"
#include <logtidy/once.h>
#include <string>

enum class Kind { Even, Odd };

__host__ __device__ inline void anywhere(int Key, int *Runs) {
  LOGTIDY_ONCE(Runs[0] += 1);
  LOGTIDY_ONCE_PER((Key, "text", 0.5F), Runs[1 + Key] += 1);
  LOGTIDY_EVERY_MS(3600000, Runs[3] += 1);
}

template <class Key> __device__ void onDevice(Key Value, int *Runs) {
  LOGTIDY_ONCE_PER((Value), atomicAdd(Runs, 1));
}

__global__ void kernel(int *Runs) {
  const int Key = static_cast<int>(threadIdx.x % 2);
  anywhere(Key, Runs);
  onDevice(Key ? Kind::Odd : Kind::Even, Runs + 4);
  onDevice(Key ? "a longer odd name" : "even", Runs + 5);
  [=] { LOGTIDY_ONCE(atomicAdd(Runs + 6, 1); printf("%s\n", __func__)); }();
  Key ? LOGTIDY_EVERY_MS(3600000, atomicAdd(Runs + 7, 1)) : (void)0;
}

static void testHost() {
  int Runs[5] = {};
  for (int I = 0; I < 4; ++I) {
    anywhere(I % 2, Runs);
    LOGTIDY_ONCE_PER((std::to_string(I / 4), 1.0L),
                     Runs[4] += static_cast<int>(std::string("a").size()));
  }
  for (const int Count : Runs)
    EXPECT_COUNT(Count, 1);
  logtidy_once_rearm();
  anywhere(0, Runs);
  EXPECT_COUNT(Runs[0], 2);
}

static int testDevice() {
  int Devices = 0;
  if (cudaGetDeviceCount(&Devices) != cudaSuccess || Devices == 0)
    return 77;
  const int Expected[8] = {1, 1, 1, 1, 2, 2, 1, 1};
  int *Runs = nullptr;
  EXPECT_COUNT(cudaMallocManaged(&Runs, sizeof Expected), cudaSuccess);
  EXPECT_COUNT(cudaMemset(Runs, 0, sizeof Expected), cudaSuccess);
  for (int Launch = 0; Launch < 2; ++Launch)
    kernel<<<1024, 256>>>(Runs);
  EXPECT_COUNT(cudaDeviceSynchronize(), cudaSuccess);
  for (int I = 0; I < 8; ++I)
    EXPECT_COUNT(Runs[I], Expected[I]);
  return 0;
}

int main(int Argc, char **Argv) {
  if (Argc > 1 && std::string(Argv[1]) == "device")
    return testDevice();
  testHost();
}
