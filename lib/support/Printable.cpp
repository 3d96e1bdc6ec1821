//===--- Printable.cpp - Text that is safe on a terminal ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"

namespace clang::tidy::logtidy {

std::string printable(llvm::StringRef Text) {
  std::string Result;
  while (!Text.empty()) {
    llvm::StringRef Character =
        Text.take_front(llvm::getNumBytesForUTF8(Text[0]));
    if (Character == "\t") {
      Result += "    ";
    } else if (llvm::sys::unicode::columnWidthUTF8(Character) >= 0) {
      Result += Character;
    } else {
      Character = Character.take_front();
      Result += "<" + llvm::toHex(Character) + ">";
    }
    Text = Text.drop_front(Character.size());
  }
  return Result;
}

} // namespace clang::tidy::logtidy
