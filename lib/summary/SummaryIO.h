//===--- SummaryIO.h - The stored form of summaries -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_SUMMARYIO_H
#define LOGTIDY_SUMMARY_SUMMARYIO_H

#include "summary/Summary.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// The version of the index, and of a summary wherever else it is stored.
constexpr int64_t SummaryVersion = 2;

llvm::json::Value toJSON(const Location &Where);
bool fromJSON(const llvm::json::Value &Value, Location &Where,
              llvm::json::Path Path);
llvm::json::Value toJSON(const UnseenCall &Call);
bool fromJSON(const llvm::json::Value &Value, UnseenCall &Call,
              llvm::json::Path Path);
llvm::json::Value toJSON(const UnitSummary &Summary);
bool fromJSON(const llvm::json::Value &Value, UnitSummary &Summary,
              llvm::json::Path Path);

/// A binary form, many times quicker to read than JSON. It changes with the
/// fields of a summary, so only the program that wrote it may read it.
void pack(const UnitSummary &Summary, llvm::raw_ostream &Out);
bool unpack(llvm::StringRef Bytes, UnitSummary &Summary);

/// Calls \p Change on every path in \p Summary. Identifiers hold none.
void mapPaths(UnitSummary &Summary,
              llvm::function_ref<void(std::string &)> Change);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_SUMMARYIO_H
