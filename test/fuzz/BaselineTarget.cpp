//===--- BaselineTarget.cpp - Fuzzes the reading of a baseline ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a baseline file.

#include "Harness.h"
#include "filter/Baseline.h"

namespace clang::tidy::logtidy {

void fuzz(StringRef Input) {
  using namespace cli;
  const std::string &Path = asFile(Input);
  const std::optional<Baseline> Entries =
      llvm::expectedToOptional(readBaseline(Path));
  if (!Entries)
    return;

  std::vector<cli::Finding> Findings;
  for (const BaselineEntry &Entry : *Entries) {
    cli::Finding &Known = Findings.emplace_back();
    Known.Check = Entry.Check;
    Known.Where.File = Entry.File;
    Known.Function = Entry.Function;
    Known.Statement = Entry.Statement;
  }
  require(!llvm::errorToBool(writeBaseline(Path, makeBaseline(Findings))),
          "a baseline can be written");
  const std::optional<Baseline> Again =
      llvm::expectedToOptional(readBaseline(Path));
  require(Again.has_value(), "a baseline that was written can be read");
  const BaselineMatch Match = matchBaseline(Findings, *Again);
  require(Match.Stale.empty() && !llvm::is_contained(Match.IsKnown, false),
          "a baseline stands for exactly the findings that it was made from");
}

} // namespace clang::tidy::logtidy
