//===--- Migration.h - Reads what version 1 stored --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_MIGRATION_H
#define LOGTIDY_SUMMARY_MIGRATION_H

#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// The first line of \p Text, if that is the header of an index or a shard that
/// is later than version 1.
std::optional<llvm::json::Value> headerOf(llvm::StringRef Text);

/// An index or a shard of version 1. It is one JSON object, which as LLVM's
/// values would take a hundred times its size, so its units are read one by
/// one.
class Version1Document {
public:
  /// \p Text must outlive the result.
  static llvm::Expected<Version1Document> parse(llvm::StringRef Text);

  /// The object, but for what its units hold.
  const llvm::json::Value &outline() const { return Outline; }
  /// Stops at the first unit for which \p Read returns false.
  llvm::Error forEachUnit(
      llvm::function_ref<bool(llvm::json::Value &, llvm::json::Path)> Read)
      const;

private:
  llvm::json::Value Outline = nullptr;
  /// The outline has `[N]` in place of the Nth of these.
  std::vector<llvm::StringRef> Parts;
};

/// Rewrites \p Summary, a unit's summary as version 1 stored it, in the present
/// form. What is malformed is left for the reader to report.
void migrateSummary(llvm::json::Value &Summary);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_MIGRATION_H
