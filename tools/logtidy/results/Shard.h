//===--- Shard.h - One machine's part of a run ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_SHARD_H
#define LOGTIDY_CLI_RESULTS_SHARD_H

#include "plan/Plan.h"
#include "results/Dependency.h"
#include "results/UnitResult.h"

namespace clang::tidy::logtidy::cli {

/// Which part of how many, counted from 1.
struct ShardNumber {
  uint64_t Index = 1;
  uint64_t Count = 1;

  /// Parses "K/N".
  static Expected<ShardNumber> parse(StringRef Text);

  /// Whether the unit at \p Position in the plan belongs to this shard.
  bool holds(size_t Position) const { return Position % Count == Index - 1; }
};

struct Shard {
  ShardNumber Number;
  Checkout Folders;
  /// The arguments that made the plan, so that merging can make it again.
  Overrides Flags;
  std::vector<std::string> Selection;
  std::string PlanDigest;
  std::vector<UnitResult> Results;
  /// Empty if the shard does not tell.
  std::string FlagsDigest;
  Dependencies RestsOn = {};
  /// After merging, the files that were read and that this machine lacks, or
  /// has in another version.
  std::set<std::string> Unconfirmed = {};
};

llvm::Error writeShard(StringRef Path, Shard Part);

/// Reads all the shards of one run, and joins them into a single one whose
/// paths are those of the checkout at \p Here. One that is out of date is an
/// error.
Expected<Shard> mergeShards(ArrayRef<std::string> Paths, const Checkout &Here);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_SHARD_H
