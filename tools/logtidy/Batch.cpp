//===--- Batch.cpp - Gets a result for each unit --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "Progress.h"

namespace clang::tidy::logtidy::cli {

static bool read(StringRef Text, UnitResult &Result) {
  return !llvm::errorToBool(
      llvm::json::parse<UnitResult>(Text).moveInto(Result));
}

Batch analyse(ArrayRef<Unit> Units, ChildLimits Limits, Cache *Stored,
              const Substitutes &Contents) {
  Batch Done;
  Done.Results.resize(Units.size());
  std::vector<size_t> Pending;
  for (const auto &[Index, U] : llvm::enumerate(Units)) {
    if (!U.Obstacle.empty()) {
      Done.Results[Index].Failure = U.Obstacle;
      continue;
    }
    const std::optional<std::string> Text =
        Stored ? Stored->load(U) : std::nullopt;
    if (Text && read(*Text, Done.Results[Index]))
      ++Done.FromCache;
    else
      Pending.push_back(Index);
  }

  // A child writes its result on one line, and then what it observed.
  auto Parse = [&](size_t Task) {
    Observations Observed;
    llvm::outs() << toJSON(parseUnit(Units[Pending[Task]], Contents, Observed))
                 << '\n';
    llvm::outs() << Observed.serialise();
    return 0;
  };
  ProgressBar Progress(Pending.size());
  auto Receive = [&](size_t Task, Expected<std::string> Output) {
    const Unit &U = Units[Pending[Task]];
    UnitResult &Result = Done.Results[Pending[Task]];
    Progress.advance(U.File);
    if (!Output) {
      Result.Failure = "its analysis " + llvm::toString(Output.takeError());
      return;
    }
    const auto [Text, Observed] = StringRef(*Output).split('\n');
    if (!read(Text, Result))
      Result.Failure = "a flag in its command makes Clang print, not parse";
    else if (Stored)
      Stored->store(U, Text, Observed);
  };
  runInChildren(Pending.size(), Limits, Parse, Receive);
  return Done;
}

} // namespace clang::tidy::logtidy::cli
