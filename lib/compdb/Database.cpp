//===--- Database.cpp - Finds and reads compile_commands.json -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Database.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;
namespace path = llvm::sys::path;

static constexpr StringRef DatabaseName = "compile_commands.json";
static constexpr StringRef HowToMakeOne =
    "CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson always "
    "does, and 'bear -- make' records any other build";

std::vector<std::string> splitCommand(StringRef Command) {
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver(Allocator);
  SmallVector<const char *, 64> Words;
  llvm::cl::TokenizeGNUCommandLine(Command, Saver, Words);
  return {Words.begin(), Words.end()};
}

// Clang's own reader takes the file for YAML: it accepts some truncated files,
// has no limits, and garbles the surrogate pairs that Meson writes.
static bool fromJSON(const json::Value &Value, CompileEntry &Entry,
                     json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  std::string Command;
  if (!Mapper || !Mapper.map("directory", Entry.Directory) ||
      !Mapper.map("file", Entry.File) ||
      !Mapper.mapOptional("output", Entry.Output) ||
      !Mapper.mapOptional("arguments", Entry.Arguments) ||
      !Mapper.mapOptional("command", Command))
    return false;

  for (std::string *Text :
       {&Entry.Directory, &Entry.File, &Entry.Output, &Command})
    unescapePath(*Text);
  llvm::for_each(Entry.Arguments, unescapePath);
  if (Entry.Arguments.empty())
    Entry.Arguments = splitCommand(Command);
  if (Entry.Arguments.empty())
    Path.report(R"(expected a "command" or "arguments")");
  return !Entry.Arguments.empty();
}

/// The databases in those children of \p Folder that are named for a build.
static std::vector<std::string> databasesInBuildFolders(StringRef Folder) {
  std::vector<std::string> Found;
  std::error_code Code;
  for (fs::directory_iterator It(Folder, Code), End; !Code && It != End;
       It.increment(Code)) {
    const StringRef Name = path::filename(It->path());
    std::string Candidate = absolutePath(DatabaseName, It->path());
    if ((Name.contains_insensitive("build") || Name == "out") &&
        fs::exists(Candidate))
      Found.push_back(std::move(Candidate));
  }
  llvm::sort(Found);
  return Found;
}

static Expected<std::string> findDatabase() {
  const std::string Start = realPath(".");
  for (StringRef Folder = Start; !Folder.empty();
       Folder = path::parent_path(Folder)) {
    for (StringRef Child : {".", "build"}) {
      std::string Candidate =
          absolutePath(DatabaseName, absolutePath(Child, Folder));
      if (fs::exists(Candidate))
        return Candidate;
    }
    const std::vector<std::string> Found = databasesInBuildFolders(Folder);
    if (Found.size() == 1)
      return Found.front();
    if (!Found.empty())
      return llvm::createStringError(
          "there are several compile databases; choose one with -p: " +
          llvm::join(Found, ", "));
    // What lies above a repository belongs to another project.
    if (fs::exists(Folder + "/.git"))
      break;
  }
  return llvm::createStringError("found no " + DatabaseName +
                                 "; name its folder with -p. " + HowToMakeOne);
}

Expected<Database> loadDatabase(StringRef Path) {
  std::string File = Path.str();
  if (Path.empty()) {
    if (llvm::Error Error = findDatabase().moveInto(File))
      return Error;
  } else if (!fs::exists(Path) ? !Path.ends_with(".json")
                               : fs::is_directory(Path)) {
    File = (Path.rtrim('/') + "/" + DatabaseName).str();
  }

  const Input In("compile database", File, /*MaxMiB=*/512);
  if (!fs::exists(File))
    return In.error("does not exist. " + HowToMakeOne);
  Expected<json::Value> Value = In.readJSON(/*AnyBytes=*/true);
  if (!Value)
    return Value.takeError();
  Database Result;
  if (llvm::Error Error = In.convert(*Value, Result.Entries))
    return Error;
  if (Result.Entries.empty())
    return In.error("lists no file");

  Result.Folder = path::parent_path(realPath(File));
  for (CompileEntry &Entry : Result.Entries)
    Entry.Directory = absolutePath(Entry.Directory, Result.Folder);
  return Result;
}

} // namespace clang::tidy::logtidy
