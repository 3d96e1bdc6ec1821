//===--- MovePlanner.h - Groups misplaced logs into runs --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVEPLANNER_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVEPLANNER_H

#include "out-of-scope/fixes/MoveFix.h"
#include "paths/PathSearch.h"
#include "tidy/Diagnosis.h"

namespace clang::tidy::logtidy {

/// A finding whose log may belong in the branch that defines its values.
struct MisplacedLog {
  Diagnosis Report;
  /// The log alone. It has no `Variables` if moving it would not help.
  LogRun Run;
  /// For each of those, the statements that give it a value.
  SmallVector<SmallVector<const Stmt *, 2>, 1> Definitions;

  void add(const VarDecl *Var, SmallVector<const Stmt *, 2> SetBy) {
    Run.Variables.push_back(Var);
    Definitions.push_back(std::move(SetBy));
  }
};

using MisplacedLogs = llvm::MapVector<const Body *, std::vector<MisplacedLog>>;

/// One finding for each place, with its fix. The first log of a run carries the
/// edits for all of it. A template's log is found once in each instantiation,
/// and keeps its fix only if all of them have the same one.
llvm::MapVector<SourceLocation, Diagnosis> withFixes(PrintAnalysis &Printer,
                                                     MisplacedLogs &Logs,
                                                     PathSearch &Search,
                                                     const ParseRecord &Parse);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_FIXES_MOVEPLANNER_H
