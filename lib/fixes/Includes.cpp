//===--- Includes.cpp - Adding the header that a fix needs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Includes.h"
#include "ast/Locations.h"
#include "ast/Tokens.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

/// How many settings are in force after the pragma \p Text, if \p Count were
/// before. A header must not be packed, or hidden, along with the project's
/// own.
static unsigned settingsAfter(StringRef Text, unsigned Count) {
  if (Text.contains("pop") || Text.contains("pack()"))
    return Count == 0 ? 0 : Count - 1;
  return Count + (Text.contains("push") || Text.contains("pack") ? 1 : 0);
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
  unsigned Settings = 0;
  Token Next;
  Raw.LexFromRawLexer(Next);
  while (Next.isNot(tok::eof)) {
    if (Next.isNot(tok::hash) || !Next.isAtStartOfLine()) {
      if (!SeenCode && Found.empty() && Settings == 0 &&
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
    if (Directive == "pragma")
      Settings = settingsAfter(Text.slice(Operand, Break), Settings);
    if (Directive.starts_with("if") || Directive.starts_with("el"))
      Blocks.push_back(Found.size());
    else if (!SeenCode && Settings == 0 && Break != StringRef::npos)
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
