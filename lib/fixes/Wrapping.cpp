//===--- Wrapping.cpp - The text that goes around a log -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Wrapping.h"
#include "ast/Locations.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "fixes/RuntimeCopy.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

/// The token after \p Loc, past any comments.
static std::optional<Token> tokenAfter(const LogUnit &U, SourceLocation Loc) {
  Token Next;
  while (!Lexer::getRawToken(Loc, Next, U.sources(), U.language(),
                             /*IgnoreWhiteSpace=*/true)) {
    if (Next.isNot(tok::comment))
      return Next;
    Loc = Next.getEndLoc();
  }
  return std::nullopt;
}

namespace {

/// Collects insertions and replacements, and joins those that touch, since two
/// edits at one place would conflict.
class Editor {
public:
  explicit Editor(const LogUnit &U) : U(U) {}

  /// The calls must be in the order of the text.
  void replace(SourceLocation Begin, SourceLocation End, const Twine &Text) {
    if (!Result.Edits.empty() &&
        Result.Edits.back().RemoveRange.getEnd() == Begin) {
      Result.Edits.back().RemoveRange.setEnd(End);
      Result.Edits.back().CodeToInsert += Text.str();
    } else if (Begin != End || !Text.str().empty()) {
      Result.Edits.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(Begin, End), Text.str()));
    }
  }
  void insert(SourceLocation Loc, const Twine &Text) {
    replace(Loc, Loc, Text);
  }

  void rename(const LogSite &Site, StringRef Head) {
    if (Head.empty())
      return;
    const CharSourceRange Name = Lexer::getAsCharRange(
        replaceHead(U, Site, Head).RemoveRange, U.sources(), U.language());
    replace(Name.getBegin(), Name.getEnd(), Head);
  }

  Fix Result;

private:
  const LogUnit &U;
};

} // namespace

/// The text of the line of \p Loc, up to it.
static StringRef lineBefore(const LogUnit &U, SourceLocation Loc) {
  const auto [File, Offset] = U.sources().getDecomposedExpansionLoc(Loc);
  const StringRef Text = U.sources().getBufferData(File).take_front(Offset);
  return Text.drop_front(Text.rfind('\n') + 1);
}

static StringRef indentationAt(const LogUnit &U, SourceLocation Loc) {
  return lineBefore(U, Loc).take_while(isHorizontalWhitespace);
}

static StringRef lineEndAt(const LogUnit &U, SourceLocation Loc) {
  return lineEndOf(U.sources().getFileID(Loc), U.sources());
}

/// \p Loc, or the end of the comment that takes up the rest of its line. GCC
/// needs a "fall through" to stand before the next label.
static SourceLocation pastComment(const LogUnit &U, SourceLocation Loc) {
  const StringRef Rest = U.sources()
                             .getBufferData(U.sources().getFileID(Loc))
                             .substr(U.sources().getFileOffset(Loc))
                             .take_until(isVerticalWhitespace);
  return Rest.ltrim().starts_with("//") && !Rest.ends_with("\\") &&
                 !Rest.contains_insensitive("fall")
             ? Loc.getLocWithOffset(static_cast<int>(Rest.size()))
             : Loc;
}

/// One step of indentation, as the nearest statement around \p S takes it.
static StringRef indentationStep(const LogUnit &U, const Body &B,
                                 const Stmt *S) {
  for (; B.parent(S); S = B.parent(S)) {
    StringRef Own = indentationAt(U, S->getBeginLoc());
    const Stmt *Parent = B.parent(S);
    if (Own.consume_front(indentationAt(U, isa<CompoundStmt>(Parent)
                                               ? Parent->getEndLoc()
                                               : Parent->getBeginLoc())) &&
        !Own.empty())
      return Own;
  }
  return "  ";
}

