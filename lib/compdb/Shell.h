//===--- Shell.h - Finds the compiler in a command line ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_SHELL_H
#define LOGTIDY_COMPDB_SHELL_H

#include "compdb/Database.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace clang::tidy::logtidy {

/// The words of \p Command, by the quoting rules of GCC.
std::vector<std::string> splitCommand(StringRef Command);

/// The part of a command line that runs the compiler.
struct CompilerCall {
  std::string Directory;
  /// The compiler, and its arguments.
  std::vector<std::string> Words;
  /// The variables that the command line sets for it.
  llvm::StringMap<std::string> Environment;
};

/// Looks past launchers and the other steps of a command line, as in
/// `cd src && ccache cc -c a.c && touch a.stamp`. A build also has commands
/// that copy or format a source, and those give nothing.
std::optional<CompilerCall> findCompilerCall(const CompileEntry &Entry);

/// Whether the extension of \p File is that of a source which logtidy can
/// parse.
bool isSourceName(StringRef File);

/// Whether one of \p Words is a path to a file that is called as \p File is.
bool namesFile(ArrayRef<std::string> Words, StringRef File);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_SHELL_H
