//===--- Output.cpp - Writes a file whole or not at all -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <unistd.h>

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;

namespace {

/// Holds back every signal that can be, for the life of the object.
class SignalsDeferred {
public:
  SignalsDeferred() {
    sigset_t All;
    sigfillset(&All);
    sigprocmask(SIG_BLOCK, &All, &Before);
  }
  ~SignalsDeferred() { sigprocmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before;
};

} // namespace

static std::error_code writeAndClose(int Descriptor, Writer Contents) {
  const bool Close = Descriptor != STDOUT_FILENO;
  llvm::raw_fd_ostream Stream(Descriptor, Close);
  Contents(Stream);
  Stream.flush();
  if (Close)
    Stream.close();
  const std::error_code Code = Stream.error();
  Stream.clear_error();
  return Code;
}

static std::error_code replace(StringRef Path, Writer Contents) {
  fs::file_status Old;
  const bool Exists = !fs::status(Path, Old);
  int Descriptor = -1;
  // A device or a pipe must be written to, not replaced.
  if (Exists && !fs::is_regular_file(Old)) {
    if (std::error_code Code = fs::openFileForWrite(Path, Descriptor))
      return Code;
    return writeAndClose(Descriptor, Contents);
  }

  const SignalsDeferred Deferred;
  const std::string Target = realPath(Path);
  // Only the name is a pattern, since the folder's path may hold a '%'.
  SmallString<32> Name;
  fs::createUniquePath(".logtidy-%%%%%%%%%%%%", Name, /*MakeAbsolute=*/false);
  const std::string Temporary =
      absolutePath(Name, llvm::sys::path::parent_path(Target));
  if (std::error_code Code =
          fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew))
    return Code;
  if (Exists) {
    // Only root may give a file away, and not every file system has modes.
    std::ignore =
        fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
    std::ignore = fs::setPermissions(Descriptor, Old.permissions());
  }
  std::error_code Code = writeAndClose(Descriptor, Contents);
  if (!Code)
    Code = fs::rename(Temporary, Target);
  if (Code)
    std::ignore = fs::remove(Temporary);
  return Code;
}

llvm::Error writeFile(StringRef Path, Writer Contents) {
  if (std::error_code Code = replace(Path, Contents))
    return llvm::createStringError("cannot write '" + Path +
                                   "': " + Code.message());
  return llvm::Error::success();
}

llvm::Error writeOutput(StringRef Path, Writer Contents) {
  if (!Path.empty() && Path != "-" && Path != "/dev/stdout")
    return writeFile(Path, Contents);
  if (std::error_code Code = writeAndClose(STDOUT_FILENO, Contents))
    return llvm::createStringError("cannot write to standard output: " +
                                   Code.message());
  return llvm::Error::success();
}

llvm::Error writeFile(StringRef Path, StringRef Contents) {
  return writeFile(Path, [&](raw_ostream &OS) { OS << Contents; });
}

llvm::Error writeOutput(StringRef Path, StringRef Contents) {
  return writeOutput(Path, [&](raw_ostream &OS) { OS << Contents; });
}

} // namespace clang::tidy::logtidy
