//===--- UnitResult.h - What one parse yields -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_UNITRESULT_H
#define LOGTIDY_CLI_RESULTS_UNITRESULT_H

#include "policy/Judgements.h"
#include "policy/Verdict.h"
#include "results/Findings.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace clang::tidy::logtidy::cli {

/// A diagnostic that a check would give, if the whole program bears it out.
struct Candidate {
  Finding Draft;
  /// What the solver must confirm. Without one, the draft is final.
  std::optional<Claim> Condition;
  Presumptions Presumed;
};

/// The part of the analysis that depends on one unit alone. It travels from
/// the child to its parent, to the cache, and in shards.
struct UnitResult {
  UnitSummary Summary;
  std::vector<Candidate> Candidates;
  /// The possible repeats that the user has turned off, each with the rule's
  /// id.
  std::vector<Remark> Suppressed;
  /// What the other checks made of the logs that they had cause to judge.
  std::vector<Judgement> Judgements;
  /// The entry points and loggers of the configuration, and whether each
  /// matches.
  std::map<std::string, bool> Configured;
  /// The Facility bits that it offers to a fix.
  int Facilities = 0;
  /// Why the line that the plan asks about is no log.
  std::string Answer;
  /// The digest of each file that was read, system headers aside.
  std::map<std::string, std::string> Sources;
  /// Why the unit was not analysed, as in "it does not compile"; or empty.
  std::string Failure;
  /// Why a part of it was not, though the rest was; or empty.
  std::string Shortfall;
  std::vector<Remark> Errors;
};

/// The sources of all \p Results. A file that changed during the run has no one
/// digest, and gets an empty one.
llvm::StringMap<std::string> sourcesOf(ArrayRef<UnitResult> Results);

/// Writes \p Result as JSON Lines: `{"unit":...}`, and then a line for each
/// function, conduct, candidate and judgement. As LLVM's values, JSON takes a
/// hundred times its size, so no line may grow with the unit.
void writeLines(const UnitResult &Result, raw_ostream &OS);
/// Adds one such line to \p Results.
bool readLine(const llvm::json::Value &Line, std::vector<UnitResult> &Results,
              llvm::json::Path Path);
/// Reads what follows `"unit":`, which in version 1 held all the rest.
bool fromJSON(const llvm::json::Value &Value, UnitResult &Result,
              llvm::json::Path Path);

/// A form that is quick to read, for this very program: it has no version.
std::string encode(const UnitResult &Result);
std::optional<UnitResult> decode(StringRef Bytes);

/// Calls \p Change on every path in \p Result.
void mapPaths(UnitResult &Result,
              llvm::function_ref<void(std::string &)> Change);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_UNITRESULT_H