/// Where the head of the `if`, `else` or loop ends whose unbraced body \p L is,
/// if nothing but white space lies between them.
static SourceLocation endOfHead(const LogUnit &U, const Line &L) {
  const Stmt *S = L.Sites.front().First;
  const Stmt *Parent = L.Within->writtenParent(S);
  SourceLocation Last;
  if (const auto *If = dyn_cast<IfStmt>(Parent))
    Last = L.Within->contains(If->getThen(), S) ? If->getRParenLoc()
                                                : If->getElseLoc();
  else if (const auto *For = dyn_cast<ForStmt>(Parent))
    Last = For->getRParenLoc();
  else if (const auto *Range = dyn_cast<CXXForRangeStmt>(Parent))
    Last = Range->getRParenLoc();
  else if (const auto *While = dyn_cast<WhileStmt>(Parent))
    Last = While->getRParenLoc();
  if (Last.isInvalid() || Last.isMacroID())
    return {};
  Last = Lexer::getLocForEndOfToken(Last, 0, U.sources(), U.language());
  return U.text(CharSourceRange::getCharRange(Last, rangeOf(L).getBegin()))
                 .trim()
                 .empty()
             ? Last
             : SourceLocation();
}

namespace {

/// What a flag's block lacks. With an invalid `Opens`, it lacks nothing.
struct Block {
  /// Where a new line begins, after `Brace`.
  SourceLocation Opens;
  StringRef Brace;
  /// The closing brace, if it exists.
  SourceLocation Closes = {};
};

} // namespace

/// \p End is the end of the last statement of \p L.
static Block blockFor(const LogUnit &U, const Line &L, SourceLocation End) {
  const Body &B = *L.Within;
  const Stmt *First = L.Sites.front().First;
  const SourceLocation Begin = rangeOf(L).getBegin();
  if (const SourceLocation Head = endOfHead(U, L); Head.isValid())
    return {Head, " {"};
  // At the top of a block that holds no other log, it needs none of its own.
  const auto *Around = dyn_cast<CompoundStmt>(B.writtenParent(First));
  if (!standsInBlock(B, First) || !B.contains(Around->body_front(), First) ||
      llvm::any_of(B.nodes(Around), llvm::IsaPred<LambdaExpr>) ||
      llvm::any_of(U.sites(B), [&](const LogSite &Other) {
        return B.precedes(L.Sites.back().First, Other.First) &&
               B.contains(Around, Other.First);
      }))
    return {Begin, "{"};
  if (lineBefore(U, Begin).ltrim().empty())
    return {};
  const SourceLocation Inside = Around->getLBracLoc().getLocWithOffset(1);
  const auto IsBlank = [&](SourceLocation From, SourceLocation To) {
    return To.isFileID() &&
           U.text(CharSourceRange::getCharRange(From, To)).trim().empty();
  };
  if (IsBlank(Inside, Begin) && IsBlank(End, Around->getRBracLoc()))
    return {Inside, "", Around->getRBracLoc()};
  return {Begin, "{"};
}

/// Indents the later lines of \p Range by \p More, but not within a token.
static void indent(const LogUnit &U, CharSourceRange Range, StringRef More,
                   Editor &Edits) {
  for (std::optional<Token> Next = tokenAfter(U, Range.getBegin());
       Next && Next->getLocation() < Range.getEnd();
       Next = tokenAfter(U, Next->getEndLoc()))
    if (Next->getLocation() != Range.getBegin() &&
        lineBefore(U, Next->getLocation()).ltrim().empty())
      Edits.insert(Next->getLocation(), More);
}

