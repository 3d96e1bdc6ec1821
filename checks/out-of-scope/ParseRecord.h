//===--- ParseRecord.h - What the AST does not keep -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_PARSERECORD_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_PARSERECORD_H

#include "fixes/Conditionals.h"
#include "clang/Basic/Diagnostic.h"
#include <map>
#include <memory>
#include <set>

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy {

/// Watches the parse for names that leave no trace in the AST: those that the
/// compiler rejects, and those that a macro discards.
class ParseRecord {
public:
  /// With \p HoldsGuesses, errors that come with a spelling correction are kept
  /// back until `release`.
  ParseRecord(Preprocessor &PP, bool HoldsGuesses);
  ParseRecord(const ParseRecord &) = delete;
  ParseRecord &operator=(const ParseRecord &) = delete;
  ~ParseRecord();

  /// Stops watching, and passes on what was kept back. The errors at
  /// \p Explained lose their guesses, which `--fix-errors` would apply.
  void release(const std::set<SourceLocation> &Explained);

  /// All are file locations, and so are in source order within a file.
  struct Facts {
    std::set<SourceLocation> Errors;
    std::set<SourceLocation> RejectedNames;
    std::map<SourceLocation, MacroParameter> DiscardedNames;
    /// Those in the arguments of assertions, whether they are compiled or not.
    std::set<SourceLocation> AssertedNames;
    /// The user's code that `#if` left out.
    std::vector<SourceRange> Skipped;
  };
  const Facts &facts() const { return *Seen; }
  bool hasErrorIn(SourceRange Range, const SourceManager &SM) const;

private:
  class Listener;

  /// Shared with the preprocessor's callback, which may outlive this.
  std::shared_ptr<Facts> Seen;
  std::unique_ptr<Listener> Diagnostics;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_PARSERECORD_H
