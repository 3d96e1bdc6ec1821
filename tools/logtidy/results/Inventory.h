//===--- Inventory.h - Every log statement, and its fate --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_INVENTORY_H
#define LOGTIDY_CLI_RESULTS_INVENTORY_H

#include "policy/RepeatPolicy.h"
#include "policy/Suppression.h"
#include "results/UnitResult.h"
#include <set>

namespace clang::tidy::logtidy::cli {

/// A log statement. Its instantiations, and the units that share it, count
/// once.
struct ListedStatement {
  const StatementSummary *Statement;
  /// The message that it is part of.
  const SiteSummary *Site;
};

/// In order of file, line and column.
std::vector<ListedStatement>
listStatements(ArrayRef<const UnitSummary *> Units);

/// The message of \p Statement, with each hole as it is written, or as `{}`.
std::string textOf(const StatementSummary &Statement);

/// What the checks made of one statement.
struct Fate {
  Confidence Outcome = Confidence::Silent;
  StringRef Rule;
  /// Of any check, the best first.
  SmallVector<const Finding *, 1> Findings;
  std::optional<RepeatAssessment> Repeat;
  /// Why a repeat that holds is not among the findings.
  const Suppression *Suppressed = nullptr;
};

/// A project's results, solved and judged.
class Inventory {
public:
  /// \p Results must outlive it. \p Checks are those that are on.
  Inventory(ArrayRef<UnitResult> Results, const std::set<std::string> &Checks);

  const Program &program() const { return Whole; }
  ArrayRef<ListedStatement> statements() const { return Statements; }
  /// In the order of `conclude`.
  ArrayRef<Finding> findings() const { return Findings; }
  Fate fateOf(const ListedStatement &Log) const;
  /// The best that \p Check, which is not one for repeats, makes of \p Log.
  Judgement judgementOf(const ListedStatement &Log, StringRef Check) const;

private:
  using Place = std::tuple<unsigned, unsigned, StringRef>;

  std::vector<const UnitResult *> Results;
  Program Whole;
  std::vector<ListedStatement> Statements;
  std::vector<Finding> Findings;
  std::vector<std::string> RepeatChecks;
  std::multimap<Place, const Finding *> FindingsAt;
  std::map<Place, const Suppression *> Suppressions;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_INVENTORY_H
