//===--- SiteList.h - The output of logtidy sites ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_SITELIST_H
#define LOGTIDY_CLI_REPORT_SITELIST_H

#include "logs/Profile.h"
#include "results/Inventory.h"

namespace clang::tidy::logtidy::cli {

/// `src/gemm.cc:88`, relative to \p Folder if it lies below that.
std::string describePlace(const Location &Where, StringRef Folder);

/// `spdlog, WARNING: "text"`, with line ends and quotes escaped.
std::string describeStatement(const StatementSummary &Log);

/// Paths below \p Folder are shown relative to it.
void printSitesAsText(const Inventory &All, ArrayRef<ListedStatement> Logs,
                      StringRef Folder, raw_ostream &OS);
void printSitesAsJSON(const Inventory &All, ArrayRef<ListedStatement> Logs,
                      const std::optional<Profile> &Run, StringRef Folder,
                      raw_ostream &OS);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_SITELIST_H
