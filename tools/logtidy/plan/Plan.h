//===--- Plan.h - Which files to parse, and how -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_PLAN_H
#define LOGTIDY_CLI_PLAN_PLAN_H

#include "compdb/Database.h"
#include "compdb/DevicePass.h"
#include "plan/Configuration.h"
#include "plan/Exclusions.h"
#include "summary/Summary.h"
#include <set>

namespace clang::tidy::logtidy::cli {

/// One parse: a source file with one set of flags.
struct PlannedUnit {
  /// The same for units that differ in nothing but their file and
  /// configuration.
  std::string flagsKey() const;

  /// The real path of the source.
  std::string File;
  std::string Directory;
  std::vector<std::string> Command;
  /// Those that the build makes. Most files need none of them parsed.
  std::vector<DevicePass> DevicePasses;
  /// Why there is no command, if there is none.
  std::string Obstacle;
  const Configuration *Config = nullptr;
  /// A line of which `explain` asks why it is no log.
  Location Question;
};

/// The two folders by which another checkout's paths map onto this one's.
struct Checkout {
  /// The deepest folder that holds every source outside the build folder.
  std::string Sources;
  std::string Build;
};

struct Plan {
  Checkout Folders;
  /// In an order that does not depend on where the checkout is.
  std::vector<PlannedUnit> Units;
  /// Whether the units are all of the database's, and not a selection.
  bool IsWhole = true;
  /// The checks that are on for any unit.
  std::set<std::string> Checks;
  /// How many files are left out because no check is on for them.
  size_t Unchecked = 0;
  /// How many files are left out because they are of another kind.
  size_t Foreign = 0;
  /// How many sources are left out because their commands run no compiler.
  size_t Uncompiled = 0;
  /// The files in which nothing is reported, and how many sources that leaves
  /// out.
  Exclusions Skipped;
  size_t Excluded = 0;
  /// How the run may differ from what the project's files ask for.
  std::set<std::string> Warnings;
  /// The same in any checkout with these files, checks and options.
  std::string Digest;
  /// The same in any checkout with these compiler flags.
  std::string FlagsDigest;
};

Checkout locateCheckout(const Database &Commands);

/// Plans the entries of \p Commands that are, or lie under, one of
/// \p Selection; or all of them if that is empty.
Expected<Plan> makePlan(const Database &Commands,
                        ArrayRef<std::string> Selection,
                        ConfigurationFinder &Configurations);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_PLAN_H
