//===--- MacroOrder.h - Where the order of headers tells --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_MACROORDER_H
#define LOGTIDY_CLI_PARSE_MACROORDER_H

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/DenseSet.h"

namespace clang::tidy::logtidy::cli {

/// Watches for a macro through which the standard headers and the others bear
/// on each other: one side tests or uses it, and the other defines it. Reading
/// them in another order could then give other code.
class MacroOrder : public PPCallbacks {
public:
  /// \p Notice is called with the name of each such macro.
  MacroOrder(const Preprocessor &PP, std::function<void(StringRef)> Notice)
      : PP(PP), Notice(std::move(Notice)) {}

  void FileChanged(SourceLocation Loc, FileChangeReason,
                   SrcMgr::CharacteristicKind Kind, FileID) override;
  void MacroDefined(const Token &Name, const MacroDirective *) override;
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override;
  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *) override {
    read(Name, Macro);
  }
  void Defined(const Token &Name, const MacroDefinition &Macro,
               SourceRange) override {
    read(Name, Macro);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &Macro) override {
    read(Name, Macro);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &Macro) override {
    read(Name, Macro);
  }
  void If(SourceLocation, SourceRange Condition, ConditionValueKind) override {
    readValues(Condition);
  }
  void Elif(SourceLocation, SourceRange Condition, ConditionValueKind,
            SourceLocation) override {
    readValues(Condition);
  }

private:
  void read(const Token &Name, const MacroDefinition &Macro);
  void readValues(SourceRange Condition);
  /// Whether what the open file does with \p Macro counts as the project's.
  /// Other system headers share reserved names with the standard ones by
  /// design.
  bool isProjects(const IdentifierInfo &Macro) const {
    return Open.back() == InProject ||
           (Open.back() == InLibrary && !Macro.getName().starts_with("_"));
  }

  const Preprocessor &PP;
  std::function<void(StringRef)> Notice;
  enum Place : uint8_t { Elsewhere, InProject, InLibrary, InStandard };
  /// That of each open file. What a standard header includes is part of it.
  SmallVector<Place, 32> Open = {Elsewhere};
  /// With whether each is a number that has not been used.
  llvm::DenseMap<const IdentifierInfo *, bool> SetByProject;
  llvm::DenseSet<const IdentifierInfo *> MissedByProject;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_MACROORDER_H