/// Writes a flag and its test on lines of their own. \p End is the end of the
/// statement, and \p Closing what it lacks there.
static Fix withFlag(const LogUnit &U, const Line &L, const Wrapping &Guard,
                    SourceLocation End, StringRef Closing) {
  const Body &B = *L.Within;
  const Stmt *First = L.Sites.front().First;
  const SourceLocation Begin = rangeOf(L).getBegin();
  const StringRef Break = lineEndAt(U, Begin);
  const StringRef Step = indentationStep(U, B, First);
  const Block Home = blockFor(U, L, End);
  const std::string Outer =
      indentationAt(U, Home.Opens.isValid() ? Home.Opens : Begin).str();
  const std::string Own = Home.Opens.isValid() ? Outer + Step.str() : Outer;

  Editor Edits(U);
  if (Home.Opens.isValid())
    Edits.replace(Home.Opens, Begin, Home.Brace + Break + Own);
  Edits.insert(Begin, Guard.Flag + Break + Own + "if (" +
                          (Guard.Precondition.empty()
                               ? ""
                               : asOperand(Guard.Precondition) + " && ") +
                          Guard.FlagTest + ") {" + Break + Own + Step);
  Edits.rename(L.Sites.front(), Guard.Head);
  if (Guard.Head.empty())
    indent(U, rangeOf(L),
           StringRef(Own + Step.str()).substr(indentationAt(U, Begin).size()),
           Edits);
  Edits.insert(End, Closing);
  End = pastComment(U, End);
  Edits.insert(End, Break + Own + "}");
  if (Home.Opens.isValid())
    Edits.replace(End, Home.Closes.isValid() ? Home.Closes : End,
                  Break + Outer + (Home.Closes.isValid() ? "" : "}"));
  return Edits.Result;
}

Fix Wrapping::around(const LogUnit &U, const Line &L) const {
  const LogSite &First = L.Sites.front();
  const CharSourceRange Range = rangeOf(L);
  const std::optional<Token> Next = tokenAfter(U, Range.getEnd());
  if (!Next)
    return Fix::blocked("the end of the statement cannot be read");
  const bool IsOperand = !L.Within->isStatement(First.First) ||
                         Next->isOneOf(tok::r_paren, tok::comma);
  if (IsOperand && !IsExpression)
    return Fix::blocked("the log is an operand, where only the guards of <" +
                        RuntimeHeader +
                        "> fit; add its folder to the include path");
  // Some macros bring their own semicolon.
  const bool HasSemicolon = !IsOperand && Next->is(tok::semi);
  const StringRef Semicolon = IsOperand || HasSemicolon ? "" : ";";
  const SourceLocation End = HasSemicolon ? Next->getEndLoc() : Range.getEnd();
  if (!Flag.empty())
    return withFlag(U, L, *this, End, Semicolon);

  std::string Opening;
  std::string Closing;
  if (!Precondition.empty() && IsOperand) {
    Opening = "((" + Precondition + ") ? ";
    Closing = " : (void)0)";
  } else if (!Precondition.empty()) {
    Opening = "if (" + Precondition + ") " + (NeedsBlock ? "{ " : "");
    Closing = NeedsBlock ? " }" : "";
  }
  Editor Edits(U);
  const SourceLocation Begin = Range.getBegin();
  const StringRef Break = lineEndAt(U, Begin);
  const bool BeginsLine = lineBefore(U, Begin).ltrim().empty();
  // Braces keep a later `else` with its own `if`.
  // They also keep GCC from warning that what follows on its line seems
  // guarded.
  const std::optional<Token> Following = tokenAfter(U, End);
  const bool SharesLine =
      Following && Following->isNot(tok::r_brace) &&
      !lineBefore(U, Following->getLocation()).ltrim().empty();
  std::string Brace;
  if (!IsOperand &&
      (Precondition.empty()
           ? NeedsBlock
           : SharesLine || !standsInBlock(*L.Within, First.First))) {
    const SourceLocation Top = BeginsLine ? endOfHead(U, L) : SourceLocation();
    Edits.insert(Top.isValid() ? Top : Begin, Top.isValid() ? " {" : "{ ");
    if (Top.isValid())
      Brace = (Break + indentationAt(U, Top) + "}").str();
    else
      Closing += " }";
  }
  // Long keys get a line of their own.
  constexpr size_t MaxOpening = 56;
  Opening += Before;
  if (Before.size() > MaxOpening && BeginsLine)
    Opening = (StringRef(Opening).rtrim() + Break + indentationAt(U, Begin) +
               indentationStep(U, *L.Within, First.First))
                  .str();
  Edits.insert(Begin, Opening);
  Edits.rename(First, Head);
  Edits.insert(Range.getEnd(), After + Semicolon);
  Edits.insert(End, Closing);
  Edits.insert(pastComment(U, End), Brace);
  return Edits.Result;
}

} // namespace clang::tidy::logtidy
