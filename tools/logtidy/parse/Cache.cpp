//===--- Cache.cpp - Results kept between runs ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Cache.h"
#include "compdb/ResourceFolder.h"
#include "results/Dependency.h"
#include "support/Input.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;

Cache::Cache(StringRef Folder, bool Shares) : Folder(absolutePath(Folder)) {
  Setting = (Shares ? "shared " LOGTIDY_VERSION : LOGTIDY_VERSION) +
            getClangFullVersion() + digestFile(thisProgram());
  for (StringRef Name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Setting += '\0' + llvm::sys::Process::GetEnv(Name).value_or("");
}

std::string Cache::entryPath(const PlannedUnit &U) const {
  return absolutePath(digest(U.flagsKey() + '\0' + U.Command.back()), Folder);
}

// The checksum covers the key, so a stale entry is missed as a damaged one is.
std::string Cache::checksum(const PlannedUnit &U, StringRef Body) const {
  return digest(Setting + entryPath(U).substr(Folder.size()) + U.File +
                U.Config->ParseDigest + digest(Body));
}

bool Cache::allHold(StringRef RestsOn) {
  return llvm::all_of(recordsOf(RestsOn), [&](StringRef Record) {
    const auto [Verdict, IsNew] = Verdicts.try_emplace(Record);
    if (IsNew)
      Verdict->second = Dependency::decode(Record).holds();
    return Verdict->second;
  });
}

std::optional<EncodedResult> Cache::load(const PlannedUnit &U) {
  const std::string Path = entryPath(U);
  if (!fs::is_regular_file(Path))
    return std::nullopt;
  auto Entry = llvm::MemoryBuffer::getFile(Path);
  if (!Entry)
    return std::nullopt;
  const auto [Checksum, Body] = (*Entry)->getBuffer().split('\n');
  StringRef Rest = Body;
  size_t ResultSize = 0;
  if (Checksum != checksum(U, Body) || Rest.consumeInteger(10, ResultSize) ||
      !Rest.consume_front("\n") || !allHold(Rest.substr(ResultSize)))
    return std::nullopt;
  return EncodedResult{Rest.take_front(ResultSize).str(),
                       Rest.substr(ResultSize).str()};
}

llvm::Error Cache::createFolder() const {
  if (fs::is_directory(Folder))
    return llvm::Error::success();
  if (std::error_code Code = fs::create_directories(Folder))
    return llvm::createFileError(Folder, Code);
  return writeFile(absolutePath(".gitignore", Folder), "*\n");
}

void Cache::store(const PlannedUnit &U, const EncodedResult &Parsed) {
  if (!Writable)
    return;
  const std::string Body =
      (Twine(Parsed.Result.size()) + "\n" + Parsed.Result + Parsed.RestsOn)
          .str();
  llvm::Error Error = createFolder();
  if (!Error)
    Error = writeFile(entryPath(U), checksum(U, Body) + "\n" + Body);
  if (Error) {
    Writable = false;
    llvm::errs() << "logtidy: warning: going on without the cache: "
                 << llvm::toString(std::move(Error)) << '\n';
  }
}

} // namespace clang::tidy::logtidy::cli
