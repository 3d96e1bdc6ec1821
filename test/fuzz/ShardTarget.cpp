//===--- ShardTarget.cpp - Fuzzes shards and cached results ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a shard, or else a result as the cache stores it. Whatever is
/// accepted goes on to the solver.

#include "Harness.h"
#include "results/Conclusion.h"
#include "results/Shard.h"

namespace clang::tidy::logtidy {

static std::vector<cli::UnitResult> resultsIn(StringRef Input) {
  if (std::optional<cli::UnitResult> Cached = cli::decode(Input))
    return {std::move(*Cached)};
  std::optional<cli::Shard> Whole = llvm::expectedToOptional(
      cli::mergeShards(asFile(Input), {"/here/engine", "/here/build"}));
  return Whole ? std::move(Whole->Results) : std::vector<cli::UnitResult>();
}

static std::string linesOf(const cli::UnitResult &Result) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  writeLines(Result, OS);
  return Text;
}

void fuzz(StringRef Input) {
  const std::vector<cli::UnitResult> Results = resultsIn(Input);
  for (const cli::UnitResult &Result : Results) {
    const std::optional<cli::UnitResult> Cached =
        cli::decode(cli::encode(Result));
    require(Cached && linesOf(*Cached) == linesOf(Result),
            "a result survives the cache");
  }
  cli::sourcesOf(Results);
  cli::conclude(llvm::to_vector(llvm::make_pointer_range(Results)));
}

} // namespace clang::tidy::logtidy
