//===--- Options.cpp - The benchmark's command line -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"

#include <charconv>
#include <stdexcept>
#include <string_view>

namespace moe {

const char Usage[] = R"(usage: moe-bench [OPTION...]
  --backend=dense|sparse   sparse skips unlikely experts (dense)
  --weights=float32|int8   the type of the experts' weights (float32)
  --layers=N               (25)
  --hidden=N               values for each token (96)
  --experts=N              (8)
  --padding=N              unused elements after each row of weights (0)
  --tokens=N               (64)
  --steps=N                forward passes to time (1)
)";

static int parseCount(std::string_view Argument, int Least) {
  constexpr int Most = 65535; // The most experts that a CUDA grid can hold.
  const std::string_view Text = Argument.substr(Argument.find('=') + 1);
  const char *Begin = Text.data(), *End = Begin + Text.size();
  int Count = 0;
  const auto [Stop, Error] = std::from_chars(Begin, End, Count);
  if (Error != std::errc() || Stop != End || Count < Least || Count > Most)
    throw std::invalid_argument(
        std::string(Argument) + ": expected a number from " +
        std::to_string(Least) + " to " + std::to_string(Most));
  return Count;
}

Options parseOptions(int Argc, char **Argv) {
  Options Parsed;
  for (int I = 1; I < Argc; ++I) {
    const std::string_view Argument = Argv[I];
    const std::string_view Name = Argument.substr(0, Argument.find('='));
    if (Argument == "--help")
      Parsed.Help = true;
    else if (Argument == "--backend=dense")
      Parsed.Kind = Backend::Dense;
    else if (Argument == "--backend=sparse")
      Parsed.Kind = Backend::Sparse;
    else if (Argument == "--weights=float32")
      Parsed.Config.Type = WeightType::Float32;
    else if (Argument == "--weights=int8")
      Parsed.Config.Type = WeightType::Int8;
    else if (Name == "--layers")
      Parsed.Config.Layers = parseCount(Argument, 1);
    else if (Name == "--hidden")
      Parsed.Config.Hidden = parseCount(Argument, 1);
    else if (Name == "--experts")
      Parsed.Config.Experts = parseCount(Argument, Route::Width);
    else if (Name == "--padding")
      Parsed.Config.WeightPadding = parseCount(Argument, 0);
    else if (Name == "--tokens")
      Parsed.Tokens = parseCount(Argument, 1);
    else if (Name == "--steps")
      Parsed.Steps = parseCount(Argument, 1);
    else
      throw std::invalid_argument(std::string(Argument) +
                                  ": unknown option or value; see --help");
  }
  return Parsed;
}

} // namespace moe
