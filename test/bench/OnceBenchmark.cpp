//===--- OnceBenchmark.cpp - Times one suppressed call --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OnceGuards.h"

#include <benchmark/benchmark.h>

static void measure(benchmark::State &State, OnceGuard Guard) {
  unsigned Pass = 0;
  while (State.KeepRunningBatch(1024))
    for (int Call = 0; Call < 1024; ++Call)
      Guard.call(Pass++);
}

int main(int Argc, char **Argv) {
  benchmark::Initialize(&Argc, Argv);
  if (benchmark::ReportUnrecognizedArguments(Argc, Argv))
    return 1;
  for (const OnceGuard &Guard : spentGuards())
    benchmark::RegisterBenchmark(Guard.Name, measure, Guard)
        ->Threads(1)
        ->Threads(2);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
