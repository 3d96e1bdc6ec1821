//===--- Input.h - Reads files within stated limits -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUPPORT_INPUT_H
#define LOGTIDY_SUPPORT_INPUT_H

#include "support/JSON.h"
#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cstdint>
#include <string>

namespace clang::tidy::logtidy {

/// A file that logtidy was asked to read.
class Input {
public:
  /// \p Kind says what the file should be, as in "baseline".
  Input(StringRef Kind, StringRef Path, uint64_t MaxMiB)
      : Kind(Kind), Path(Path), MaxMiB(MaxMiB) {}

  /// The text as UTF-8 without a byte-order mark.
  Expected<std::string> readText(bool MayBeEmpty = false) const;

  /// Likewise, but a large file is mapped and not copied, and keeps its mark.
  Expected<std::unique_ptr<llvm::MemoryBuffer>> map() const;

  /// With \p AnyBytes, strings need not be UTF-8, and come as from escapePath.
  Expected<llvm::json::Value> readJSON(bool AnyBytes = false) const;

  /// Reads a JSON object of the given "format", whose "version" is at most \p
  /// Version.
  Expected<llvm::json::Value> readVersioned(StringRef Format,
                                            int64_t Version) const;

  /// Fails unless \p Value is such an object.
  llvm::Error checkVersion(const llvm::json::Value &Value, StringRef Format,
                           int64_t Version) const;

  template <typename T>
  llvm::Error convert(const llvm::json::Value &Value, T &Result) const {
    llvm::json::Path::Root Root(Kind);
    if (fromJSON(Value, Result, Root))
      return llvm::Error::success();
    return error("is malformed: " + llvm::toString(Root.getError()));
  }

  /// An error that names this file, and goes on with \p Predicate.
  llvm::Error error(const Twine &Predicate) const;

private:
  StringRef Kind;
  StringRef Path;
  uint64_t MaxMiB;
};

/// A short name for \p Bytes that changes whenever they do.
std::string digest(StringRef Bytes);

/// The digest of the file at \p Path, or an empty string if it is unreadable.
std::string digestFile(StringRef Path);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUPPORT_INPUT_H
