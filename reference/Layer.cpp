//===--- Layer.cpp - One mixture-of-experts layer -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Layer.h"
#include "Dispatch.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace moe {

std::vector<float> randomValues(std::mt19937 &Random, size_t Count,
                                float Bound) {
  std::vector<float> Values(Count);
  for (float &Value : Values)
    Value = Bound * (static_cast<float>(Random() >> 8) / (1 << 23) - 1);
  return Values;
}

Layer::Layer(const ModelConfig &Config, std::mt19937 &Random) : Config(Config) {
  const size_t Hidden = Config.Hidden;
  Router = randomValues(Random, Config.Experts * Hidden,
                        2 / std::sqrt(static_cast<float>(Hidden)));
  std::vector<float> Weights;
  for (size_t Row = 0; Row < 2 * Hidden * Config.Experts; ++Row) {
    const std::vector<float> Values =
        randomValues(Random, Hidden, 127 * Int8Scale);
    Weights.insert(Weights.end(), Values.begin(), Values.end());
    Weights.resize(Weights.size() + Config.WeightPadding);
  }
  if (Config.Type == WeightType::Float32) {
    Float32Weights = std::move(Weights);
    return;
  }
  Int8Weights.reserve(Weights.size());
  for (const float Weight : Weights)
    Int8Weights.push_back(static_cast<int8_t>(std::lround(Weight / Int8Scale)));
}

std::vector<Route> Layer::route(const std::vector<float> &Activations) const {
  const size_t Hidden = Config.Hidden;
  std::vector<Route> Routes(Activations.size() / Hidden);
  std::vector<float> Scores(Config.Experts);
  for (size_t Token = 0; Token < Routes.size(); ++Token) {
    const float *Row = &Activations[Token * Hidden];
    for (int Expert = 0; Expert < Config.Experts; ++Expert)
      Scores[Expert] = std::exp(std::inner_product(
          Row, Row + Hidden, &Router[Expert * Hidden], 0.0F));
    const float Total = std::accumulate(Scores.begin(), Scores.end(), 0.0F);
    for (int Rank = 0; Rank < Route::Width; ++Rank) {
      const auto Best = std::max_element(Scores.begin(), Scores.end());
      Routes[Token].Expert[Rank] = static_cast<int>(Best - Scores.begin());
      Routes[Token].Probability[Rank] = *Best / Total;
      *Best = -1;
    }
  }
  return Routes;
}

namespace {

/// The GEMM's rows, sorted by expert.
struct Batch {
  std::vector<int> RowOffsets = {0};
  std::vector<size_t> Tokens;
  std::vector<float> Probabilities;
};

} // namespace

static Batch groupByExpert(const std::vector<Route> &Routes, int Experts,
                           const SkipThresholds &Skip) {
  Batch Rows;
  for (int Expert = 0; Expert < Experts; ++Expert) {
    for (size_t Token = 0; Token < Routes.size(); ++Token) {
      const Route &Chosen = Routes[Token];
      for (int Rank = 0; Rank < Route::Width; ++Rank)
        if (Chosen.Expert[Rank] == Expert &&
            Chosen.Probability[0] >= Skip.Token &&
            (Rank == 0 || Chosen.Probability[Rank] >= Skip.Expert)) {
          Rows.Tokens.push_back(Token);
          Rows.Probabilities.push_back(Chosen.Probability[Rank]);
        }
    }
    Rows.RowOffsets.push_back(static_cast<int>(Rows.Tokens.size()));
  }
  return Rows;
}

static float silu(float X) { return X / (1 + std::exp(-X)); }

/// Scales each row to a root mean square of one.
static void normalise(std::vector<float> &Activations, int Hidden) {
  for (auto Row = Activations.begin(); Row != Activations.end();
       Row += Hidden) {
    const float Squares = std::inner_product(Row, Row + Hidden, Row, 0.0F);
    const float Scale = 1 / std::sqrt(Squares / Hidden + 1e-6F);
    std::for_each(Row, Row + Hidden, [Scale](float &X) { X *= Scale; });
  }
}

void Layer::forward(const Device &Target, const SkipThresholds &Skip,
                    std::vector<float> &Activations) const {
  const size_t Hidden = Config.Hidden;
  const Batch Rows = groupByExpert(route(Activations), Config.Experts, Skip);

  // The buffers have room for every route, so that the problem's size does not
  // depend on what this layer skips.
  const size_t Capacity = Activations.size() / Hidden * Route::Width;
  std::vector<float> Input(Capacity * Hidden), Output(Capacity * 2 * Hidden);
  for (size_t Row = 0; Row < Rows.Tokens.size(); ++Row)
    std::copy_n(&Activations[Rows.Tokens[Row] * Hidden], Hidden,
                &Input[Row * Hidden]);

  const void *Weights = Float32Weights.data();
  if (Config.Type == WeightType::Int8)
    Weights = Int8Weights.data();
  dispatchGemm(Target,
               {Config.Experts, static_cast<int>(Capacity), 2 * Config.Hidden,
                Config.Hidden, Rows.RowOffsets.data(), Input.data(), Weights,
                Config.Type, Config.Hidden + Config.WeightPadding,
                Output.data()});

  for (size_t Row = 0; Row < Rows.Tokens.size(); ++Row) {
    const float *Gates = &Output[Row * 2 * Hidden], *Values = Gates + Hidden;
    float *Token = &Activations[Rows.Tokens[Row] * Hidden];
    for (size_t I = 0; I < Hidden; ++I)
      Token[I] += Rows.Probabilities[Row] * silu(Gates[I]) * Values[I];
  }
  normalise(Activations, Config.Hidden);
}

} // namespace moe
