//===--- SummaryIO.h - The stored form of summaries -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_SUMMARYIO_H
#define LOGTIDY_SUMMARY_SUMMARYIO_H

#include "summary/Solution.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// The version of the index, and of a summary wherever else it is stored.
constexpr int64_t SummaryVersion = 2;

/// The records that are stored by themselves.
#define LOGTIDY_STORED_RECORDS(RECORD)                                         \
  RECORD(Location)                                                             \
  RECORD(Presumptions)                                                         \
  RECORD(Conduct)                                                              \
  RECORD(FunctionSummary)                                                      \
  RECORD(UnitSummary)                                                          \
  RECORD(StateSolution)                                                        \
  RECORD(StoredNode)                                                           \
  RECORD(StoredFile)

/// `mapPaths` calls \p Change on every path of a record. Identifiers hold none.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define LOGTIDY_DECLARE(T)                                                     \
  llvm::json::Value toJSON(const T &Record);                                   \
  bool fromJSON(const llvm::json::Value &Value, T &Record,                     \
                llvm::json::Path Path);                                        \
  void mapPaths(T &Record, llvm::function_ref<void(std::string &)> Change);
// NOLINTEND(bugprone-macro-parentheses)
LOGTIDY_STORED_RECORDS(LOGTIDY_DECLARE)
#undef LOGTIDY_DECLARE

/// Lists in place of objects, which LLVM reads several times as fast.
/// `fromJSON` takes both.
llvm::json::Value toTerseJSON(const StoredNode &Record);

/// A binary form, many times quicker to read than JSON. It changes with the
/// fields of a summary, so only the program that wrote it may read it.
void pack(const UnitSummary &Summary, llvm::raw_ostream &Out);
bool unpack(llvm::StringRef Bytes, UnitSummary &Summary);

void forEachDependence(const UnitSummary &Summary,
                       llvm::function_ref<void(const Dependence &)> Visit);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_SUMMARYIO_H
