//===--- Conditionals.cpp - What each #if of a file governs ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Conditionals.h"
#include "ast/Tokens.h"
#include "fixes/Rewrites.h"
#include "clang/Lex/MacroInfo.h"

namespace clang::tidy::logtidy {

/// \p Line begins with the name of the macro.
Conditionals::Definition Conditionals::readDefinition(ArrayRef<Token> Line) {
  Definition Read{Line.front().getLocation(), {}, {}};
  if (Line.size() < 2 || Line[1].isNot(tok::l_paren) ||
      Line[1].hasLeadingSpace()) {
    for (const Token &T : Line.drop_front())
      if (!wordOf(T).empty())
        Read.MadeOf.push_back(wordOf(T));
    return Read;
  }
  const ArrayRef<Token> Parameters = Line.drop_front(2).take_until(
      [](const Token &T) { return T.is(tok::r_paren); });
  const ArrayRef<Token> Rest = Line.drop_front(2 + Parameters.size());
  for (const auto [Index, T] : llvm::enumerate(Parameters)) {
    if (Index > 0 && Parameters[Index - 1].isNot(tok::comma))
      continue;
    const StringRef Name = T.is(tok::ellipsis) ? "__VA_ARGS__" : wordOf(T);
    Read.Uses.push_back(llvm::any_of(
        Rest, [&](const Token &Used) { return wordOf(Used) == Name; }));
  }
  return Read;
}

const Conditionals::File &Conditionals::fileOf(SourceLocation Loc) {
  const SourceManager &SM = U.sources();
  const FileID Id = SM.getFileID(Loc);
  const auto [Entry, IsNew] = Files.try_emplace(Id);
  File &Read = Entry->second;
  if (!IsNew)
    return Read;
  const SourceLocation End = SM.getLocForEndOfFile(Id);
  const std::vector<Token> Tokens =
      tokensOf(U, {SM.getLocForStartOfFile(Id), End.getLocWithOffset(-1)},
               /*WithDirectives=*/true);
  SmallVector<size_t> Open;
  for (const auto [Index, Hash] : llvm::enumerate(Tokens)) {
    if (Hash.isNot(tok::hash) || !Hash.isAtStartOfLine())
      continue;
    const ArrayRef<Token> Line =
        ArrayRef(Tokens).drop_front(Index + 1).take_until(
            [](const Token &T) { return T.isAtStartOfLine(); });
    const StringRef Directive = Line.empty() ? "" : wordOf(Line.front());
    if (Directive == "define" && Line.size() > 1)
      Read.Definitions.emplace(wordOf(Line[1]),
                               readDefinition(Line.drop_front()));
    const bool Begins = Directive.starts_with("if");
    const bool Continues = Directive.starts_with("el") && !Open.empty();
    size_t Choice = Read.Tested.size();
    if (Continues || (Directive == "endif" && !Open.empty())) {
      Arm &Closed = Read.Arms[Open.pop_back_val()];
      Closed.Range.setEnd(Hash.getLocation());
      Choice = Closed.Choice;
    }
    if (!Begins && !Continues)
      continue;
    Read.Tested.resize(std::max(Read.Tested.size(), Choice + 1));
    for (const Token &T : Line.drop_front())
      if (!wordOf(T).empty() && wordOf(T) != "defined")
        Read.Tested[Choice].insert(wordOf(T));
    Open.push_back(Read.Arms.size());
    Read.Arms.push_back({{Hash.getLocation(), End}, Choice});
  }
  return Read;
}

SourceRange Conditionals::armAround(SourceLocation Loc) {
  for (const Arm &Next : llvm::reverse(fileOf(Loc).Arms))
    if (Next.Range.fullyContains(Loc))
      return Next.Range;
  return {};
}

Switches Conditionals::switchesIn(const File &Read, SourceLocation Loc,
                                  SourceLocation Other) {
  Switches Found;
  for (const Arm &Next : Read.Arms)
    if (Next.Range.fullyContains(Loc) && !Next.Range.fullyContains(Other))
      Found.insert(Read.Tested[Next.Choice].begin(),
                   Read.Tested[Next.Choice].end());
  return Found;
}

Switches Conditionals::switchesOf(SourceLocation Loc, SourceLocation Other) {
  return switchesIn(fileOf(Loc), Loc, Other);
}

Switches Conditionals::switchesOfMacro(StringRef Name, SourceLocation At,
                                       unsigned Depth) {
  constexpr unsigned MaxDepth = 3;
  const MacroInfo *Macro = macroAt(U, Name, At);
  // What is a function here may be an empty macro in the `#if`'s other arm.
  if (!Macro && Depth == 0 && !Name.empty())
    for (const NamedDecl *Function :
         U.context().getTranslationUnitDecl()->lookup(
             &U.context().Idents.get(Name)))
      if (const SourceLocation Loc = U.sources().getExpansionLoc(
              Function->getCanonicalDecl()->getLocation());
          Loc.isValid() && fileOf(Loc).Definitions.count(Name) != 0)
        return switchesOf(Loc);
  if (!Macro || Macro->getDefinitionLoc().isInvalid() || Depth > MaxDepth)
    return {};
  Switches Found = switchesOf(Macro->getDefinitionLoc());
  // A macro that is a log in one build and nothing in the next may be a switch.
  Found.insert(Name);
  for (const Token &T : Macro->tokens())
    if (T.is(tok::identifier))
      Found.merge(
          switchesOfMacro(T.getIdentifierInfo()->getName(), At, Depth + 1));
  return Found;
}

bool Conditionals::areRelated(const Switches &Left,
                              const Switches &Right) const {
  // `#ifdef A` with `#define B` inside makes B depend on A, and so does
  // `#define B (A | 1)`.
  const auto WithCauses = [&](Switches All) {
    for (SmallVector<StringRef> Pending(All.begin(), All.end());
         !Pending.empty();) {
      const StringRef Name = Pending.pop_back_val();
      for (const File &Read : llvm::make_second_range(Files))
        for (const auto &[Macro, Defined] :
             llvm::make_range(Read.Definitions.equal_range(Name))) {
          Switches Causes = switchesIn(Read, Defined.Loc, {});
          Causes.insert(Defined.MadeOf.begin(), Defined.MadeOf.end());
          for (const StringRef Cause : Causes)
            if (All.insert(Cause).second)
              Pending.push_back(Cause);
        }
    }
    return All;
  };
  const auto IsForDebugging = [](StringRef Name) {
    return Name.contains_insensitive("debug");
  };
  const Switches Own = WithCauses(Left);
  const Switches Other = WithCauses(Right);
  return llvm::any_of(Left,
                      [&](StringRef Name) { return Other.count(Name); }) ||
         llvm::any_of(Right, [&](StringRef Name) { return Own.count(Name); }) ||
         (llvm::any_of(Own, IsForDebugging) &&
          llvm::any_of(Other, IsForDebugging));
}

bool Conditionals::isSwitched(SourceLocation Loc, SourceLocation Use) {
  const File &Read = fileOf(Loc);
  return llvm::any_of(Read.Arms, [&](const Arm &Next) {
    // An include guard defines what it tests.
    const auto IsSwitch = [&](StringRef Name) {
      return Name != "__cplusplus" &&
             llvm::none_of(llvm::make_range(Read.Definitions.equal_range(Name)),
                           [&](const auto &Entry) {
                             return Next.Range.fullyContains(Entry.second.Loc);
                           });
    };
    return Next.Range.fullyContains(Loc) && !Next.Range.fullyContains(Use) &&
           llvm::any_of(Read.Tested[Next.Choice], IsSwitch);
  });
}

bool Conditionals::mayLack(SourceLocation Declared, SourceLocation Use) {
  const SourceManager &SM = U.sources();
  Use = SM.getExpansionLoc(Use);
  // An `#include` that brings the use in too makes no difference.
  llvm::SmallDenseSet<FileID> Around;
  for (SourceLocation Loc = Use; Loc.isValid();
       Loc = SM.getIncludeLoc(SM.getFileID(Loc)))
    Around.insert(SM.getFileID(Loc));
  for (SourceLocation Loc = SM.getExpansionLoc(Declared); Loc.isValid();
       Loc = SM.getExpansionLoc(SM.getIncludeLoc(SM.getFileID(Loc)))) {
    if (!isInSystemHeader(Loc, SM) &&
        SM.getFileEntryRefForID(SM.getFileID(Loc)) && isSwitched(Loc, Use))
      return true;
    // What a header's includer declares, the next includer may not.
    if (Around.contains(SM.getFileID(Loc)))
      return Loc == SM.getExpansionLoc(Declared) &&
             SM.getFileID(Loc) != SM.getFileID(Use);
  }
  return false;
}

bool Conditionals::isSometimesUsed(const MacroParameter &Discarded) {
  const auto All =
      fileOf(Discarded.Definition).Definitions.equal_range(Discarded.Macro);
  return std::any_of(All.first, All.second, [&](const auto &Entry) {
    // An object-like definition hands all its arguments to what it names.
    const ArrayRef<bool> Uses = Entry.second.Uses;
    return Uses.empty() ||
           Uses[std::min<size_t>(Discarded.Index, Uses.size() - 1)];
  });
}

bool Conditionals::isNeverUsed(const MacroParameter &Discarded) {
  const auto All =
      fileOf(Discarded.Definition).Definitions.equal_range(Discarded.Macro);
  return !isSometimesUsed(Discarded) &&
         std::any_of(All.first, All.second, [](const auto &Entry) {
           return llvm::is_contained(Entry.second.Uses, true);
         });
}

} // namespace clang::tidy::logtidy
