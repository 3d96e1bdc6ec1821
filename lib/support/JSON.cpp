//===--- JSON.cpp - Reading and writing JSON safely -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/JSON.h"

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

json::Value jsonText(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

} // namespace clang::tidy::logtidy
