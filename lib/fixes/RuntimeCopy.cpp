//===--- RuntimeCopy.cpp - The project's copy of once.h -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/RuntimeCopy.h"
#include "ast/Tokens.h"
#include "fixes/Fix.h"
#include "clang/Lex/ExternalPreprocessorSource.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {

RuntimeCopy RuntimeCopy::of(const LogUnit &U) {
  const HeaderSearch &Search = U.preprocessor().getHeaderSearchInfo();
  for (const DirectoryLookup &Folder :
       llvm::make_range(Search.angled_dir_begin(), Search.search_dir_end())) {
    if (!Folder.isNormalDir())
      continue;
    if (const auto File = U.sources().getFileManager().getBufferForFile(
            (Folder.getName() + "/" + RuntimeHeader).str())) {
      const StringRef Text = (*File)->getBuffer();
      const bool HasVersion = Text.contains("#define LOGTIDY_ONCE_VERSION");
      return {Text.contains("#define LOGTIDY_ONCE("),
              Text.contains("#define LOGTIDY_ONCE_PER"),
              Text.contains("__CUDA_ARCH__"),
              HasVersion,
              HasVersion,
              Text.str()};
    }
  }
  return {};
}

/// Whether \p U defines the symbol \p Name, to which `__asm__("Name")` binds.
static bool definesSymbol(const LogUnit &U, StringRef Name) {
  return llvm::any_of(U.context().getTranslationUnitDecl()->lookup(
                          &U.context().Idents.get(Name)),
                      [&](const NamedDecl *D) {
                        const auto *Function = dyn_cast<FunctionDecl>(D);
                        return !isInSystemHeader(*D) &&
                               (!Function || (Function->isDefined() &&
                                              (!U.language().CPlusPlus ||
                                               Function->isExternC())));
                      });
}

/// Also of a macro that is defined only around an `#include`.
static const MacroInfo *lastDefinitionOf(const Preprocessor &PP,
                                         const IdentifierInfo &Name) {
  if (const MacroInfo *Macro = PP.getMacroInfo(&Name))
    return Macro;
  const MacroDirective *Last = PP.getLocalMacroDirectiveHistory(&Name);
  return Last ? Last->getMacroInfo() : nullptr;
}

StringRef RuntimeCopy::nameInTheWay(const LogUnit &U) const {
  const Preprocessor &PP = U.preprocessor();
  // A unit that includes the header is seen to compile.
  if (U.preprocessor().isMacroDefined("LOGTIDY_ONCE"))
    return {};
  Lexer Raw({}, U.language(), Text.data(), Text.data(),
            Text.data() + Text.size());
  // What `#if` asks about is meant to be the project's.
  std::vector<Token> Code;
  bool IsTest = false;
  for (Token T; Raw.LexFromRawLexer(T), T.isNot(tok::eof);) {
    if (T.isAtStartOfLine())
      IsTest = T.is(tok::hash);
    else if (IsTest && T.is(tok::raw_identifier) &&
             T.getRawIdentifier() == "define")
      IsTest = false;
    if (!IsTest)
      Code.push_back(T);
  }
  for (const auto [Word, Next, Operand] :
       llvm::zip(Code, llvm::drop_begin(Code), llvm::drop_begin(Code, 2))) {
    if (wordOf(Word) == "__asm__" && Operand.is(tok::string_literal))
      if (const StringRef Symbol =
              StringRef(Operand.getLiteralData(), Operand.getLength())
                  .trim('"');
          definesSymbol(U, Symbol))
        return Symbol;
    const IdentifierInfo *Name =
        Word.is(tok::raw_identifier)
            ? PP.getIdentifierInfo(Word.getRawIdentifier())
            : nullptr;
    // An editor reads what its preamble says of a keyword only on demand.
    if (Name && Name->isOutOfDate())
      PP.getExternalSource()->updateOutOfDateIdentifier(*Name);
    if (Name && Name->isPoisoned() && !Name->getName().starts_with("_"))
      return Name->getName();
    const MacroInfo *Macro = Name ? lastDefinitionOf(PP, *Name) : nullptr;
    if (Macro && !Name->getName().starts_with("LOGTIDY_") &&
        !Name->getName().starts_with("_") &&
        (Macro->isObjectLike() || Next.is(tok::l_paren)) &&
        !U.sources().isInSystemHeader(Macro->getDefinitionLoc()))
      return Name->getName();
  }
  return {};
}

uint8_t facilitiesOf(const LogUnit &U) {
  const LangOptions &Language = U.language();
  const RuntimeCopy Runtime =
      Language.CPlusPlus11 || Language.C99 ? RuntimeCopy::of(U) : RuntimeCopy();
  const bool Compiles = Runtime.IsFound && Runtime.nameInTheWay(U).empty();
  return (Compiles ? RuntimeGuards : 0) |
         (Compiles && Runtime.HasKeys ? RuntimeKeys : 0) |
         (Language.CPlusPlus11 ? AtomicClass : 0) |
         (Language.C11 ? AtomicFlag : 0);
}

} // namespace clang::tidy::logtidy
