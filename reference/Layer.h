//===--- Layer.h - One mixture-of-experts layer -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_LAYER_H
#define MOE_LAYER_H

#include "Device.h"

#include <random>
#include <vector>

namespace moe {

struct ModelConfig {
  int Layers = 25;
  int Hidden = 96;
  int Experts = 8;
  WeightType Type = WeightType::Float32;
  int WeightPadding = 0; ///< Unused elements after each row of weights.
};

/// Work to leave out, by the router's probabilities. Zero skips nothing.
struct SkipThresholds {
  float Token = 0;  ///< Skip a token whose best expert is below this.
  float Expert = 0; ///< Skip a token's second expert if it is below this.
};

/// A token's two likeliest experts, best first.
struct Route {
  static constexpr int Width = 2;
  int Expert[Width];
  float Probability[Width];
};

/// Uniform in [-Bound, Bound), and the same with every standard library.
std::vector<float> randomValues(std::mt19937 &Random, size_t Count,
                                float Bound);

/// Sends each token to two gated linear experts, and adds their weighted
/// outputs to it. Activations are a matrix with one row for each token.
class Layer {
public:
  Layer(const ModelConfig &Config, std::mt19937 &Random);

  std::vector<Route> route(const std::vector<float> &Activations) const;

  void forward(const Device &Target, const SkipThresholds &Skip,
               std::vector<float> &Activations) const;

private:
  ModelConfig Config;
  std::vector<float> Router; ///< Experts x Hidden.
  // Each expert has Hidden rows of gates, then Hidden rows of values. Only the
  // vector of the configured type is filled.
  std::vector<float> Float32Weights;
  std::vector<int8_t> Int8Weights;
};

} // namespace moe

#endif // MOE_LAYER_H
