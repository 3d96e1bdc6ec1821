//===--- Observations.h - What a parse saw of the disk ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_OBSERVATIONS_H
#define LOGTIDY_CLI_PARSE_OBSERVATIONS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string>

namespace clang::tidy::logtidy::cli {

/// Every path that a parse looked at, and what it found. That includes the
/// paths where it found nothing: a header that appears there changes the parse.
class Observations {
public:
  /// The real file system, with each look noted here.
  IntrusiveRefCntPtr<llvm::vfs::FileSystem> watchDisk();

  /// The form that ObservationChecker reads.
  std::string serialise() const;

private:
  llvm::StringMap<std::string> Seen;
};

/// Compares observations with the disk, which it asks once about each path.
class ObservationChecker {
public:
  bool stillHold(StringRef Serialised);

private:
  llvm::StringMap<bool> Verdicts;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_OBSERVATIONS_H
