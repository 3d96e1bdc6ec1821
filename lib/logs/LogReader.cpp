//===--- LogReader.cpp - The lines of a log file --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/LogReader.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>
#include <zlib.h>

namespace clang::tidy::logtidy {

static constexpr unsigned ChunkBytes = 1U << 16U;

static llvm::Error unreadable(StringRef Name, const Twine &Reason) {
  return llvm::createStringError("the log '" + Name +
                                 "' cannot be read: " + Reason);
}

Expected<LogReader> LogReader::open(StringRef Path) {
  const bool IsStdin = Path == "-";
  const StringRef Name = IsStdin ? "<stdin>" : Path;
  if (!IsStdin && llvm::sys::fs::is_directory(Path))
    return unreadable(Name, "it is a folder");
  Handle File(IsStdin ? gzdopen(dup(STDIN_FILENO), "r")
                      : gzopen(Path.str().c_str(), "re"),
              gzclose);
  if (!File)
    return unreadable(Name, llvm::sys::StrError());
  return LogReader(Name, std::move(File));
}

Expected<bool> LogReader::readMore(SmallVectorImpl<char> &Bytes) {
  const size_t Held = Bytes.size();
  Bytes.resize_for_overwrite(Held + ChunkBytes);
  const int Count = gzread(File.get(), &Bytes[Held], ChunkBytes);
  int Status = Z_OK;
  // zlib puts the path in front of its reason.
  const StringRef Problem = gzerror(File.get(), &Status);
  if (Count < 0)
    return unreadable(Name, Problem.rsplit(": ").second);
  // Since 1.3.2, zlib takes damage in front of the first byte for the end.
  if (gztell(File.get()) == 0 && Status == Z_OK && !gzdirect(File.get()))
    return unreadable(Name, "it is compressed, and is empty or damaged");
  WasCutShort |= Status == Z_BUF_ERROR;
  Bytes.truncate(Held + Count);
  return Count != 0;
}

/// Moves the whole characters of \p Bytes, which are UTF-16, to \p Text.
static void decodeUTF16(SmallVectorImpl<char> &Bytes, llvm::endianness Order,
                        SmallVectorImpl<char> &Text) {
  std::vector<llvm::UTF16> Units(Bytes.size() / 2);
  for (size_t I = 0; I < Units.size(); ++I)
    Units[I] = llvm::support::endian::read16(&Bytes[2 * I], Order);
  const size_t Held = Text.size();
  Text.resize_for_overwrite(Held +
                            (Units.size() * UNI_MAX_UTF8_BYTES_PER_CODE_POINT));
  const llvm::UTF16 *From = Units.data();
  auto *To = reinterpret_cast<llvm::UTF8 *>(Text.begin() + Held);
  llvm::ConvertUTF16toUTF8(&From, From + Units.size(), &To,
                           reinterpret_cast<llvm::UTF8 *>(Text.end()),
                           llvm::lenientConversion);
  Text.truncate(reinterpret_cast<char *>(To) - Text.begin());
  Bytes.erase(Bytes.begin(), Bytes.begin() + (2 * (From - Units.data())));
}

/// Visits the lines that end within \p Text, and returns the rest. \p Number is
/// that of the next line.
static StringRef visitLines(StringRef Text, uint64_t &Number,
                            llvm::function_ref<void(const LogLine &)> Visit) {
  size_t Feed = Text.find('\n');
  while (true) {
    const size_t End = std::min(Feed, Text.take_front(Feed).find('\r'));
    size_t Length = 0;
    if (std::min(End, Text.size()) > MaxLineBytes) {
      Visit({Text.take_front(MaxLineBytes), Number});
      Length = MaxLineBytes;
    } else if (End == StringRef::npos || Text.drop_front(End) == "\r") {
      return Text;
    } else {
      const bool IsRedrawn = End != Feed && End + 1 != Feed;
      Visit({Text.take_front(End), Number++, IsRedrawn});
      Length = (IsRedrawn ? End : Feed) + 1;
    }
    Text = Text.drop_front(Length);
    if (Feed != StringRef::npos)
      Feed = Length > Feed ? Text.find('\n') : Feed - Length;
  }
}

llvm::Error
LogReader::forEachLine(llvm::function_ref<void(const LogLine &)> Visit) {
  SmallString<0> Text;
  bool HasMore = false;
  if (llvm::Error Error = readMore(Text).moveInto(HasMore))
    return Error;
  const bool IsUTF16 = llvm::hasUTF16ByteOrderMark(Text);
  const llvm::endianness Order = Text.starts_with("\xFE")
                                     ? llvm::endianness::big
                                     : llvm::endianness::little;
  SmallString<0> Undecoded;
  if (IsUTF16) {
    Undecoded.swap(Text);
    decodeUTF16(Undecoded, Order, Text);
  }
  StringRef Rest = Text;
  Rest.consume_front("\xEF\xBB\xBF");

  uint64_t Number = 1;
  while (HasMore) {
    Text.erase(Text.begin(), visitLines(Rest, Number, Visit).begin());
    if (llvm::Error Error =
            readMore(IsUTF16 ? Undecoded : Text).moveInto(HasMore))
      return Error;
    if (IsUTF16)
      decodeUTF16(Undecoded, Order, Text);
    Rest = Text;
  }
  if (!Rest.empty())
    Visit({Rest.rtrim('\r'), Number});
  return llvm::Error::success();
}

} // namespace clang::tidy::logtidy
