//===--- IndexCache.cpp - Opens an index for any thread -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "index/IndexCache.h"
#include "summary/Migration.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include <condition_variable>
#include <mutex>
#include <thread>

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;
using Clock = std::chrono::steady_clock;

/// How long a file's first findings may wait for the index, in order to be
/// complete. It counts from the start of the reading, so no later edit waits.
static constexpr std::chrono::seconds Patience(2);

namespace {

using FileVersion = std::tuple<fs::UniqueID, llvm::sys::TimePoint<>, uint64_t>;

/// What is known of one path. A reader may outlive every other owner.
struct Entry {
  std::mutex Lock;
  std::condition_variable Finished;
  bool IsReading = false;
  Clock::time_point Deadline;
  std::optional<FileVersion> Version;
  SharedIndex Migrated;
  /// Why there is none. A damaged file is not read twice either.
  std::string Problem;
};

} // namespace

static std::shared_ptr<Entry> entryFor(llvm::StringRef File) {
  static std::mutex Lock;
  static llvm::StringMap<std::shared_ptr<Entry>> Entries;
  const std::scoped_lock Guard(Lock);
  std::shared_ptr<Entry> &Known = Entries[File];
  if (!Known)
    Known = std::make_shared<Entry>();
  return Known;
}

static Expected<SharedIndex> share(std::unique_ptr<llvm::MemoryBuffer> Text) {
  Expected<Index> Opened = Index::open(std::move(Text));
  if (!Opened)
    return Opened.takeError();
  return std::make_shared<const Index>(std::move(*Opened));
}

static void migrateInto(const std::shared_ptr<Entry> &To,
                        std::unique_ptr<llvm::MemoryBuffer> Text) {
  SharedIndex Migrated;
  std::string Problem = toString(share(std::move(Text)).moveInto(Migrated));
  const std::scoped_lock Guard(To->Lock);
  To->Migrated.swap(Migrated);
  To->Problem = std::move(Problem);
  To->IsReading = false;
  To->Finished.notify_all();
}

llvm::Expected<SharedIndex> loadIndex(llvm::StringRef File, bool MustNotBlock) {
  fs::file_status Status;
  if (const std::error_code Problem = fs::status(File, Status))
    return llvm::errorCodeToError(Problem);
  // A pipe would keep its reader for ever.
  if (!fs::is_regular_file(Status))
    return llvm::createStringError("it is not a regular file");
  auto Text = llvm::MemoryBuffer::getFile(File, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!Text)
    return llvm::errorCodeToError(Text.getError());
  if (headerOf((*Text)->getBuffer()))
    return share(std::move(*Text));

  const FileVersion Version(Status.getUniqueID(),
                            Status.getLastModificationTime(), Status.getSize());

  const std::shared_ptr<Entry> Known = entryFor(File);
  std::unique_lock Guard(Known->Lock);
  if (!Known->IsReading && Known->Version != Version) {
    Known->IsReading = true;
    Known->Deadline = Clock::now() + Patience;
    Known->Version = Version;
    std::thread(migrateInto, Known, std::move(*Text)).detach();
  }
  const auto IsRead = [&] { return !Known->IsReading; };
  if (MustNotBlock)
    Known->Finished.wait_until(Guard, Clock::time_point(Known->Deadline),
                               IsRead);
  else
    Known->Finished.wait(Guard, IsRead);

  if (IsRead() && !Known->Migrated)
    return llvm::createStringError(Known->Problem);
  return Known->Migrated;
}

} // namespace clang::tidy::logtidy
