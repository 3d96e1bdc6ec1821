//===--- Project.h - The steps that subcommands share -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PROJECT_H
#define LOGTIDY_CLI_PROJECT_H

#include "Request.h"
#include "parse/Batch.h"

namespace clang::tidy::logtidy::cli {

/// Plans the files of the compile database that are in \p Selection, or all.
Expected<Plan> planAsAsked(const Request &Asked,
                           ArrayRef<std::string> Selection,
                           ConfigurationFinder &Configurations);

/// Likewise for a database that has been read. Both print the plan's warnings.
Expected<Plan> planAndWarn(const Database &Commands,
                           ArrayRef<std::string> Selection,
                           ConfigurationFinder &Configurations);

/// Parses what the cache lacks.
Batch analyseAsAsked(const Request &Asked, const Plan &Work);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PROJECT_H
