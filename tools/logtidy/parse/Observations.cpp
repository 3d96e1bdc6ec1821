//===--- Observations.cpp - What a parse saw of the disk ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Observations.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::tidy::logtidy::cli {

namespace vfs = llvm::vfs;

// What is noted for a path whose contents were not read.
static constexpr StringRef Absent = "absent";
static constexpr StringRef Present = "present";

namespace {

/// Digests the very bytes that Clang gets, so that no edit can slip between.
class WatchedFile : public vfs::File {
public:
  WatchedFile(std::unique_ptr<vfs::File> Real, std::string &Seen)
      : Real(std::move(Real)), Seen(Seen) {}

  llvm::ErrorOr<vfs::Status> status() override { return Real->status(); }
  llvm::ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }

  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t Size, bool Terminated, bool) override {
    // A mapped file would change under us, so it is read as a volatile one.
    auto Buffer = Real->getBuffer(Name, Size, Terminated, /*IsVolatile=*/true);
    if (Buffer)
      Seen = digest((*Buffer)->getBuffer());
    return Buffer;
  }

private:
  std::unique_ptr<vfs::File> Real;
  std::string &Seen;
};

class WatchedDisk : public vfs::ProxyFileSystem {
public:
  explicit WatchedDisk(llvm::StringMap<std::string> &Seen)
      : ProxyFileSystem(vfs::getRealFileSystem()), Seen(Seen) {}

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    llvm::ErrorOr<vfs::Status> Status = ProxyFileSystem::status(Path);
    note(Path, static_cast<bool>(Status));
    return Status;
  }

  bool exists(const Twine &Path) override {
    return static_cast<bool>(status(Path));
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    std::string &Entry = note(Path, static_cast<bool>(File));
    if (!File)
      return File;
    return std::make_unique<WatchedFile>(std::move(*File), Entry);
  }

private:
  std::string &note(const Twine &Path, bool Exists) {
    return Seen.try_emplace(absolutePath(Path.str()), Exists ? Present : Absent)
        .first->second;
  }

  llvm::StringMap<std::string> &Seen;
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> Observations::watchDisk() {
  return llvm::makeIntrusiveRefCnt<WatchedDisk>(Seen);
}

std::string Observations::serialise() const {
  std::string Text;
  for (const auto &[Path, State] : Seen)
    Text += (State + " " + Path + Twine('\0')).str();
  return Text;
}

static bool holds(StringRef Observation) {
  const auto [State, Path] = Observation.split(' ');
  if (State == Absent || State == Present)
    return llvm::sys::fs::exists(Path) == (State == Present);
  return digestFile(Path) == State;
}

bool ObservationChecker::stillHold(StringRef Serialised) {
  for (StringRef Observation : llvm::split(Serialised.rtrim('\0'), '\0')) {
    auto [Verdict, IsNew] = Verdicts.try_emplace(Observation);
    if (IsNew)
      Verdict->second = holds(Observation);
    if (!Verdict->second)
      return false;
  }
  return true;
}

} // namespace clang::tidy::logtidy::cli
