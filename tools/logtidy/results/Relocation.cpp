//===--- Relocation.cpp - From one checkout to another --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Relocation.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// The top of the repository or, outside one, the folder that holds the build
/// folder and the sources.
static std::string topOf(const Checkout &Folders) {
  const StringRef Root = repositoryRoot(Folders.Sources);
  const StringRef Parent = path::parent_path(Folders.Build);
  return (!fs::exists(Root + "/.git") && Parent.size() > 1 &&
                  isUnder(Root, Parent)
              ? Parent
              : Root)
      .str();
}

/// Whether \p File would be in an empty folder, such as Git leaves of a
/// submodule.
static bool isInEmptyFolder(StringRef File) {
  while (!fs::exists(File) && path::has_parent_path(File))
    File = path::parent_path(File);
  std::error_code Code;
  return fs::directory_iterator(File, Code) == fs::directory_iterator();
}

Relocation::Relocation(Checkout From, Checkout To)
    : There(std::move(From)), Here(std::move(To)),
      IsInPlace(There.Sources == Here.Sources && There.Build == Here.Build),
      Repository(topOf(Here)) {}

std::string Relocation::relocate(StringRef Path) const {
  auto Rebase = [&](StringRef From, StringRef To) {
    return Path == From ? To.str() : absolutePath(relativePath(Path, From), To);
  };
  if (!Path.empty() && isUnder(Path, There.Build))
    return Rebase(There.Build, Here.Build);
  // A header may lie beside the folder of the sources, or above it. Outside the
  // repository, something that is not found there is no part of the checkout.
  for (StringRef From = There.Sources, To = Here.Sources;
       path::has_parent_path(From) && !To.empty();
       From = path::parent_path(From), To = path::parent_path(To)) {
    if (!isUnder(Path, From))
      continue;
    std::string Moved = Rebase(From, To);
    if (From == There.Sources || isUnder(To, Repository) || fs::exists(Moved))
      return Moved;
    break;
  }
  return Path.str();
}

void Relocation::apply(std::string &Path) {
  const auto [Entry, IsNew] = Known.try_emplace(Path);
  if (IsNew)
    Entry->second = relocate(Path);
  Path = Entry->second;
}

bool Relocation::isOwn(StringRef Path) const {
  return isUnder(Path, Here.Build) || isUnder(Path, Repository);
}

/// A generated file may spell out the path of its checkout.
bool Relocation::hasContents(StringRef File, StringRef Digest) const {
  const auto Buffer = llvm::MemoryBuffer::getFile(File);
  if (!Buffer)
    return false;
  StringRef Rest = (*Buffer)->getBuffer();
  if (digest(Rest) == Digest)
    return true;
  StringRef OurTop = Here.Sources;
  StringRef TheirTop = There.Sources;
  while (path::filename(OurTop) == path::filename(TheirTop) &&
         path::parent_path(OurTop).size() > 1 &&
         path::parent_path(TheirTop).size() > 1) {
    OurTop = path::parent_path(OurTop);
    TheirTop = path::parent_path(TheirTop);
  }
  std::string AsThere;
  while (!Rest.empty()) {
    if (Rest.consume_front(Here.Build)) {
      AsThere += There.Build;
    } else if (Rest.consume_front(OurTop)) {
      AsThere += TheirTop;
    } else {
      AsThere += Rest.front();
      Rest = Rest.drop_front();
    }
  }
  return digest(AsThere) == Digest;
}

std::string Relocation::changeOf(const Dependency &D, bool IsUsers,
                                 std::set<std::string> &Unconfirmed) const {
  const auto Named = [](StringRef File) {
    return "'" + displayPath(File, realPath(".")).str() + "' ";
  };
  SmallString<256> Plain(D.Path);
  path::remove_dots(Plain, /*remove_dot_dot=*/true);
  const std::string Spelled = relocate(Plain);
  const std::string &Looked = IsInPlace ? D.Path : Spelled;
  // The build may know the checkout by a link.
  const auto IsLookedForInCheckout = [&] {
    return isOwn(Spelled) || isOwn(realPath(path::parent_path(Looked)));
  };
  if (D.Found == Dependency::Absent)
    return fs::exists(Looked) && IsLookedForInCheckout()
               ? Named(Spelled) + "appeared"
               : "";
  if (!D.isOnContents())
    return {};

  const std::string File = relocate(D.realPath());
  if (realPath(Looked) != File && IsLookedForInCheckout() &&
      (fs::exists(Looked) ? IsInPlace || isOwn(File)
                          : IsInPlace && fs::exists(File)))
    return Named(Spelled) + "came to lead elsewhere";
  if (fs::is_regular_file(File)) {
    if (hasContents(File, D.Found))
      return {};
    if (IsUsers || isOwn(File))
      return Named(File) + "changed";
  } else {
    // A checkout that only merges need not be built, and may lack submodules
    // and whole libraries.
    const bool IsGenerated =
        isUnder(File, Here.Build) && !isUnder(Here.Sources, Here.Build);
    if (isOwn(File) && !IsGenerated && !isInEmptyFolder(File) &&
        (IsUsers || fs::exists(path::parent_path(File))))
      return Named(File) + "was deleted";
  }
  Unconfirmed.insert(File);
  return {};
}

llvm::Error Relocation::verify(Dependencies RestsOn,
                               ArrayRef<UnitResult> Results,
                               std::set<std::string> &Unconfirmed) {
  const llvm::StringMap<std::string> UsersFiles = sourcesOf(Results);
  // Version 1 knows of no others.
  if (RestsOn.empty())
    for (const auto &[File, Digest] : UsersFiles)
      RestsOn.insert({File.str(), Digest});
  for (const Dependency &D : RestsOn)
    if (const std::string Change =
            changeOf(D, UsersFiles.contains(D.realPath()), Unconfirmed);
        !Change.empty())
      return llvm::createStringError(Change + " after the shard was made");
  return llvm::Error::success();
}

} // namespace clang::tidy::logtidy::cli
