//===--- Migration.h - Summaries that earlier releases stored ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_MIGRATION_H
#define LOGTIDY_SUMMARY_MIGRATION_H

#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// Rewrites \p Summary, a unit's summary as \p Version stored it, in the
/// present form. What is malformed is left for the reader to report.
void migrateSummary(llvm::json::Value &Summary, int64_t Version);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_MIGRATION_H
