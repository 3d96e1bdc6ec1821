//===--- ParseCommand.h - From a build's command to a parse -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_PARSECOMMAND_H
#define LOGTIDY_COMPDB_PARSECOMMAND_H

#include "compdb/Database.h"
#include "compdb/DevicePass.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// How Clang is to parse the file of one entry.
struct ParseCommand {
  /// Adds flags of the user's own, before and after those of the build.
  void addFlags(ArrayRef<std::string> Before, ArrayRef<std::string> After);

  std::string Directory;
  /// The file comes last. There are none if the entry compiles no C, C++, CUDA
  /// or HIP source.
  std::vector<std::string> Words = {};
  /// The passes that the build makes besides that for the host.
  std::vector<DevicePass> DevicePasses = {};
  /// How the parse may differ from the build's, if that is known.
  std::string Warning = {};
};

/// Rewrites the commands of GCC, Clang, MSVC, nvcc and hipcc so that Clang
/// parses the same code, reads no build product and writes nothing.
class CommandAdapter {
public:
  explicit CommandAdapter(const Database &Commands);

  /// If \p CudaPath is not empty, the toolkit there stands for nvcc's own.
  Expected<ParseCommand> adapt(const CompileEntry &Entry,
                               StringRef CudaPath = {}) const;

private:
  llvm::Error adaptGnu(std::vector<std::string> Command, StringRef File,
                       ParseCommand &Result) const;
  std::string findPrecompiledSource(StringRef Precompiled,
                                    StringRef Directory) const;
  std::string findForcedInclude(StringRef Name, StringRef Directory,
                                ArrayRef<std::string> IncludeFolders) const;

  /// The header behind each precompiled header that the database builds.
  llvm::StringMap<std::string> PrecompiledSources;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_PARSECOMMAND_H
