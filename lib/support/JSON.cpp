//===--- JSON.cpp - Reading and writing JSON safely -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

void forEachBracket(
    llvm::StringRef Text,
    llvm::function_ref<void(size_t, int Depth, bool Opens)> Visit) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    if (InString && Text[I] == '\\')
      ++I;
    else if (Text[I] == '"')
      InString = !InString;
    else if (!InString && (Text[I] == ']' || Text[I] == '}'))
      Visit(I, Depth--, false);
    else if (!InString && (Text[I] == '[' || Text[I] == '{'))
      Visit(I, ++Depth, true);
  }
}

llvm::Expected<json::Value> parseJSON(llvm::StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  int Deepest = 0;
  forEachBracket(Text, [&](size_t, int Depth, bool) {
    Deepest = std::max(Deepest, Depth);
  });
  if (static_cast<unsigned>(Deepest) > MaxNesting)
    return llvm::createStringError("it nests deeper than " +
                                   llvm::Twine(MaxNesting) + " levels");
  return json::parse(Text);
}

json::Value jsonText(llvm::StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

/// \p Text with each byte that is not UTF-8 as \p Mark and hexadecimal digits.
static std::string escapeBytes(llvm::StringRef Text, llvm::StringRef Mark) {
  std::string Result;
  while (!Text.empty()) {
    const llvm::UTF8 *End = Text.bytes_begin();
    const bool IsValid = llvm::isLegalUTF8String(&End, Text.bytes_end());
    const size_t Size = End - Text.bytes_begin();
    Result += Text.take_front(Size);
    if (!IsValid)
      Result += Mark.str() + llvm::toHex(Text.substr(Size, 1));
    Text = Text.substr(Size + 1);
  }
  return Result;
}

void escapePath(std::string &Path) {
  if (!json::isUTF8(Path))
    Path = escapeBytes(Path, llvm::StringRef("\0", 1));
}

void unescapePath(std::string &Path) {
  for (size_t At = Path.find('\0'); At != std::string::npos;
       At = Path.find('\0', At + 1)) {
    const llvm::StringRef Digits = llvm::StringRef(Path).substr(At + 1, 2);
    if (uint8_t Byte = 0; !Digits.getAsInteger(16, Byte) && Byte >= 0x80)
      Path.replace(At, 3, 1, static_cast<char>(Byte));
  }
}

std::string escapeForeignBytes(llvm::StringRef Text) {
  constexpr llvm::StringRef Mark = "\\u0000";
  std::string Result;
  for (size_t At = 0; (At = Text.find('\\')) != llvm::StringRef::npos;) {
    Result += Text.take_front(At);
    Text = Text.drop_front(At);
    unsigned Unit = 0;
    const bool IsUnit =
        Text.starts_with("\\u") && !Text.substr(2, 4).getAsInteger(16, Unit);
    const bool StartsPair =
        0xD800 <= Unit && Unit <= 0xDBFF && Text.substr(6).starts_with("\\u");
    const size_t Size = StartsPair ? 12 : IsUnit ? 6 : 2;
    if (0xDC80 <= Unit && Unit <= 0xDCFF)
      Result += Mark.str() + llvm::utohexstr(Unit & 0xFFU);
    else
      Result += Text.take_front(Size);
    Text = Text.substr(Size);
  }
  Result += Text;
  if (json::isUTF8(Result))
    return Result;
  return escapeBytes(Result, Mark);
}

} // namespace clang::tidy::logtidy
