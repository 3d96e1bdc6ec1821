//===--- Includes.cpp - Adding the header that a fix needs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Includes.h"
#include "ast/Locations.h"
#include "ast/Tokens.h"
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
  return (Runtime.IsFound ? RuntimeGuards : 0) |
         (Runtime.HasKeys ? RuntimeKeys : 0) |
         (Language.CPlusPlus11 ? AtomicClass : 0) |
         (Language.C11 ? AtomicFlag : 0);
}

ArrayRef<IncludePlacer::Slot> IncludePlacer::slotsOf(FileID File) {
  const auto [Entry, IsNew] = Slots.try_emplace(File);
  std::vector<Slot> &Found = Entry->second;
  if (!IsNew)
    return Found;
  const SourceManager &SM = U.sources();
  const StringRef Text = SM.getBufferData(File);
  Lexer Raw(File, SM.getBufferOrFake(File), SM, U.language());
  const auto LineStart = [&](const Token &T) -> unsigned {
    const size_t Break = Text.rfind('\n', SM.getFileOffset(T.getLocation()));
    if (Break == StringRef::npos)
      return Text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    return Break + 1;
  };

  // The first slot of each conditional block that is open.
  SmallVector<size_t> Blocks;
  bool SeenCode = false;
  Token Next;
  Raw.LexFromRawLexer(Next);
  while (Next.isNot(tok::eof)) {
    if (Next.isNot(tok::hash) || !Next.isAtStartOfLine()) {
      if (!SeenCode && Found.empty() &&
          Text.slice(LineStart(Next), SM.getFileOffset(Next.getLocation()))
              .trim()
              .empty() &&
          Blocks.empty())
        Found.push_back({LineStart(Next), UINT_MAX, {}});
      SeenCode = true;
      Raw.LexFromRawLexer(Next);
      continue;
    }
    const unsigned Start = SM.getFileOffset(Next.getLocation());
    // As a directive, the line ends in a token, past any comment on it.
    Raw.setParsingPreprocessorDirective(true);
    Raw.LexFromRawLexer(Next);
    const StringRef Directive =
        Next.is(tok::raw_identifier) ? Next.getRawIdentifier() : "";
    const unsigned Operand = SM.getFileOffset(Next.getEndLoc());
    while (!Next.isOneOf(tok::eod, tok::eof))
      Raw.LexFromRawLexer(Next);
    const size_t Break = Text.find('\n', SM.getFileOffset(Next.getLocation()));
    Raw.LexFromRawLexer(Next);

    if (!Blocks.empty() &&
        (Directive == "endif" || Directive.starts_with("el"))) {
      for (Slot &Inner : llvm::drop_begin(Found, Blocks.pop_back_val()))
        Inner.ValidUntil = std::min(Inner.ValidUntil, Start);
    }
    if (Directive.starts_with("if") || Directive.starts_with("el"))
      Blocks.push_back(Found.size());
    else if (!SeenCode && Break != StringRef::npos)
      Found.push_back(
          {static_cast<unsigned>(Break + 1), UINT_MAX,
           Directive == "include"
               ? Text.slice(Operand, Break)
                     .ltrim(" \t<\"")
                     .take_until([](char C) { return C == '>' || C == '"'; })
               : ""});
  }
  return Found;
}

/// Whether the file of \p Loc is included at file scope, as opposed to within a
/// function, a class or a namespace of another file.
static bool standsAtFileScope(SourceLocation Loc, const Body &B,
                              const SourceManager &SM) {
  const Decl *Outermost = B.function();
  if (const FunctionDecl *Pattern =
          B.function()->getTemplateInstantiationPattern())
    Outermost = Pattern;
  while (!isa<TranslationUnitDecl>(Outermost->getLexicalDeclContext()))
    Outermost = cast<Decl>(Outermost->getLexicalDeclContext());
  return SM.getFileID(SM.getExpansionLoc(Outermost->getLocation())) ==
         SM.getFileID(Loc);
}

std::optional<FixItHint> IncludePlacer::insertionFor(StringRef Header,
                                                     SourceLocation Loc,
                                                     const Body &B) {
  const SourceManager &SM = U.sources();
  const auto [File, Offset] = SM.getDecomposedLoc(Loc);
  // The last slot that follows an `#include`, or else the last of all. A block
  // of includes under `#if` counts as one.
  const Slot *Best = nullptr;
  bool FollowsInclude = false;
  bool SeenInclude = false;
  for (const Slot &Candidate : slotsOf(File)) {
    SeenInclude |= !Candidate.Included.empty();
    if (Candidate.ValidUntil < Offset)
      continue;
    if (Candidate.Included == Header)
      return FixItHint();
    if (SeenInclude || !FollowsInclude)
      Best = &Candidate;
    FollowsInclude |= std::exchange(SeenInclude, false);
  }
  if (!Best || !standsAtFileScope(Loc, B, SM))
    return std::nullopt;
  const StringRef LineEnd = lineEndOf(File, SM);
  return FixItHint::CreateInsertion(
      SM.getComposedLoc(File, Best->Offset),
      ("#include <" + Header + ">" + LineEnd).str());
}

} // namespace clang::tidy::logtidy
