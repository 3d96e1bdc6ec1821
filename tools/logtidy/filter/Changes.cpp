//===--- Changes.cpp - What Git says has changed --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "filter/Changes.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace clang::tidy::logtidy::cli {

namespace path = llvm::sys::path;

/// What git prints. Its complaints go straight to standard error.
static Expected<std::string> git(StringRef Folder,
                                 ArrayRef<std::string> Arguments) {
  const llvm::ErrorOr<std::string> Git = llvm::sys::findProgramByName("git");
  if (!Git)
    return llvm::errorCodeToError(Git.getError());
  SmallString<128> Capture;
  if (const std::error_code Code =
          llvm::sys::fs::createTemporaryFile("logtidy-git", "", Capture))
    return llvm::createStringError("cannot create a temporary file: " +
                                   Code.message());
  const llvm::FileRemover Remover(Capture);

  SmallVector<StringRef> Command = {"git", "-C", Folder, "--literal-pathspecs"};
  llvm::append_range(Command, Arguments);
  std::string Problem;
  if (const int Status = llvm::sys::ExecuteAndWait(
          *Git, Command, /*Env=*/std::nullopt,
          /*Redirects=*/{std::nullopt, Capture.str(), std::nullopt},
          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Problem))
    return llvm::createStringError(
        "'git " + Arguments.front() + "' failed: " +
        (Status < 0 ? Problem : "exit status " + llvm::itostr(Status)));
  const auto Output = llvm::MemoryBuffer::getFile(Capture);
  if (!Output)
    return llvm::errorCodeToError(Output.getError());
  return (*Output)->getBuffer().str();
}

static SmallVector<StringRef> splitAtNulls(StringRef Listing) {
  SmallVector<StringRef> Fields;
  Listing.split(Fields, '\0', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Fields;
}

Expected<Changes> Changes::since(StringRef Revision, StringRef Folder) {
  if (!llvm::sys::findProgramByName("git"))
    return llvm::createStringError("--diff needs git, which is not installed");
  Changes Result;
  Expected<std::string> Root = git(Folder, {"rev-parse", "--show-toplevel"});
  if (llvm::errorToBool(Root.takeError()))
    return llvm::createStringError("--diff needs a Git work tree, and '" +
                                   Folder + "' is not in one");
  Result.Root = realPath(StringRef(*Root).rtrim('\n'));

  Expected<std::string> Commit =
      git(Result.Root, {"rev-parse", "--quiet", "--verify", "--end-of-options",
                        Revision.str() + "^{commit}"});
  // Before a repository's first commit, all that is staged is new.
  if (!Commit && Revision == "HEAD") {
    llvm::consumeError(Commit.takeError());
    Commit = git(Result.Root, {"hash-object", "-t", "tree", "/dev/null"});
  }
  if (llvm::errorToBool(Commit.takeError()))
    return llvm::createStringError("Git knows no commit '" + Revision +
                                   "'; a shallow clone may have to fetch it");
  Result.Commit = StringRef(*Commit).trim();
  if (llvm::Error Error = Result.readStatuses())
    return Error;
  return Result;
}

llvm::Error Changes::readStatuses() {
  Expected<std::string> Statuses = git(
      Root, {"diff", "--name-status", "-z", "--find-renames", Commit, "--"});
  if (!Statuses)
    return Statuses.takeError();
  const SmallVector<StringRef> Fields = splitAtNulls(*Statuses);
  for (size_t I = 0; I + 1 < Fields.size(); ++I) {
    const char Status = Fields[I].front();
    const std::string File = absolutePath(Fields[++I], Root);
    if (Status == 'D' || Status == 'R')
      Removed.insert(File);
    if (Status == 'A')
      Added.insert(File);
    else if (Status == 'R' && I + 1 < Fields.size())
      FormerPaths[absolutePath(Fields[++I], Root)] = File;
    else if (Status != 'D')
      FormerPaths[File] = File;
  }

  Expected<std::string> Untracked =
      git(Root, {"ls-files", "--others", "--exclude-standard", "-z"});
  if (!Untracked)
    return Untracked.takeError();
  for (StringRef File : splitAtNulls(*Untracked))
    Added.insert(absolutePath(File, Root));
  return llvm::Error::success();
}

Expected<llvm::StringMap<std::string>>
Changes::formerContents(const llvm::StringMap<std::string> &Files) const {
  llvm::StringMap<std::string> Wanted;
  llvm::StringSet<> Extensions = {".h", ".hpp", ".cuh", ".inc", ".inl"};
  for (StringRef File : Files.keys()) {
    Extensions.insert(path::extension(File));
    if (auto Former = FormerPaths.find(File); Former != FormerPaths.end())
      Wanted[File] = Former->second;
  }
  for (StringRef File : Removed.keys())
    if (Extensions.contains(path::extension(File)))
      Wanted[File] = File;

  llvm::StringMap<std::string> Contents;
  for (const auto &[File, Former] : Wanted)
    if (llvm::Error Error =
            git(Root,
                {"cat-file", "blob", Commit + ":" + relativePath(Former, Root)})
                .moveInto(Contents[File]))
      return Error;
  return Contents;
}

std::vector<LineRange> addedLines(StringRef Patch) {
  std::vector<LineRange> Ranges;
  for (StringRef Line : llvm::split(Patch, '\n')) {
    if (!Line.starts_with("@@ "))
      continue;
    // "@@ -7,2 +9,3 @@", in which a count of 1 is left out.
    auto [FirstText, CountText] =
        Line.split('+').second.split(' ').first.split(',');
    unsigned First = 0;
    unsigned Count = 1;
    FirstText.getAsInteger(10, First);
    CountText.getAsInteger(10, Count);
    if (Count > 0)
      Ranges.emplace_back(First, First + Count - 1);
  }
  return Ranges;
}

Expected<std::vector<LineRange>>
Changes::readChangedLines(StringRef File) const {
  Expected<std::string> Patch =
      git(Root, {"diff", "--unified=0", "--inter-hunk-context=0", "--text",
                 "--no-color", "--no-ext-diff", "--no-textconv",
                 "--ignore-cr-at-eol", "--find-renames", Commit, "--",
                 FormerPaths.lookup(File), File.str()});
  if (!Patch)
    return Patch.takeError();
  return addedLines(*Patch);
}

Expected<bool> Changes::touches(const Finding &F) {
  const StringRef File = F.Where.File;
  if (!FormerPaths.contains(File))
    return isNew(File);
  auto [Ranges, IsFirst] = ChangedLines.try_emplace(File);
  if (IsFirst)
    if (llvm::Error Error = readChangedLines(File).moveInto(Ranges->second))
      return Error;
  return llvm::any_of(Ranges->second, [&](LineRange Range) {
    return Range.first <= F.LastLine && F.Where.Line <= Range.second;
  });
}

} // namespace clang::tidy::logtidy::cli
