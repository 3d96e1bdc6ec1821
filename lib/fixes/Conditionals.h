//===--- Conditionals.h - What each #if of a file governs -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_CONDITIONALS_H
#define LOGTIDY_FIXES_CONDITIONALS_H

#include "ast/Tokens.h"
#include "sites/LogUnit.h"
#include <map>
#include <set>

namespace clang::tidy::logtidy {

/// The macros that some `#if` directives test.
using Switches = std::set<StringRef>;

struct MacroParameter {
  StringRef Macro;
  SourceLocation Definition;
  unsigned Index;
};

/// Reads the directives of files as text, so that it sees every build at once.
class Conditionals {
public:
  explicit Conditionals(const LogUnit &U) : U(U) {}

  /// The innermost arm of an `#if` around \p Loc; invalid if there is none.
  SourceRange armAround(SourceLocation Loc);
  /// What decides whether \p Loc is compiled, but not also \p Other.
  Switches switchesOf(SourceLocation Loc, SourceLocation Other = {});
  /// What decides how the macro \p Name, as used at \p At, and those that it
  /// uses are defined.
  Switches switchesOfMacro(StringRef Name, SourceLocation At,
                           unsigned Depth = 0);
  /// Whether \p Left may be on whenever \p Right is: they share a macro, or one
  /// defines the other in a file that has been read, or both are for debugging.
  bool areRelated(const Switches &Left, const Switches &Right) const;

  /// Whether a build may compile \p Use, and not \p Declared.
  bool mayLack(SourceLocation Declared, SourceLocation Use);

  /// Whether a definition of its macro, in the same file, uses \p Discarded.
  bool isSometimesUsed(const MacroParameter &Discarded);
  /// Whether none does, although one uses another parameter. A macro that uses
  /// none at all is a log that waits to be turned on.
  bool isNeverUsed(const MacroParameter &Discarded);

private:
  struct Arm {
    SourceRange Range;
    /// Its `#if`, as an index of File::Tested.
    size_t Choice;
  };
  struct Definition {
    SourceLocation Loc;
    /// A variadic macro's last parameter stands for all the rest.
    SmallVector<bool, 4> Uses;
    /// The names in the body of one that has no parameters.
    SmallVector<StringRef, 0> MadeOf;
  };
  struct File {
    /// Outer arms come first.
    std::vector<Arm> Arms;
    std::vector<Switches> Tested;
    std::multimap<StringRef, Definition> Definitions;
  };

  const File &fileOf(SourceLocation Loc);
  /// Whether \p Loc is under an `#if` of its file that \p Use is not under.
  bool isSwitched(SourceLocation Loc, SourceLocation Use);
  static Definition readDefinition(ArrayRef<Token> Line);
  static Switches switchesIn(const File &Read, SourceLocation Loc,
                             SourceLocation Other);

  const LogUnit &U;
  std::map<FileID, File> Files;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_CONDITIONALS_H
