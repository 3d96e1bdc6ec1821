//===--- Project.cpp - The steps that subcommands share -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "support/Paths.h"
#include "support/Printable.h"

namespace clang::tidy::logtidy::cli {

Expected<Plan> planAsAsked(const Request &Asked,
                           ArrayRef<std::string> Selection,
                           ConfigurationFinder &Configurations) {
  Expected<Database> Commands = loadDatabase(Asked.BuildPath);
  if (!Commands)
    return Commands.takeError();
  return planAndWarn(*Commands, Selection, Configurations);
}

Expected<Plan> planAndWarn(const Database &Commands,
                           ArrayRef<std::string> Selection,
                           ConfigurationFinder &Configurations) {
  Expected<Plan> Work = makePlan(Commands, Selection, Configurations);
  if (Work)
    for (const std::string &Warning : Work->Warnings)
      llvm::errs() << "logtidy: warning: " << printable(Warning) << '\n';
  return Work;
}

Batch analyseAsAsked(const Request &Asked, const Plan &Work) {
  if (!Asked.UseCache)
    return analyse(Work.Units, Asked.Parsing, nullptr);
  Cache Stored(Asked.CacheFolder.empty()
                   ? absolutePath(".cache/logtidy", Work.Folders.Build)
                   : Asked.CacheFolder);
  return analyse(Work.Units, Asked.Parsing, &Stored);
}

} // namespace clang::tidy::logtidy::cli
