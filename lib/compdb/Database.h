//===--- Database.h - Reads a build's compile commands ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_DATABASE_H
#define LOGTIDY_COMPDB_DATABASE_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// One command of a compile database, as the build would run it.
struct CompileEntry {
  std::string Directory;
  /// As the command spells it, which decides where its includes are found.
  std::string File;
  std::string Output;
  std::vector<std::string> Arguments;
};

struct Database {
  /// The real path of the folder that holds the database.
  std::string Folder;
  std::vector<CompileEntry> Entries;
  /// Why the entries may not be all of the build's, if there is a reason.
  std::string Warning;
};

/// Reads what findBuildFile finds for \p Path. Of a Ninja file, it asks Ninja.
Expected<Database> loadDatabase(StringRef Path);

/// The database that compiles each of \p Files with \p Flags, in the working
/// directory. The first flag may be the compiler.
Expected<Database> makeDatabase(ArrayRef<std::string> Files,
                                ArrayRef<std::string> Flags);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_DATABASE_H
