//===--- ClangCommands.cpp - Any database, as Clang commands --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Writes the commands by which logtidy parses a project, so that a benchmark
// can give Clang and clang-tidy the same work, whatever compiler the build has.

#include "compdb/FallbackHeaders.h"
#include "compdb/ParseCommand.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang::tidy::logtidy;
namespace json = llvm::json;

static const llvm::ExitOnError OrExit("clang_commands: error: ");

/// The headers that logtidy keeps in memory, by path.
static json::Object fallbackHeaders() {
  const auto Files = withFallbackHeaders(llvm::vfs::getRealFileSystem());
  json::Object Headers;
  std::error_code Code;
  for (llvm::vfs::directory_iterator
           It = Files->dir_begin(FallbackFolder, Code),
           End;
       !Code && It != End; It.increment(Code))
    if (const auto Text = Files->getBufferForFile(It->path()))
      Headers[It->path().str()] = (*Text)->getBuffer().str();
  return Headers;
}

int main(int argc, char **argv) {
  if (argc != 2)
    OrExit(llvm::createStringError("name one compile database"));
  llvm::InitializeAllTargetInfos();
  const Database Commands = OrExit(loadDatabase(argv[1]));
  const CommandAdapter Adapter(Commands);
  json::Array Entries;
  for (const CompileEntry &Entry : Commands.Entries)
    if (const ParseCommand Command = OrExit(Adapter.adapt(Entry));
        !Command.Words.empty())
      Entries.push_back(json::Object{{"directory", Command.Directory},
                                     {"file", Command.Words.back()},
                                     {"arguments", Command.Words}});
  llvm::outs() << json::Value(json::Object{{"entries", std::move(Entries)},
                                           {"folder", FallbackFolder},
                                           {"headers", fallbackHeaders()},
                                           {"tools", LOGTIDY_LLVM_TOOLS}})
               << '\n';
  return 0;
}
