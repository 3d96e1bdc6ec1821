//===--- Model.cpp - A stack of layers with seeded weights ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model.h"

#include <logtidy/log.h>

#include <algorithm>

namespace moe {

Model::Model(const ModelConfig &Config, Device Target)
    : Target(std::move(Target)) {
  LOGTIDY_DEBUG("hidden_size = {}", Config.Hidden);
  LOGTIDY_DEBUG("num_experts = {}", Config.Experts);
  LOGTIDY_DEBUG("experts_per_token = {}", Route::Width);
  LOGTIDY_DEBUG("weight_padding = {}", Config.WeightPadding);

  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be comparable.
  std::mt19937 Random(1);
  Layers.reserve(Config.Layers);
  for (int I = 0; I < Config.Layers; ++I)
    Layers.emplace_back(Config, Random);
}

static float quantile(const std::vector<Route> &Routes, int Rank,
                      size_t Percent) {
  std::vector<float> Values;
  Values.reserve(Routes.size());
  for (const Route &Chosen : Routes)
    Values.push_back(Chosen.Probability[Rank]);
  std::sort(Values.begin(), Values.end());
  return Values[Values.size() * Percent / 100];
}

SkipThresholds Model::calibrate(const std::vector<float> &Sample) const {
  const std::vector<Route> Routes = Layers.front().route(Sample);
  return {quantile(Routes, 0, 10), quantile(Routes, 1, 50)};
}

std::vector<float> Model::forward(std::vector<float> Activations) const {
  for (const Layer &Next : Layers)
    Next.forward(Target, Skip, Activations);
  return Activations;
}

} // namespace moe
