//===--- Dependency.h - What a result rests on ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_DEPENDENCY_H
#define LOGTIDY_CLI_RESULTS_DEPENDENCY_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/JSON.h"
#include <set>

namespace clang::tidy::logtidy::cli {

/// One path that a parse looked at, and what it found. That may be nothing: a
/// header that appears there changes the parse.
struct Dependency {
  /// What was found where no contents were read.
  static constexpr llvm::StringLiteral Absent = "absent";
  static constexpr llvm::StringLiteral File = "file";
  static constexpr llvm::StringLiteral Folder = "folder";

  /// The folder \p Path, with the names in it.
  static Dependency onListing(StringRef Path);
  /// The file \p Path, whose contents have the given \p Digest.
  static Dependency onContents(StringRef Path, std::string Digest);

  bool isOnContents() const;
  /// The path with its links resolved, if it is on contents.
  const std::string &realPath() const { return Target.empty() ? Path : Target; }
  /// Whether another look would find the same.
  bool holds() const;

  /// A form for this very program. It ends in a NUL, and has no other.
  std::string encode() const;
  static Dependency decode(StringRef Record);

  bool operator<(const Dependency &Other) const {
    return std::tie(Path, Found, Target) <
           std::tie(Other.Path, Other.Found, Other.Target);
  }

  /// Absolute, and otherwise as the parse spelled it.
  std::string Path;
  /// One of the three words, or the digest of the contents or of the listing.
  std::string Found;
  /// Where links lead, if that is another path. Findings and fixes name it.
  std::string Target = {};
};

using Dependencies = std::set<Dependency>;

/// The records in \p Encoded, each without its NUL.
inline SmallVector<StringRef, 0> recordsOf(StringRef Encoded) {
  SmallVector<StringRef, 0> Records;
  Encoded.split(Records, '\0', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Records;
}

llvm::json::Value toJSON(Dependency D);
bool fromJSON(const llvm::json::Value &Value, Dependency &D,
              llvm::json::Path Path);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_DEPENDENCY_H
