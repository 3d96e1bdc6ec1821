//===--- Overrides.h - What the flags add to a project ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_OVERRIDES_H
#define LOGTIDY_CLI_PLAN_OVERRIDES_H

#include <optional>
#include <string>
#include <vector>

namespace clang::tidy::logtidy::cli {

/// The flags that change which files are parsed, and how. A shard keeps them,
/// so that merging can make the same plan.
struct Overrides {
  /// Is added to each configuration's list.
  std::optional<std::string> Checks;
  std::optional<std::string> HeaderFilter;
  std::vector<std::string> ExtraArgs;
  /// Globs for the files that are left out.
  std::vector<std::string> Excluded;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_OVERRIDES_H
