//===--- DiskWatch.cpp - What a parse saw of the disk ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/DiskWatch.h"
#include "support/Input.h"
#include "support/Paths.h"

namespace clang::tidy::logtidy::cli {

namespace vfs = llvm::vfs;

namespace {

/// Digests the very bytes that Clang gets, so that no edit can slip between.
class WatchedFile : public vfs::File {
public:
  WatchedFile(std::unique_ptr<vfs::File> Real, Dependency &Seen)
      : Real(std::move(Real)), Seen(Seen) {}

  llvm::ErrorOr<vfs::Status> status() override { return Real->status(); }
  llvm::ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }

  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t Size, bool Terminated, bool) override {
    // A mapped file would change under us, so it is read as a volatile one.
    auto Buffer = Real->getBuffer(Name, Size, Terminated, /*IsVolatile=*/true);
    if (Buffer)
      Seen.Found = digest((*Buffer)->getBuffer());
    return Buffer;
  }

private:
  std::unique_ptr<vfs::File> Real;
  Dependency &Seen;
};

class WatchedDisk : public vfs::ProxyFileSystem {
public:
  explicit WatchedDisk(llvm::StringMap<Dependency> &Seen)
      : ProxyFileSystem(vfs::getRealFileSystem()), Seen(Seen) {}

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    llvm::ErrorOr<vfs::Status> Status = ProxyFileSystem::status(Path);
    note(Path, Status);
    return Status;
  }

  bool exists(const Twine &Path) override {
    return static_cast<bool>(status(Path));
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    Dependency &Entry =
        note(Path, File ? (*File)->status() : ProxyFileSystem::status(Path));
    if (Entry.Found == Dependency::File)
      Entry = Dependency::onContents(Entry.Path, /*Digest=*/"");
    if (!File)
      return File;
    return std::make_unique<WatchedFile>(std::move(*File), Entry);
  }

  /// The driver lists folders to find the newest GCC, and its headers.
  vfs::directory_iterator dir_begin(const Twine &Path,
                                    std::error_code &Code) override {
    Dependency &Entry = note(Path, ProxyFileSystem::status(Path));
    if (Entry.Found == Dependency::Folder)
      Entry = Dependency::onListing(Entry.Path);
    return ProxyFileSystem::dir_begin(Path, Code);
  }

private:
  Dependency &note(const Twine &Path,
                   const llvm::ErrorOr<vfs::Status> &Status) {
    const std::string Absolute = absolutePath(Path.str());
    StringRef Found = Dependency::Absent;
    if (Status)
      Found = Status->isDirectory() ? Dependency::Folder : Dependency::File;
    return Seen.try_emplace(Absolute, Dependency{Absolute, Found.str()})
        .first->second;
  }

  llvm::StringMap<Dependency> &Seen;
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> DiskWatch::fileSystem() {
  return llvm::makeIntrusiveRefCnt<WatchedDisk>(Seen);
}

std::string DiskWatch::encode() {
  std::string Text;
  for (Dependency &D : llvm::make_second_range(Seen)) {
    // Clang opens a second name of a file, and reads only the first.
    if (D.Found.empty())
      D.Found = digestFile(D.Path);
    Text += D.encode();
  }
  return Text;
}

} // namespace clang::tidy::logtidy::cli
