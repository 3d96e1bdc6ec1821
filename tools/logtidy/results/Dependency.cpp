//===--- Dependency.cpp - What a result rests on --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Dependency.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

static constexpr StringRef ListingMark = "listing:";

Dependency Dependency::onListing(StringRef Path) {
  std::set<std::string> Names;
  std::error_code Code;
  for (fs::directory_iterator It(Path, Code), End; !Code && It != End;
       It.increment(Code))
    Names.insert(It->path());
  return {Path.str(), ListingMark.str() + digest(llvm::join(Names, "\n"))};
}

Dependency Dependency::onContents(StringRef Path, std::string Digest) {
  std::string Real = logtidy::realPath(Path);
  return {Path.str(), std::move(Digest), Real == Path ? "" : std::move(Real)};
}

bool Dependency::isOnContents() const {
  return Found != Absent && Found != File && Found != Folder &&
         !StringRef(Found).starts_with(ListingMark);
}

bool Dependency::holds() const {
  if (isOnContents())
    return digestFile(Path) == Found && logtidy::realPath(Path) == realPath();
  if (StringRef(Found).starts_with(ListingMark))
    return onListing(Path).Found == Found;
  fs::file_status Status;
  if (fs::status(Path, Status))
    return Found == Absent;
  return Found == (fs::is_directory(Status) ? Folder : File);
}

std::string Dependency::encode() const {
  return (Found + " " + Twine(Path.size()) + " " + Path + Target + Twine('\0'))
      .str();
}

Dependency Dependency::decode(StringRef Record) {
  const auto [Found, Rest] = Record.split(' ');
  const auto [Digits, Paths] = Rest.split(' ');
  size_t Size = 0;
  Digits.getAsInteger(10, Size);
  return {Paths.take_front(Size).str(), Found.str(), Paths.substr(Size).str()};
}

json::Value toJSON(Dependency D) {
  escapePath(D.Path);
  escapePath(D.Target);
  json::Object Record{{"path", D.Path}, {"found", D.Found}};
  if (!D.Target.empty())
    Record["target"] = D.Target;
  return Record;
}

bool fromJSON(const json::Value &Value, Dependency &D, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  if (!Fields || !Fields.map("path", D.Path) || !Fields.map("found", D.Found) ||
      !Fields.mapOptional("target", D.Target))
    return false;
  unescapePath(D.Path);
  unescapePath(D.Target);
  return true;
}

} // namespace clang::tidy::logtidy::cli
