//===--- Options.h - The benchmark's command line ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MOE_OPTIONS_H
#define MOE_OPTIONS_H

#include "Layer.h"

namespace moe {

enum class Backend { Dense, Sparse };

struct Options {
  ModelConfig Config;
  Backend Kind = Backend::Dense;
  int Tokens = 64;
  int Steps = 1;
  bool Help = false;
};

extern const char Usage[];

/// Throws std::invalid_argument, naming the argument at fault.
Options parseOptions(int Argc, char **Argv);

} // namespace moe

#endif // MOE_OPTIONS_H
