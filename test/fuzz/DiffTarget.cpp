//===--- DiffTarget.cpp - Fuzzes the reading of a unified diff ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a unified diff. It also serves as the text of a file, in which
/// every line is new but the empty ones.

#include "Harness.h"
#include "filter/Changes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::logtidy {

void fuzz(StringRef Input) {
  using namespace cli;
  addedLines(Input);

  std::string Patch = "--- a/file\n+++ b/file\n";
  std::vector<LineRange> Added;
  unsigned Before = 0;
  const auto Lines = llvm::to_vector_of<StringRef>(llvm::split(Input, '\n'));
  for (ArrayRef<StringRef> Rest = Lines; !Rest.empty();) {
    const ArrayRef<StringRef> Hunk =
        Rest.take_until(std::mem_fn(&StringRef::empty));
    const unsigned Count = Hunk.size();
    // Git leaves out a count of 1, and ends the header with a line of the file.
    Patch += llvm::formatv("@@ -1 +{0}{1} @@ {2}\n-gone\n", Before + 1,
                           Count == 1 ? "" : "," + llvm::utostr(Count),
                           Lines.front());
    for (const StringRef Line : Hunk)
      Patch += ("+" + Line + "\n").str();
    if (Count > 0)
      Added.emplace_back(Before + 1, Before + Count);
    Before += Count + 1;
    Rest = Rest.drop_front(std::min<size_t>(Count + 1, Rest.size()));
  }
  require(addedLines(Patch) == Added,
          "exactly the added lines are found, whatever their text");
}

} // namespace clang::tidy::logtidy
