//===--- LogProfile.h - What the logs of a run hold -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_LOGPROFILE_H
#define LOGTIDY_CLI_REPORT_LOGPROFILE_H

#include "report/Report.h"
#include "results/Inventory.h"

namespace clang::tidy::logtidy::cli {

/// Whether the copies of a message come from several processes, and no more
/// than one from each.
bool isOncePerProcess(const Observation &Seen);

constexpr llvm::StringLiteral FirstRankAdvice =
    "one line from each process is no repeat; logtidy::is_first_rank() keeps "
    "it to one";

/// Ranks those of \p Wanted that \p Run has lines of, and then gives the most
/// frequent lines that matched nothing. Texts are cut to fit \p Columns, unless
/// that is 0.
void printProfile(const Profile &Run, const Inventory &All,
                  ArrayRef<ListedStatement> Wanted,
                  const ReportContext &Context, unsigned Columns,
                  raw_ostream &OS);

/// Tells how much of the logs matched, and what limits their evidence. Paths
/// below \p Folder are shown relative to it.
void printLogSummary(const Profile &Run, StringRef Folder, raw_ostream &OS);

// The same as JSON.
llvm::json::Array describeLogs(const Profile &Run, StringRef Folder);
llvm::json::Array describeSources(const Profile &Run, StringRef Folder);
llvm::json::Array describeUnmatched(const Profile &Run);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_LOGPROFILE_H
