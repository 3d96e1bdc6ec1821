//===--- Findings.cpp - What a run has to report --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Findings.h"
#include "policy/Checks.h"
#include "support/Input.h"
#include "llvm/ADT/StringMap.h"
#include <tuple>

namespace clang::tidy::logtidy::cli {

bool Edit::operator==(const Edit &Other) const {
  return std::tie(File, Offset, Length, Text) ==
         std::tie(Other.File, Other.Offset, Other.Length, Other.Text);
}

ArrayRef<Edit> Finding::optInEdits() const {
  ArrayRef<Edit> Found;
  for (const Remark &Note : Notes) {
    if (Note.Edits.empty())
      continue;
    if (!Found.empty())
      return {};
    Found = Note.Edits;
  }
  return Found;
}

void Finding::dropEdits() {
  Edits.clear();
  for (Remark &Note : Notes)
    Note.Edits.clear();
}

StringRef familyOf(StringRef Check) {
  return Check == PerLayerName ? StringRef(HotLoopName) : Check;
}

void assignFingerprints(MutableArrayRef<Finding> Findings) {
  llvm::StringMap<unsigned> Seen;
  for (Finding &F : Findings) {
    const std::string Digest = digest(familyOf(F.Check).str() + '\0' +
                                      F.Function + '\0' + F.Statement);
    F.Fingerprint = Digest + ":" + std::to_string(++Seen[Digest]);
  }
}

bool areUnicode(ArrayRef<Edit> Edits) {
  return llvm::all_of(Edits,
                      [](const Edit &E) { return llvm::json::isUTF8(E.Text); });
}

} // namespace clang::tidy::logtidy::cli
