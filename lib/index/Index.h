//===--- Index.h - A solved program, to look things up in -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_INDEX_INDEX_H
#define LOGTIDY_INDEX_INDEX_H

#include "summary/SummaryIO.h"
#include "support/JSON.h"
#include "clang/Basic/LLVM.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::logtidy {

/// An index is JSON Lines: a header, then `["KEY","NEXT KEY",RECORD]` in order
/// of key, and a last line that shows it to be whole. A reader maps the file
/// and bisects it, so it pays for what it asks and not for the size of the
/// project. The next key shows whether a record that it cannot find was lost.
class Index {
public:
  static constexpr llvm::StringLiteral Format = "logtidy-index";
  static constexpr llvm::StringLiteral LastLine = R"(["end"])";

  /// What a record is about: a StoredNode, a StateSolution, a StoredFile or a
  /// list of Conduct. Files of one name share a record, so no key holds a path.
  enum Kind : char { Node = 'n', State = 's', File = 'f', Conducts = 'c' };
  static std::string keyOf(Kind Is, StringRef Name);

  /// What holds of the whole program.
  struct Header {
    bool HasLevelledLogger = false;
    bool InfoIsOptIn = false;
    bool HasObservations = false;
  };

  /// Version 1 holds only summaries, so opening one solves its program.
  static Expected<Index> open(std::unique_ptr<llvm::MemoryBuffer> Text);

  const Header &header() const { return Flags; }

  /// Reads a record into \p Result, and returns whether there is one.
  template <typename T>
  Expected<bool> find(Kind Is, StringRef Name, T &Result) const {
    return read(keyOf(Is, Name),
                [&](const llvm::json::Value &Value, llvm::json::Path Path) {
                  return fromJSON(Value, Result, Path);
                });
  }

private:
  Expected<bool>
  read(StringRef Key,
       llvm::function_ref<bool(const llvm::json::Value &, llvm::json::Path)>
           Convert) const;

  std::unique_ptr<llvm::MemoryBuffer> Text;
  /// The lines between the first and the last.
  StringRef Records;
  Header Flags;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_INDEX_INDEX_H
