//===--- Database.h - Finds and reads compile_commands.json -----*- C++ -*-===//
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
};

/// The words of \p Command, by the quoting rules of GCC.
std::vector<std::string> splitCommand(StringRef Command);

/// Reads the database that \p Path is or holds. If \p Path is empty, looks in
/// the working directory, its build folders, and then likewise in its parents.
Expected<Database> loadDatabase(StringRef Path);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_DATABASE_H
