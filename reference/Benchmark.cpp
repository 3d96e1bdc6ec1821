//===--- Benchmark.cpp - Times the model's forward pass -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model.h"
#include "Options.h"

#include <logtidy/log.h>

#include <chrono>
#include <cstdio>

using namespace moe;

/// Depends on every value and on its place.
static double checksum(const std::vector<float> &Values) {
  double Sum = 0;
  for (size_t I = 0; I < Values.size(); ++I)
    Sum += Values[I] * static_cast<double>(I % 251 + 1);
  return Sum;
}

static void runBenchmark(const Options &Opts) {
  const Device Target = findDevice();
  LOGTIDY_INFO("moe-bench version {}, running on device {}", MOE_VERSION,
               Target.Name);

  Model Engine(Opts.Config, Target);
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be comparable.
  std::mt19937 Random(2);
  const std::vector<float> Input = randomValues(
      Random, static_cast<size_t>(Opts.Tokens) * Opts.Config.Hidden, 1.7F);

  if (Opts.Kind == Backend::Sparse) {
    const SkipThresholds Skip = Engine.calibrate(Input);
    Engine.setThresholds(Skip);
    LOGTIDY_INFO("skipping tokens below {:.3f} and experts below {:.3f}",
                 Skip.Token, Skip.Expert);
  }

  std::vector<float> Output;
  const auto Start = std::chrono::steady_clock::now();
  for (int Step = 0; Step < Opts.Steps; ++Step)
    Output = Engine.forward(Input);
  const std::chrono::duration<double, std::milli> Elapsed =
      std::chrono::steady_clock::now() - Start;

  std::printf("checksum %.6f\n%.2f ms per step\n", checksum(Output),
              Elapsed.count() / Opts.Steps);
}

int main(int Argc, char **Argv) {
  try {
    const Options Opts = parseOptions(Argc, Argv);
    if (Opts.Help)
      std::fputs(Usage, stdout);
    else
      runBenchmark(Opts);
    return 0;
  } catch (const std::exception &Error) {
    std::fprintf(stderr, "moe-bench: %s\n", Error.what());
    return 1;
  }
}
