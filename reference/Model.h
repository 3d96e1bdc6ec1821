//===--- Model.h - A stack of layers with seeded weights --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_MODEL_H
#define MOE_MODEL_H

#include "Layer.h"

namespace moe {

class Model {
public:
  Model(const ModelConfig &Config, Device Target);

  /// Thresholds that skip a tenth of the sample's tokens, and half of its
  /// second experts, in the first layer. The sample must not be empty.
  SkipThresholds calibrate(const std::vector<float> &Sample) const;

  void setThresholds(const SkipThresholds &Thresholds) { Skip = Thresholds; }

  std::vector<float> forward(std::vector<float> Activations) const;

private:
  Device Target;
  SkipThresholds Skip;
  std::vector<Layer> Layers;
};

} // namespace moe

#endif // MOE_MODEL_H
