//===--- CompileCommands.cpp - Lets clangd read nvcc and hipcc ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hook.h"
#include "compdb/CudaToolkit.h"
#include "compdb/FallbackHeaders.h"
#include "compdb/Hipcc.h"
#include "compdb/ParseCommand.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::tidy::logtidy::editor {

namespace vfs = llvm::vfs;
using tooling::CompilationDatabase;
using tooling::CompileCommand;

/// A launcher may come before the compiler.
static bool needsTranslation(ArrayRef<std::string> Command) {
  return llvm::any_of(
      Command.take_until([](StringRef Word) { return Word.starts_with("-"); }),
      [](StringRef Word) { return isNvcc(Word) || isHipcc(Word); });
}

/// If the command cannot be translated, clangd shows what is wrong with it.
static void translate(CompileCommand &Command) {
  static const CommandAdapter Adapter({});
  Expected<ParseCommand> Parse =
      Adapter.adapt({Command.Directory, Command.Filename, Command.Output,
                     Command.CommandLine});
  if (!Parse) {
    llvm::errs() << "logtidy-clangd cannot read the command for '"
                 << Command.Filename << "': " << toString(Parse.takeError())
                 << '\n';
    return;
  }
  if (!Parse->Warning.empty())
    llvm::errs() << "logtidy-clangd: " << Parse->Warning << '\n';
  if (!Parse->Words.empty()) {
    Command.Directory = std::move(Parse->Directory);
    Command.CommandLine = std::move(Parse->Words);
  }
}

static std::vector<CompileCommand> adapt(std::vector<CompileCommand> Commands) {
  // clang-cl, too, understands this spelling.
  const tooling::ArgumentsAdjuster AddFallbacks =
      tooling::getInsertArgumentAdjuster(
          {"-Xclang", "-idirafter", "-Xclang", FallbackFolder.str()},
          tooling::ArgumentInsertPosition::END);
  for (CompileCommand &Command : Commands) {
    if (needsTranslation(Command.CommandLine))
      translate(Command);
    else if (!Command.CommandLine.empty())
      Command.CommandLine = AddFallbacks(Command.CommandLine, Command.Filename);
  }
  return Commands;
}

namespace {

class AdaptedDatabase : public CompilationDatabase {
public:
  explicit AdaptedDatabase(std::unique_ptr<CompilationDatabase> Written)
      : Written(std::move(Written)) {}

  std::vector<CompileCommand>
  getCompileCommands(StringRef File) const override {
    return adapt(Written->getCompileCommands(File));
  }
  std::vector<CompileCommand> getAllCompileCommands() const override {
    return adapt(Written->getAllCompileCommands());
  }
  std::vector<std::string> getAllFiles() const override {
    return Written->getAllFiles();
  }

private:
  std::unique_ptr<CompilationDatabase> Written;
};

} // namespace

std::unique_ptr<CompilationDatabase>
expandAsWritten(std::unique_ptr<CompilationDatabase> Commands,
                IntrusiveRefCntPtr<vfs::FileSystem> Disk)
    LOGTIDY_ORIGINAL(EXPAND_DATABASE);
std::unique_ptr<CompilationDatabase>
expandDatabase(std::unique_ptr<CompilationDatabase> Commands,
               IntrusiveRefCntPtr<vfs::FileSystem> Disk)
    LOGTIDY_REPLACES(EXPAND_DATABASE);

/// This is the first step after clangd has read a database. The commands that
/// it then infers for headers are thus based on the adapted ones.
std::unique_ptr<CompilationDatabase>
expandDatabase(std::unique_ptr<CompilationDatabase> Commands,
               IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  return expandAsWritten(std::make_unique<AdaptedDatabase>(std::move(Commands)),
                         std::move(Disk));
}

std::unique_ptr<vfs::FileSystem> openDisk() LOGTIDY_ORIGINAL(FILE_SYSTEM);
std::unique_ptr<vfs::FileSystem> openFiles() LOGTIDY_REPLACES(FILE_SYSTEM);

/// Adds the headers that the adapted commands name.
std::unique_ptr<vfs::FileSystem> openFiles() {
  return std::make_unique<vfs::ProxyFileSystem>(
      withFallbackHeaders(openDisk()));
}

} // namespace clang::tidy::logtidy::editor
