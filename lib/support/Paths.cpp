//===--- Paths.cpp - Spellings of a file's path ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Paths.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// LLVM takes "//opt" for the name of a host, where Linux takes it for "/opt".
static StringRef withSingleRoot(StringRef Path) {
  while (Path.starts_with("//"))
    Path = Path.drop_front();
  return Path;
}

std::string absolutePath(StringRef Path, StringRef Base) {
  Path = withSingleRoot(Path);
  SmallString<256> Result;
  if (!path::is_absolute(Path))
    Result = withSingleRoot(Base);
  path::append(Result, Path);
  std::ignore = fs::make_absolute(Result);
  path::remove_dots(Result);
  return std::string(Result);
}

std::string realPath(StringRef Path, StringRef Base) {
  std::string Absolute = absolutePath(Path, Base);
  SmallString<256> Result;
  if (!fs::real_path(Absolute, Result))
    return std::string(Result);
  if (!path::has_parent_path(Absolute))
    return Absolute;
  Result = realPath(path::parent_path(Absolute));
  path::append(Result, path::filename(Absolute));
  path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

bool isUnder(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

StringRef commonAncestor(StringRef First, StringRef Second) {
  while (!isUnder(Second, First) && path::has_parent_path(First))
    First = path::parent_path(First);
  return First;
}

std::string relativePath(StringRef Path, StringRef Folder) {
  StringRef Ancestor = commonAncestor(Folder, Path);
  SmallString<256> Result;
  for (; Folder.size() > Ancestor.size(); Folder = path::parent_path(Folder))
    path::append(Result, "..");
  if (Path.size() > Ancestor.size())
    path::append(Result, Path.drop_front(Ancestor.size()).ltrim('/'));
  return std::string(Result);
}

StringRef displayPath(StringRef Path, StringRef Folder) {
  if (Path.size() > Folder.size() && isUnder(Path, Folder))
    return Path.drop_front(Folder.size()).ltrim('/');
  return Path;
}

StringRef repositoryRoot(StringRef Folder) {
  for (StringRef Root = Folder; !Root.empty(); Root = path::parent_path(Root))
    if (fs::exists(Root + "/.git"))
      return Root;
  return Folder;
}

} // namespace clang::tidy::logtidy
