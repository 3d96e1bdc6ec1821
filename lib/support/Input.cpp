//===--- Input.cpp - Reads files within stated limits ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Input.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::logtidy {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

llvm::Error Input::error(const Twine &Predicate) const {
  return llvm::createStringError("the " + Kind + " '" + Path + "' " +
                                 Predicate);
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> Input::map() const {
  fs::file_status Status;
  if (std::error_code Code = fs::status(Path, Status))
    return error("cannot be read: " + Code.message());
  if (!fs::is_regular_file(Status))
    return error("is not a regular file");
  if (Status.getSize() > MaxMiB << 20)
    return error("is larger than the limit of " + Twine(MaxMiB) + " MiB");
  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  if (!Buffer)
    return error("cannot be read: " + Buffer.getError().message());

  const ArrayRef<char> Units((*Buffer)->getBufferStart(),
                             (*Buffer)->getBufferSize());
  if (!llvm::hasUTF16ByteOrderMark(Units))
    return std::move(*Buffer);
  std::string Text;
  if (!llvm::convertUTF16ToUTF8String(Units, Text))
    return error("is not valid UTF-16");
  return llvm::MemoryBuffer::getMemBufferCopy(Text);
}

Expected<std::string> Input::readText(bool MayBeEmpty) const {
  Expected<std::unique_ptr<llvm::MemoryBuffer>> Buffer = map();
  if (!Buffer)
    return Buffer.takeError();
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  if (!MayBeEmpty && Text.trim().empty())
    return error("is empty");
  return Text.str();
}

Expected<json::Value> Input::readJSON(bool AnyBytes) const {
  Expected<std::string> Text = readText();
  if (!Text)
    return Text.takeError();
  if (AnyBytes)
    *Text = escapeForeignBytes(*Text);
  Expected<json::Value> Value = parseJSON(*Text);
  if (!Value)
    return error("cannot be read as JSON: " +
                 llvm::toString(Value.takeError()));
  return Value;
}

Expected<json::Value> Input::readVersioned(StringRef Format,
                                           int64_t Version) const {
  Expected<json::Value> Value = readJSON();
  if (!Value)
    return Value;
  if (llvm::Error Error = checkVersion(*Value, Format, Version))
    return Error;
  return Value;
}

llvm::Error Input::checkVersion(const json::Value &Value, StringRef Format,
                                int64_t Version) const {
  const json::Object *Object = Value.getAsObject();
  if (!Object || Object->getString("format") != Format)
    return error(R"(is malformed: its "format" is not ")" + Format + "\"");
  if (const int64_t Stored = Object->getInteger("version").value_or(0);
      Stored < 1 || Stored > Version)
    return error("is not of version " + Twine(Version) +
                 (Version > 1 ? " or earlier, which" : ", the one that") +
                 " this logtidy reads; write it again");
  return llvm::Error::success();
}

std::string digest(StringRef Bytes) {
  const llvm::XXH128_hash_t Hash =
      llvm::xxh3_128bits(ArrayRef(Bytes.bytes_begin(), Bytes.size()));
  return llvm::formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

std::string digestFile(StringRef Path) {
  if (!fs::is_regular_file(Path))
    return {};
  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  return Buffer ? digest((*Buffer)->getBuffer()) : std::string();
}

} // namespace clang::tidy::logtidy
