//===--- Locations.cpp - Source locations as plain data -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Locations.h"
#include "clang/Basic/FileManager.h"

namespace clang::tidy::logtidy {

StringRef Locator::pathOf(SourceLocation Loc) const {
  const FileID File = SM.getFileID(SM.getFileLoc(Loc));
  const auto [Entry, IsNew] = Paths.try_emplace(File);
  if (const OptionalFileEntryRef Ref =
          IsNew ? SM.getFileEntryRefForID(File) : std::nullopt) {
    SmallString<256> Path(SM.getFileManager().getCanonicalName(*Ref));
    SM.getFileManager().makeAbsolutePath(Path);
    Entry->second = Files.try_emplace(Path, File).first->first();
  }
  return Entry->second;
}

Location Locator::locate(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return {};
  const auto [File, Offset] = SM.getDecomposedLoc(SM.getFileLoc(Loc));
  return {pathOf(Loc).str(), SM.getLineNumber(File, Offset),
          SM.getColumnNumber(File, Offset)};
}

SourceLocation Locator::find(const Location &Where) const {
  const auto [Entry, IsNew] = Files.try_emplace(Where.File);
  if (IsNew)
    if (const OptionalFileEntryRef Ref =
            SM.getFileManager().getOptionalFileRef(Where.File))
      Entry->second = SM.getOrCreateFileID(*Ref, SrcMgr::C_User);
  if (Entry->second.isInvalid() || Where.Line == 0 || Where.Column == 0)
    return {};
  return SM.translateLineCol(Entry->second, Where.Line, Where.Column);
}

StringRef lineEndOf(FileID File, const SourceManager &SM) {
  const StringRef Text = SM.getBufferData(File);
  const size_t End = Text.find('\n');
  return (End == StringRef::npos ? Text : Text.take_front(End + 1)).detectEOL();
}

} // namespace clang::tidy::logtidy
