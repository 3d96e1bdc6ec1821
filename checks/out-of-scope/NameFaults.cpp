//===--- NameFaults.cpp - Logged names that are not in scope --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/NameFaults.h"
#include "out-of-scope/ConditionalNames.h"
#include "out-of-scope/VisibleNames.h"
#include "out-of-scope/WrittenCode.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace clang::tidy::logtidy {
namespace {

using Suspects = std::map<SourceLocation, NameFault::Kind>;

/// The words in the code that `#if` left out. The build that turns a log on may
/// declare any of them.
struct SkippedCode {
  SkippedCode(const LogUnit &U, ArrayRef<SourceRange> Ranges);

  bool mentions(StringRef Word, SourceRange Within) const;

  llvm::StringMap<std::set<SourceLocation>> Words;
  /// The macros that are defined beside an `#include` of the project's own.
  llvm::StringSet<> DefinedWithHeader;
  /// The files that leave out such an `#include`.
  llvm::DenseSet<FileID> MissHeader;
};

/// Judges the suspect names in one function.
class FunctionNames {
public:
  FunctionNames(const LogUnit &U, const Body &B, SourceRange Range,
                const ParseRecord::Facts &Parse, const SkippedCode &Skipped,
                bool SeesHeaders);

  std::optional<NameFault> judge(SourceLocation Loc, NameFault::Kind Is) const;

private:
  size_t indexOf(SourceLocation Loc) const;
  bool isMissingWhenOn(const WrittenLog &Log, size_t Index,
                       const VarDecl *Local) const;

  const LogUnit &U;
  const Body &B;
  const SourceRange Range;
  const SkippedCode &Skipped;
  const bool SeesHeaders;
  const std::vector<Token> Tokens;
  const VisibleNames Names;
  /// The words that macros discard and do not plainly print, as in
  /// `IF_LOGGING(int n)`.
  llvm::StringSet<> DeclaredWhenOn;
  /// The words that this build compiles.
  llvm::StringSet<> Compiled;
};

} // namespace

SkippedCode::SkippedCode(const LogUnit &U, ArrayRef<SourceRange> Ranges) {
  for (const SourceRange Range : Ranges) {
    const std::vector<Token> Tokens =
        tokensOf(U, Range, /*WithDirectives=*/true);
    SmallVector<StringRef> Defined;
    bool Includes = false;
    for (size_t I = 0; I + 1 < Tokens.size(); ++I) {
      const StringRef Word = wordOf(Tokens[I]);
      if (!Word.empty())
        Words[Word].insert(Tokens[I].getLocation());
      if (Word == "define")
        Defined.push_back(wordOf(Tokens[I + 1]));
      Includes |= Word == "include" && Tokens[I + 1].is(tok::string_literal);
    }
    if (Includes) {
      DefinedWithHeader.insert(Defined.begin(), Defined.end());
      MissHeader.insert(U.sources().getFileID(Range.getBegin()));
    }
  }
}

bool SkippedCode::mentions(StringRef Word, SourceRange Within) const {
  const auto Found = Words.find(Word);
  if (Found == Words.end())
    return false;
  const auto First = Found->second.lower_bound(Within.getBegin());
  return First != Found->second.end() && *First <= Within.getEnd();
}

/// Whether the word at \p Name can only be a variable that \p Log prints.
static bool isPrintedVariable(const WrittenLog &Log, const Token *Name,
                              bool IsLocal) {
  const ArrayRef<Token> Before(Log.Tokens.begin(), Name);
  // What comes before the text may be pasted or stringified: a level, a
  // channel.
  if (llvm::none_of(
          Before,
          [](const Token &T) { return tok::isStringLiteral(T.getKind()); }) ||
      Before.back().isOneOf(tok::period, tok::arrow, tok::coloncolon,
                            tok::raw_identifier) ||
      Name[1].isOneOf(tok::coloncolon, tok::equal) ||
      tok::isStringLiteral(Before.back().getKind()) ||
      llvm::any_of(Log.Tokens,
                   [](const Token &T) { return T.is(tok::l_brace); }))
    return false;
  if (IsLocal)
    return true;
  // A function, a type or a constant may come from a header that is left out,
  // and another macro may do anything with its arguments.
  int Depth = 0;
  for (const Token &T : Before)
    Depth += T.is(tok::l_paren) - T.is(tok::r_paren);
  return Depth == 1 && isLowercase(wordOf(*Name).front()) &&
         !Name[1].isOneOf(tok::l_paren, tok::less, tok::raw_identifier);
}

FunctionNames::FunctionNames(const LogUnit &U, const Body &B, SourceRange Range,
                             const ParseRecord::Facts &Parse,
                             const SkippedCode &Skipped, bool SeesHeaders)
    : U(U), B(B), Range(Range), Skipped(Skipped), SeesHeaders(SeesHeaders),
      Tokens(tokensOf(U, Range)), Names(U, *B.function()) {
  for (const auto [Index, T] : llvm::enumerate(Tokens)) {
    if (wordOf(T).empty())
      continue;
    if (Parse.DiscardedNames.count(T.getLocation())) {
      const std::optional<WrittenLog> Log =
          logAround(U, Tokens, Index, /*IsDiscarded=*/true);
      if (!Log || !isPrintedVariable(*Log, &T, /*IsLocal=*/true))
        DeclaredWhenOn.insert(wordOf(T));
    } else if (Index == 0 ||
               !Tokens[Index - 1].isOneOf(tok::period, tok::arrow)) {
      Compiled.insert(wordOf(T));
    }
  }
}

