//===--- EditSet.h - The fixes that can be made together --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_EDITSET_H
#define LOGTIDY_CLI_REPORT_EDITSET_H

#include "results/Findings.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace clang::tidy::logtidy::cli {

/// The edits of as many fixes as do not overlap. Each fix brings the includes
/// that it needs; a file gets each one once.
class EditSet {
public:
  struct File {
    /// In order of offset.
    std::vector<Edit> Edits;
    /// For each edit, the position of the finding that it comes from.
    std::vector<size_t> Owners;
    llvm::StringSet<> Includes;
  };

  /// Takes the safe fixes of \p Findings, and with \p OptIn those on notes too.
  EditSet(ArrayRef<Finding> Findings, bool OptIn);

  const std::map<std::string, File> &files() const { return Files; }
  /// The fixes that were taken, as their findings have them.
  ArrayRef<ArrayRef<Edit>> fixes() const { return Fixes; }
  /// How many overlap an earlier one.
  size_t deferred() const { return Deferred; }

private:
  bool conflictsWith(const Edit &New) const;
  void add(Edit New, size_t Owner);

  std::map<std::string, File> Files;
  std::vector<ArrayRef<Edit>> Fixes;
  size_t Deferred = 0;
};

/// Whether \p E does nothing but add #include lines.
bool addsIncludes(const Edit &E);

/// \p E with the line ends of \p Code, and behind its byte-order mark.
Edit fitTo(StringRef Code, const Edit &E);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_EDITSET_H
