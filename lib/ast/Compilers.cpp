//===--- Compilers.cpp - Code that depends on the compiler ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Compilers.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

bool namesCompiler(const Preprocessor &PP, StringRef Name, unsigned Depth) {
  constexpr unsigned MaxDepth = 4;
  const auto Mentions = [&](StringRef Part) {
    return Name.contains_insensitive(Part);
  };
  if (llvm::any_of(ArrayRef<StringRef>{"clang", "compiler", "gcc", "gnuc",
                                       "__cpp_", "__has_"},
                   Mentions))
    return !Name.starts_with("__has_include");
  const MacroInfo *Macro =
      Depth < MaxDepth ? PP.getMacroInfo(PP.getIdentifierInfo(Name)) : nullptr;
  return Macro && llvm::any_of(Macro->tokens(), [&](const Token &T) {
           return T.is(tok::identifier) &&
                  namesCompiler(PP, T.getIdentifierInfo()->getName(),
                                Depth + 1);
         });
}

/// Whether \p Test, the text of a directive, asks which compiler it is.
static bool asksForCompiler(const Preprocessor &PP, StringRef Test) {
  // That `__GNUC__` is defined at all holds for both.
  const bool Compares = Test.find_first_of("<>=") != StringRef::npos;
  const auto IsInName = [](char C) { return isAsciiIdentifierContinue(C); };
  while (!(Test = Test.drop_until(IsInName)).empty()) {
    const StringRef Name = Test.take_while(IsInName);
    Test = Test.drop_front(Name.size());
    if ((Compares || Name != "__GNUC__") && namesCompiler(PP, Name))
      return true;
  }
  return false;
}

ArrayRef<CompilerChoices::Stretch> CompilerChoices::stretchesIn(FileID File) {
  const auto [Entry, IsNew] = Stretches.try_emplace(File);
  if (!IsNew)
    return Entry->second;
  struct Choice {
    size_t Begin;
    bool Asks = false;
    bool HasStatements = false;
  };
  SmallVector<Choice> Open;
  const StringRef Text = PP.getSourceManager().getBufferData(File);
  bool IsContinued = false;
  for (StringRef Line : llvm::split(Text, '\n')) {
    const size_t Offset = Line.data() - Text.data();
    Line = Line.trim();
    // A macro's definition matters only where it is used.
    if (std::exchange(IsContinued, Line.ends_with("\\")))
      continue;
    if (!Line.consume_front("#")) {
      if (Line.contains(';'))
        for (Choice &Around : Open)
          Around.HasStatements = true;
      continue;
    }
    Line = Line.ltrim();
    if (Line.starts_with("if"))
      Open.push_back({Offset});
    if (Open.empty())
      continue;
    if (Line.starts_with("if") || Line.starts_with("elif"))
      Open.back().Asks |= asksForCompiler(PP, Line);
    else if (Line.starts_with("endif"))
      if (const Choice Ended = Open.pop_back_val();
          Ended.Asks && Ended.HasStatements)
        Entry->second.emplace_back(Ended.Begin, Offset);
  }
  return Entry->second;
}

bool CompilerChoices::touch(const Decl &D) {
  const SourceManager &SM = PP.getSourceManager();
  const auto [File, Begin] = SM.getDecomposedExpansionLoc(D.getBeginLoc());
  const size_t End = SM.getDecomposedExpansionLoc(D.getEndLoc()).second;
  return File.isValid() &&
         llvm::any_of(stretchesIn(File), [&, First = Begin](Stretch Chosen) {
           return Chosen.first <= End && First <= Chosen.second;
         });
}

bool CompilerChoices::areNear(const Decl &D) {
  const FileID File =
      PP.getSourceManager().getDecomposedExpansionLoc(D.getLocation()).first;
  return File.isValid() && !stretchesIn(File).empty();
}

} // namespace clang::tidy::logtidy
