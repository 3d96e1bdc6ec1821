//===--- Discovery.cpp - Finds a project's compile commands ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Discovery.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

using Files = std::vector<std::string>;

static constexpr StringRef DatabaseName = "compile_commands.json";
static constexpr StringRef NinjaName = "build.ninja";
static constexpr StringRef HowToMakeOne =
    "CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson always "
    "does, and 'bear -- make' records any other build. A PyTorch extension "
    "needs only 'python setup.py build_ext', with Ninja installed. Or do "
    "without: 'logtidy check FILE... -- FLAGS...'";

static Files children(StringRef Folder,
                      llvm::function_ref<bool(StringRef Name)> IsWanted) {
  Files Found;
  std::error_code Code;
  for (fs::directory_iterator It(Folder, Code), End; !Code && It != End;
       It.increment(Code))
    if (IsWanted(path::filename(It->path())))
      Found.push_back(It->path());
  llvm::sort(Found);
  return Found;
}

/// The file \p Name of the build folder \p Folder. setuptools has one in a
/// child such as `temp.linux-x86_64-cpython-312` for each Python.
static Files inBuildFolder(StringRef Name, StringRef Folder) {
  if (std::string Own = absolutePath(Name, Folder); fs::exists(Own))
    return {std::move(Own)};
  Files Found;
  for (const std::string &Child : children(
           Folder, [](StringRef Child) { return Child.starts_with("temp."); }))
    if (std::string File = absolutePath(Name, Child); fs::exists(File))
      Found.push_back(std::move(File));
  return Found;
}

static Files inProject(StringRef Name, StringRef Folder) {
  for (const StringRef Child : {".", "build"})
    if (Files Found = inBuildFolder(Name, absolutePath(Child, Folder));
        !Found.empty())
      return Found;
  Files Found;
  for (const std::string &Child : children(Folder, [](StringRef Child) {
         return Child.contains_insensitive("build") || Child == "out";
       }))
    llvm::append_range(Found, inBuildFolder(Name, Child));
  return Found;
}

static Files hereOrAbove(StringRef Name) {
  const std::string Start = realPath(".");
  for (StringRef Folder = Start; !Folder.empty();
       Folder = path::parent_path(Folder)) {
    // What lies above a repository belongs to another project.
    if (Files Found = inProject(Name, Folder);
        !Found.empty() || fs::exists(Folder + "/.git"))
      return Found;
  }
  return {};
}

Expected<std::string> findBuildFile(StringRef Path) {
  if (fs::exists(Path) && !fs::is_directory(Path))
    return Path.str();
  for (const StringRef Name : {DatabaseName, NinjaName}) {
    const Files Found =
        Path.empty() ? hereOrAbove(Name) : inBuildFolder(Name, Path);
    if (Found.size() == 1)
      return Found.front();
    if (!Found.empty())
      return llvm::createStringError(
          "there are several compile databases; choose one with -p: " +
          llvm::join(Found, ", "));
  }
  if (Path.empty())
    return llvm::createStringError("found no " + DatabaseName +
                                   "; name its folder with -p. " +
                                   HowToMakeOne);
  const std::string Missing =
      Path.ends_with(".json") || Path.ends_with(".ninja")
          ? Path.str()
          : (Path.rtrim('/') + "/" + DatabaseName).str();
  return llvm::createStringError("the compile database '" + Missing +
                                 "' does not exist. " + HowToMakeOne);
}

} // namespace clang::tidy::logtidy
