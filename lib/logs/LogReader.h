//===--- LogReader.h - The lines of a log file ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_LOGREADER_H
#define LOGTIDY_LOGS_LOGREADER_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>

struct gzFile_s; // NOLINT(readability-identifier-naming): it is zlib's.

namespace clang::tidy::logtidy {

/// A longer line is read in pieces of this size.
constexpr size_t MaxLineBytes = size_t{1} << 20U;

struct LogLine {
  /// Without its end. It may hold any bytes.
  StringRef Text;
  /// Counted from 1.
  uint64_t Number = 1;
  /// It ends in a bare carriage return, so a terminal draws the next over it.
  bool IsRedrawn = false;
};

/// Reads a file or a pipe once, in constant memory. It may be plain or gzip,
/// and UTF-8 or UTF-16 with a byte-order mark.
class LogReader {
public:
  /// The path "-" is standard input.
  static Expected<LogReader> open(StringRef Path);

  /// The path, or "<stdin>".
  StringRef name() const { return Name; }

  llvm::Error forEachLine(llvm::function_ref<void(const LogLine &)> Visit);

  /// Whether the compressed data broke off before its end.
  bool wasCutShort() const { return WasCutShort; }

private:
  using Handle = std::unique_ptr<gzFile_s, int (*)(gzFile_s *)>;

  LogReader(StringRef Name, Handle File) : Name(Name), File(std::move(File)) {}

  /// Adds the next bytes to \p Bytes. Returns false at the end of the file.
  Expected<bool> readMore(SmallVectorImpl<char> &Bytes);

  std::string Name;
  Handle File;
  bool WasCutShort = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_LOGREADER_H