size_t FunctionNames::indexOf(SourceLocation Loc) const {
  return llvm::partition_point(
             Tokens, [&](const Token &T) { return T.getLocation() < Loc; }) -
         Tokens.begin();
}

/// Whether the build that compiles \p Log would reject the name at \p Index.
bool FunctionNames::isMissingWhenOn(const WrittenLog &Log, size_t Index,
                                    const VarDecl *Local) const {
  const StringRef Name = wordOf(Tokens[Index]);
  if (!isPrintedVariable(Log, &Tokens[Index], Local) ||
      DeclaredWhenOn.contains(Name) ||
      Names.isInScope(Name, Tokens[Index].getLocation()))
    return false;
  if (Local)
    return !Skipped.mentions(Name, Range);
  return SeesHeaders && !Compiled.contains(Name) &&
         !Skipped.Words.contains(Name) &&
         !Skipped.DefinedWithHeader.contains(wordOf(Log.Tokens.front())) &&
         !Skipped.MissHeader.contains(U.sources().getFileID(Range.getBegin()));
}

std::optional<NameFault> FunctionNames::judge(SourceLocation Loc,
                                              NameFault::Kind Is) const {
  const size_t Index = indexOf(Loc);
  if (Index + 1 >= Tokens.size() || Tokens[Index].getLocation() != Loc)
    return std::nullopt;
  const StringRef Name = wordOf(Tokens[Index]);
  const VarDecl *Local = Names.missedLocal(Name, Loc);
  const bool IsDiscarded = Is == NameFault::Discarded;
  const std::optional<WrittenLog> Log =
      logAround(U, Tokens, Index, IsDiscarded);
  // If no block of the function declares the name, we have nothing to add to
  // the compiler's own error.
  if (!Log ||
      !(IsDiscarded ? isMissingWhenOn(*Log, Index, Local) : Local != nullptr))
    return std::nullopt;
  return NameFault{
      Is,
      Name,
      Loc,
      Local,
      &B,
      {Log->Tokens.front().getLocation(), Log->Tokens.back().getLocation()},
      Log->StandsAlone};
}

/// Adds the library functions that the logs of \p B print instead of calling.
static void addMisboundNames(const LogUnit &U, const Body &B, Suspects &Out) {
  for (const LogSite &Site : U.sites(B)) {
    for (const Stmt *S : B.nodes(Site.Sink)) {
      const auto *Reference = dyn_cast<DeclRefExpr>(S);
      if (!Reference || Reference->hasQualifier() ||
          !isa<FunctionDecl>(Reference->getDecl()) ||
          Reference->getDecl()->isInStdNamespace())
        continue;
      const auto *Call = dyn_cast_or_null<CallExpr>(B.writtenParent(S));
      if (Call && !B.contains(Call->getCallee(), S) &&
          (Call == Site.Sink || isa<CXXOperatorCallExpr>(Call)))
        Out.emplace(U.sources().getFileLoc(Reference->getLocation()),
                    NameFault::Misbound);
    }
  }
}

std::vector<NameFault>
findNameFaults(const LogUnit &U, const ParseRecord &Parse, bool SeesHeaders) {
  Suspects All;
  for (const SourceLocation Loc : Parse.facts().RejectedNames)
    All.emplace(Loc, NameFault::Rejected);
  for (const SourceLocation Loc :
       llvm::make_first_range(Parse.facts().DiscardedNames))
    All.emplace(Loc, NameFault::Discarded);
  for (const Body &B : U.bodies())
    addMisboundNames(U, B, All);

  std::optional<SkippedCode> Skipped;
  Conditionals Directives(U);
  std::set<SourceLocation> Read;
  std::vector<NameFault> Faults;
  // The methods of a local class come after their function, and so go first.
  for (const Body &B : llvm::reverse(U.bodies())) {
    if (!B.function() || B.lambda())
      continue;
    const SourceRange Range = B.function()->getBody()->getSourceRange();
    const auto First = All.lower_bound(Range.getBegin());
    const auto Last = All.upper_bound(Range.getEnd());
    if (!Range.getBegin().isFileID() || !Range.getEnd().isFileID() ||
        !U.sources().isWrittenInSameFile(Range.getBegin(), Range.getEnd()) ||
        !Read.insert(Range.getBegin()).second)
      continue;
    llvm::append_range(Faults, findConditionalNames(U, B, Parse, Directives));
    if (First == Last)
      continue;
    if (!Skipped)
      Skipped.emplace(U, Parse.facts().Skipped);
    const FunctionNames Function(U, B, Range, Parse.facts(), *Skipped,
                                 SeesHeaders);
    // An error may have cost the AST a declaration.
    const bool IsWhole =
        std::all_of(Parse.facts().Errors.lower_bound(Range.getBegin()),
                    Parse.facts().Errors.upper_bound(Range.getEnd()),
                    [&](SourceLocation Loc) {
                      return Parse.facts().RejectedNames.count(Loc);
                    });
    for (const auto &[Loc, Is] : llvm::make_range(First, Last))
      if (IsWhole || Is != NameFault::Discarded)
        if (const std::optional<NameFault> Fault = Function.judge(Loc, Is))
          Faults.push_back(*Fault);
    All.erase(First, Last);
  }
  for (NameFault &Fault : Faults)
    Fault.IsAlwaysDiscarded =
        Fault.Is == NameFault::Discarded &&
        Directives.isNeverUsed(Parse.facts().DiscardedNames.at(Fault.Loc));
  llvm::sort(Faults, [](const NameFault &Left, const NameFault &Right) {
    return std::tie(Left.Loc, Left.Is) < std::tie(Right.Loc, Right.Is);
  });
  return Faults;
}

} // namespace clang::tidy::logtidy
