//===--- OnceInstructions.cpp - One callgrind profile for each guard ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OnceGuards.h"

#include <valgrind/callgrind.h>

#include <string>

int main() {
  constexpr unsigned Calls = 16384;
  for (const OnceGuard &Guard : spentGuards()) {
    const std::string Label = Guard.Name + (" " + std::to_string(Calls));
    CALLGRIND_ZERO_STATS;
    for (unsigned Pass = 0; Pass < Calls; ++Pass)
      Guard.call(Pass);
    CALLGRIND_DUMP_STATS_AT(Label.c_str());
  }
}
