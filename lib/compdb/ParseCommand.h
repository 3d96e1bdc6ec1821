//===--- ParseCommand.h - From a build's command to a parse -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_PARSECOMMAND_H
#define LOGTIDY_COMPDB_PARSECOMMAND_H

#include "compdb/Database.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// Rewrites the commands of GCC, Clang and nvcc so that Clang parses the same
/// code, reads no build product and writes nothing.
class CommandAdapter {
public:
  explicit CommandAdapter(const Database &Commands);

  /// The command that parses \p Entry's file, or an empty one if the entry
  /// compiles no C, C++ or CUDA source.
  Expected<std::vector<std::string>> adapt(const CompileEntry &Entry) const;

private:
  std::string findPrecompiledSource(StringRef Precompiled,
                                    StringRef Directory) const;
  std::string findForcedInclude(StringRef Name, StringRef Directory,
                                ArrayRef<std::string> IncludeFolders) const;

  /// The header behind each precompiled header that the database builds.
  llvm::StringMap<std::string> PrecompiledSources;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_PARSECOMMAND_H
