//===--- ConditionalNames.cpp - Names under another #if -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ConditionalNames.h"
#include "out-of-scope/VisibleNames.h"
#include "out-of-scope/WrittenCode.h"

namespace clang::tidy::logtidy {

/// Whether the word at \p Index is the name in a statement such as
/// `const std::vector<int> &Name = ...`.
static bool isDeclaredAt(ArrayRef<Token> Tokens, size_t Index) {
  if (!Tokens[Index + 1].isOneOf(tok::equal, tok::semi, tok::comma,
                                 tok::l_square, tok::l_brace, tok::l_paren) ||
      Tokens[Index - 1].isOneOf(tok::coloncolon, tok::less))
    return false;
  size_t First = Index;
  while (Tokens[First - 1].isOneOf(tok::raw_identifier, tok::coloncolon,
                                   tok::star, tok::amp, tok::less,
                                   tok::greater))
    --First;
  return First < Index && Tokens[First].is(tok::raw_identifier) &&
         Tokens[First - 1].isOneOf(tok::semi, tok::l_brace, tok::r_brace) &&
         !llvm::is_contained({"return", "else", "goto", "delete", "throw", "do",
                              "using", "case"},
                             wordOf(Tokens[First]));
}

/// The brace that ends the block of the token at \p Index.
static size_t endOfBlock(ArrayRef<Token> Tokens, size_t Index) {
  for (int Depth = 0; Index + 1 < Tokens.size() && Depth >= 0;) {
    const Token &T = Tokens[++Index];
    Depth += T.is(tok::l_brace) - T.is(tok::r_brace);
  }
  return Index;
}

/// The faults among \p Uses, the later mentions of the name at \p Declaration.
static std::vector<NameFault>
judgeUses(const LogUnit &U, const Body &B, const ParseRecord &Parse,
          Conditionals &Directives, ArrayRef<Token> Tokens, size_t Declaration,
          ArrayRef<size_t> Uses) {
  const SourceLocation Declared = Tokens[Declaration].getLocation();
  const SourceRange Arm = Directives.armAround(Declared);
  const size_t End = endOfBlock(Tokens, Declaration);
  std::vector<NameFault> Faults;
  for (const size_t Index : Uses) {
    const SourceLocation Loc = Tokens[Index].getLocation();
    if (Index > End || Arm.fullyContains(Loc))
      continue;
    const Switches Needs = Directives.switchesOf(Declared, Loc);
    if (Needs.empty() || isDeclaredAt(Tokens, Index))
      return {};
    const std::optional<WrittenLog> Log =
        logAround(U, Tokens, Index, /*IsDiscarded=*/true);
    Switches Has = Directives.switchesOf(Loc, Declared);
    // Code under `#if 0` is in no build.
    const SourceRange OwnArm = Directives.armAround(Loc);
    const bool HasOwnArm = OwnArm.isValid() && !OwnArm.fullyContains(Declared);
    const bool IsDead = Has.empty() && HasOwnArm;
    if (Log)
      Has.merge(Directives.switchesOfMacro(wordOf(Log->Tokens.front()), Loc));
    const auto Discarded = Parse.facts().DiscardedNames.find(Loc);
    if (IsDead || Directives.areRelated(Needs, Has) ||
        (Discarded != Parse.facts().DiscardedNames.end() &&
         !Directives.isSometimesUsed(Discarded->second)))
      continue;
    // Other code that needs the name shows that the switches go together.
    if (!Log)
      return {};
    Faults.push_back(
        {NameFault::Conditional,
         wordOf(Tokens[Index]),
         Loc,
         nullptr,
         &B,
         {Log->Tokens.front().getLocation(), Log->Tokens.back().getLocation()},
         Log->StandsAlone,
         Declared});
    // Only the toolchain knows that `__AVX2__` comes with `__SSE2__`.
    for (const StringRef Macro : Needs)
      if (Macro.starts_with("_") && HasOwnArm)
        Faults.back().Predefined = Macro;
  }
  return Faults;
}

std::vector<NameFault> findConditionalNames(const LogUnit &U, const Body &B,
                                            const ParseRecord &Parse,
                                            Conditionals &Directives) {
  const SourceRange Range = B.function()->getBody()->getSourceRange();
  if (!U.text(CharSourceRange::getTokenRange(Range)).contains("endif"))
    return {};
  const std::vector<Token> Tokens = tokensOf(U, Range);
  if (Tokens.empty() || Tokens.front().isNot(tok::l_brace))
    return {};
  llvm::MapVector<StringRef, SmallVector<size_t, 2>> Mentions;
  for (size_t I = 1; I + 1 < Tokens.size(); ++I)
    if (!wordOf(Tokens[I]).empty() &&
        !Tokens[I - 1].isOneOf(tok::period, tok::arrow, tok::coloncolon))
      Mentions[wordOf(Tokens[I])].push_back(I);

  std::optional<VisibleNames> Names;
  std::vector<NameFault> Faults;
  for (const auto &[Name, Places] : Mentions) {
    if (Places.size() == 1 || !isDeclaredAt(Tokens, Places.front()))
      continue;
    // The directives of a file are costly to read, and few names are logged.
    if (llvm::none_of(llvm::drop_begin(Places), [&](size_t Index) {
          return logAround(U, Tokens, Index, /*IsDiscarded=*/true).has_value();
        }))
      continue;
    const SourceRange Arm =
        Directives.armAround(Tokens[Places.front()].getLocation());
    if (Arm.isInvalid() || Arm.getBegin() < Range.getBegin())
      continue;
    if (!Names)
      Names.emplace(U, *B.function());
    if (!Names->isInScope(Name, Arm.getBegin()))
      llvm::append_range(Faults, judgeUses(U, B, Parse, Directives, Tokens,
                                           Places.front(),
                                           ArrayRef(Places).drop_front()));
  }
  return Faults;
}

} // namespace clang::tidy::logtidy
