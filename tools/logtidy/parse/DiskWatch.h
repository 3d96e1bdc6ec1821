//===--- DiskWatch.h - What a parse saw of the disk -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_DISKWATCH_H
#define LOGTIDY_CLI_PARSE_DISKWATCH_H

#include "results/Dependency.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::tidy::logtidy::cli {

/// Collects the dependencies of one parse.
class DiskWatch {
public:
  /// The real file system, with each look noted here.
  IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem();

  /// All that was noted, as Dependency encodes it.
  std::string encode();

private:
  llvm::StringMap<Dependency> Seen;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_DISKWATCH_H
