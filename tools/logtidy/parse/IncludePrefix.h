//===--- IncludePrefix.h - The includes before any code ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_INCLUDEPREFIX_H
#define LOGTIDY_CLI_PARSE_INCLUDEPREFIX_H

#include "parse/Parse.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <deque>

namespace clang::tidy::logtidy::cli {

/// A file, as one `#include` finds it. Equal results share one object.
struct Inclusion {
  /// Spelled as Clang spells it, since `__FILE__` and the header filter see it.
  std::string Path;
  llvm::sys::fs::UniqueID Identity;
  /// Where on the search path it is, for `#include_next`.
  ConstSearchDirIterator Folder = nullptr;
  SrcMgr::CharacteristicKind Kind = SrcMgr::C_User;

  /// What follows is known for the user's files only.
  std::string Text;
  /// The macro of the `#ifndef` and `#define` that it starts with, if any.
  StringRef Guard;
  /// It says `#pragma once` before it includes anything.
  bool IsOnce = false;
  /// The operands of the `#include` lines that come next, with their quotes.
  std::vector<StringRef> Leading;
  /// Which of those are standard headers, and the last that is none. These are
  /// known only to a scanner that reorders.
  llvm::SmallBitVector IsStandard;
  size_t LastOwn = 0;
};

/// Resolves the includes at the top of files before the preprocessor gets
/// there. It does not use the preprocessor's file manager, or the cache would
/// record the files of all units as dependencies of each.
class IncludeScanner {
public:
  /// With \p Reorders, standard headers wait; see `isPutOff`.
  IncludeScanner(Preprocessor &PP, const Substitutes &Contents, bool Reorders);

  /// Null if the file cannot be read, or must be at the bottom of the stack.
  const Inclusion *findMainFile(StringRef Path);
  /// The target of one of the leading includes of \p From. Null if unsure.
  const Inclusion *follow(const Inclusion &From, size_t Index);

  /// Whether that include is of a standard header that is read only after the
  /// project's headers which follow it. Files differ most in these.
  bool isPutOff(const Inclusion &From, size_t Index) const {
    return Index < From.LastOwn && From.IsStandard[Index];
  }

  /// To be called for each file that the preprocessor enters.
  void noteEntry(FileEntryRef File) {
    Entered.try_emplace(File.getUniqueID(), File);
  }
  /// Whether including \p File now would do nothing.
  bool isSpent(const Inclusion &File) const;
  /// Likewise, if \p File were in the middle of its leading includes.
  bool isSpentWhileOpen(const Inclusion &File) const;
  /// Whether the parse so far has met neither \p File nor its guard's name.
  bool isUntouched(const Inclusion &File) const;

private:
  const Inclusion *probe(StringRef Path, ConstSearchDirIterator Folder);
  void read(Inclusion &File);

  Preprocessor &PP;
  const Substitutes &Contents;
  bool Reorders;
  IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
  std::map<std::pair<std::string, const DirectoryLookup *>,
           std::optional<Inclusion>>
      Probed;
  llvm::DenseMap<llvm::sys::fs::UniqueID, FileEntryRef> Entered;
};

/// An `#include` that the preprocessor is about to meet.
struct ExpectedInclude {
  const Inclusion *Target;
  /// Its effect has been had, so it must not have it again.
  bool IsDone;
};

/// A cursor over the headers that a unit reads before its own first token.
///
/// They come in the order of their tokens, so a header follows those that it
/// starts by including. Units that each include a header of their own first
/// thus still begin alike, if those headers do.
class IncludePrefix {
public:
  /// To read \p File, but for its first \p Done includes.
  struct Step {
    const Inclusion *File;
    size_t Done = 0;

    bool operator==(const Step &Other) const {
      return File == Other.File && Done == Other.Done;
    }
  };

  explicit IncludePrefix(const Inclusion &Main) : Open({{&Main}}) {}

  /// What comes next, given what \p Scanner has seen. Last is the main file.
  Step next(IncludeScanner &Scanner);
  /// Whether a header has been put off on the way to the cursor.
  bool hasReordered() const { return HasReordered; }
  bool isAtMainFile() const { return Open.size() == 1; }
  /// Moves past the step that `next` gave.
  void advance();

  /// Whether the steps so far have had the effect that they would have had
  /// from within the files that include them.
  bool isFaithful(const IncludeScanner &Scanner) const;

  /// Whether the cursor is within the header that is spelled \p Path, and
  /// including that again would do nothing. Another spelling would become the
  /// one that the header filter sees.
  bool isShieldedFrom(llvm::StringRef Path,
                      const IncludeScanner &Scanner) const;

  /// The includes that are met on the way from the start of the main file to
  /// the cursor.
  std::deque<ExpectedInclude> retrace(IncludeScanner &Scanner) const;
  /// Likewise, within the file of \p S.
  static std::deque<ExpectedInclude> retrace(Step S, IncludeScanner &Scanner);

  const Inclusion &mainFile() const { return *Open.front().File; }

private:
  /// The main file, the header that it is in the middle of, and so on.
  std::vector<Step> Open;
  bool HasReordered = false;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_INCLUDEPREFIX_H
