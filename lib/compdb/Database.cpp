//===--- Database.cpp - Reads a build's compile commands ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Database.h"
#include "compdb/Discovery.h"
#include "compdb/Shell.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;
namespace path = llvm::sys::path;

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
  // Ninja gives an empty command to a phony target, which is named by "output".
  if (!Entry.Arguments.empty() || !isSourceName(Entry.File) ||
      !Entry.Output.empty())
    return true;
  Path.report(R"(expected a "command" or "arguments")");
  return false;
}

static Expected<std::vector<CompileEntry>> readEntries(StringRef File) {
  const Input In("compile database", File, /*MaxMiB=*/512);
  Expected<json::Value> Value = In.readJSON(/*AnyBytes=*/true);
  if (!Value)
    return Value.takeError();
  std::vector<CompileEntry> Entries;
  if (llvm::Error Error = In.convert(*Value, Entries))
    return Error;
  llvm::erase_if(Entries,
                 [](const CompileEntry &E) { return E.Arguments.empty(); });
  return Entries;
}

/// Ninja's tool only reads \p File: it builds nothing, and runs no command.
static Expected<std::vector<CompileEntry>> askNinja(StringRef File) {
  const std::string Folder = path::parent_path(absolutePath(File)).str();
  const auto Fail = [&](const Twine &Why) {
    return llvm::createStringError(
        "cannot get the commands of '" + File + "': " + Why + ". 'ninja -C " +
        Folder + " -t compdb > compile_commands.json' writes them");
  };
  const llvm::ErrorOr<std::string> Ninja =
      llvm::sys::findProgramByName("ninja");
  if (!Ninja)
    return Fail("ninja is not on the PATH");
  SmallString<128> Listing;
  if (const std::error_code Code =
          fs::createTemporaryFile("logtidy-compdb", "json", Listing))
    return Fail(Code.message());
  const llvm::FileRemover Remover(Listing);
  if (llvm::sys::ExecuteAndWait(*Ninja,
                                {"ninja", "-C", Folder, "-f",
                                 path::filename(File), "-t", "compdb", "-x"},
                                /*Env=*/std::nullopt,
                                {StringRef(), Listing.str(), std::nullopt}) !=
      0)
    return Fail("ninja failed");
  return readEntries(Listing);
}

/// setuptools writes the Ninja file anew for each extension of a package. The
/// objects of the earlier ones are then all that is left of them.
static std::string findForgottenObject(const Database &Commands) {
  llvm::StringSet<> Built;
  for (const CompileEntry &Entry : Commands.Entries)
    Built.insert(realPath(Entry.Output, Entry.Directory));
  std::string First;
  std::error_code Code;
  for (fs::recursive_directory_iterator
           It(Commands.Folder, Code, /*follow_symlinks=*/false),
       End;
       !Code && It != End; It.increment(Code))
    if (path::extension(It->path()) == ".o" && !Built.contains(It->path()) &&
        (First.empty() || It->path() < First))
      First = It->path();
  return First;
}

/// The source that \p Entry compiles, if that is not the file which it lists.
static StringRef findOtherSource(const CompileEntry &Entry) {
  if (!namesFile(Entry.Arguments, Entry.File) &&
      llvm::is_contained(Entry.Arguments, "-c"))
    for (const StringRef Word : llvm::reverse(Entry.Arguments))
      if (!Word.starts_with("-") && isSourceName(Word))
        return Word;
  return {};
}

/// Bazel's usual extractor lists each included file with the command of a
/// source that includes it. Such an entry stands for that source.
static std::vector<CompileEntry> bySource(std::vector<CompileEntry> Entries) {
  llvm::StringSet<> Listed;
  for (const CompileEntry &Entry : Entries)
    if (findOtherSource(Entry).empty())
      Listed.insert(absolutePath(Entry.File, Entry.Directory));

  std::vector<CompileEntry> Result;
  for (CompileEntry &Entry : Entries) {
    if (const StringRef Source = findOtherSource(Entry); !Source.empty()) {
      if (!Listed.insert(absolutePath(Source, Entry.Directory)).second)
        continue;
      Entry.File = Source;
    }
    Result.push_back(std::move(Entry));
  }
  return Result;
}

Expected<Database> makeDatabase(ArrayRef<std::string> Files,
                                ArrayRef<std::string> Flags) {
  if (Files.empty())
    return llvm::createStringError("name the files in front of '--'");
  std::vector<std::string> Command = Flags;
  if (Flags.empty() || StringRef(Flags.front()).find_first_of("-@") == 0)
    Command.insert(Command.begin(), "clang");
  Database Result;
  Result.Folder = realPath(".");
  for (const std::string &File : Files) {
    if (!fs::is_regular_file(File))
      return llvm::createStringError("'" + File + "' is not a file");
    if (!isSourceName(File) && !llvm::any_of(Flags, [](StringRef Word) {
          return Word.starts_with("-x");
        }))
      return llvm::createStringError(
          "'" + File +
          "' is no C, C++ or CUDA source. To check a header, name a source "
          "that includes it");
    Result.Entries.push_back({Result.Folder, File, /*Output=*/"", Command});
    if (!namesFile(Command, File))
      llvm::append_values(Result.Entries.back().Arguments, "-c", File);
  }
  return Result;
}

Expected<Database> loadDatabase(StringRef Path) {
  Expected<std::string> File = findBuildFile(Path);
  if (!File)
    return File.takeError();
  const bool IsNinja = path::extension(*File) == ".ninja";
  Database Result;
  if (llvm::Error Error = (IsNinja ? askNinja(*File) : readEntries(*File))
                              .moveInto(Result.Entries))
    return Error;
  if (Result.Entries.empty())
    return llvm::createStringError("the compile database '" + *File +
                                   "' lists no file");

  Result.Folder = path::parent_path(realPath(*File));
  for (CompileEntry &Entry : Result.Entries)
    Entry.Directory = absolutePath(Entry.Directory, Result.Folder);
  Result.Entries = bySource(std::move(Result.Entries));
  if (IsNinja && path::filename(Result.Folder).starts_with("temp."))
    if (const std::string Object = findForgottenObject(Result); !Object.empty())
      Result.Warning =
          "'" + *File + "' does not build '" +
          relativePath(Object, Result.Folder) +
          "': it holds only the extension that was built last. To check them "
          "all, record a clean build with 'bear -- python setup.py build_ext'";
  return Result;
}

} // namespace clang::tidy::logtidy
