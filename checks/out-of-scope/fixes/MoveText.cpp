//===--- MoveText.cpp - The edits that move statements --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/fixes/MoveText.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {
namespace {

constexpr llvm::StringLiteral Blanks = " \t";

/// One file's text, addressed by offset.
class FileText {
public:
  FileText(const LogUnit &U, SourceLocation Loc)
      : U(U), File(U.sources().getFileID(Loc)),
        Text(U.sources().getBufferData(File)) {}

  size_t offsetOf(SourceLocation Loc) const {
    return U.sources().getFileOffset(U.sources().getExpansionLoc(Loc));
  }
  StringRef slice(size_t Begin, size_t End) const {
    return Text.slice(Begin, End);
  }
  size_t lineStart(size_t At) const { return Text.rfind('\n', At) + 1; }
  size_t lineEnd(size_t At) const {
    return std::min(Text.find_first_of("\r\n", At), Text.size());
  }
  size_t nextLine(size_t At) const { return Text.find('\n', At) + 1; }
  StringRef indentAt(size_t At) const {
    return slice(lineStart(At), Text.find_first_not_of(Blanks, lineStart(At)));
  }
  bool opensLine(size_t At) const {
    return lineStart(At) + indentAt(At).size() == At;
  }
  size_t skipBlanks(size_t At) const {
    return Text.find_first_not_of(Blanks, At);
  }
  size_t skipBlanksBack(size_t At) const {
    return Text.find_last_not_of(Blanks, At) + 1;
  }
  StringRef newline(size_t At) const {
    return Text.substr(lineEnd(At)).starts_with("\r") ? "\r\n" : "\n";
  }

  /// The end of the comments that follow \p At on its line, if no code does.
  std::optional<size_t> endOfComments(size_t At) const;
  /// The start of the comments that stand directly above \p At.
  size_t startOfComments(size_t At) const;

  FixItHint replace(size_t Begin, size_t End, const Twine &With) const {
    const SourceLocation Start = U.sources().getLocForStartOfFile(File);
    return FixItHint::CreateReplacement(
        CharSourceRange::getCharRange(Start.getLocWithOffset(Begin),
                                      Start.getLocWithOffset(End)),
        With.str());
  }

private:
  const LogUnit &U;
  FileID File;
  StringRef Text;
};

/// The statements on their way.
struct MovedText {
  StringRef Text;
  /// What their first line was indented by.
  StringRef Indent;
  StringRef Newline;
  /// Indenting a line would change a literal that runs on to it.
  bool IsRigid;

  std::string indentedBy(StringRef NewIndent) const;
};

} // namespace

std::optional<size_t> FileText::endOfComments(size_t At) const {
  while (true) {
    const size_t Next = skipBlanks(At);
    const StringRef Rest = slice(Next, lineEnd(Next));
    if (Rest.empty())
      return At;
    // GCC needs a "fall through" to stay in front of the next label.
    if (Rest.substr(Rest.find_insensitive("fall")).contains_insensitive("thr"))
      return std::nullopt;
    if (Rest.starts_with("//") && !Rest.ends_with("\\"))
      return lineEnd(Next);
    if (!Rest.starts_with("/*") || !Rest.drop_front(2).contains("*/"))
      return std::nullopt;
    At = Next + Rest.find("*/", 2) + 2;
  }
}

size_t FileText::startOfComments(size_t At) const {
  while (opensLine(At) && lineStart(At) > 0) {
    const size_t Above = lineStart(lineStart(At) - 1);
    const StringRef Line = slice(Above, lineStart(At)).trim();
    size_t Start = StringRef::npos;
    // `//*/` may end a comment that began further up.
    if (const StringRef Before = Text.take_front(Above);
        Line.starts_with("//") && Line.contains("*/") &&
        Before.substr(Before.rfind("*/") + 1).contains("/*"))
      break;
    if (Line.starts_with("//"))
      Start = skipBlanks(Above);
    else if (Line.ends_with("*/"))
      Start = Text.take_front(At).rfind("/*");
    // Comments that switch a tool on or off mark a place, and stay there.
    if (Start == StringRef::npos || !opensLine(Start) ||
        (Start < Above && slice(Start, At).count("*/") > 1) ||
        slice(Start, At).contains("LINTBEGIN") ||
        slice(Start, At).contains("LINTEND") ||
        slice(Start, At).contains("clang-format o"))
      break;
    At = Start;
  }
  return At;
}

std::string MovedText::indentedBy(StringRef NewIndent) const {
  if (IsRigid)
    return (NewIndent + Text).str();
  std::string Result;
  for (StringRef Line : llvm::split(Text, '\n')) {
    if (!Result.empty()) {
      Result += '\n';
      Line.consume_front(Indent);
    }
    Result += ((Line.trim().empty() ? "" : NewIndent) + Line).str();
  }
  return Result;
}

SourceLocation semicolonAfter(const LogUnit &U, CharSourceRange Statement) {
  const CharSourceRange Characters =
      Lexer::makeFileCharRange(Statement, U.sources(), U.language());
  Token Next;
  if (Characters.isInvalid() ||
      Lexer::getRawToken(Characters.getEnd(), Next, U.sources(), U.language(),
                         /*IgnoreWhiteSpace=*/true))
    return {};
  return Next.is(tok::semi) ? Next.getLocation() : SourceLocation();
}

static FixItHint insertBefore(const FileText &File, const MovedText &Moved,
                              const Landing &To, StringRef Step) {
  const size_t Anchor = File.offsetOf(To.Before);
  const size_t Neighbour = File.offsetOf(To.After->getBeginLoc());
  const bool IsBrace = File.slice(Anchor, Anchor + 1) == "}";
  std::string Indent = File.indentAt(Neighbour).str();
  // Only a line that holds the head of the branch lies a step further out.
  const StringRef Head = File.slice(File.lineStart(Neighbour), Neighbour);
  if (Head.find_first_of("{:") != StringRef::npos)
    Indent = !IsBrace && File.opensLine(Anchor) ? File.indentAt(Anchor).str()
                                                : Indent + Step.str();
  if (File.opensLine(Anchor))
    return File.replace(File.lineStart(Anchor), File.lineStart(Anchor),
                        Moved.indentedBy(Indent) + Moved.Newline);
  if (!Moved.Text.contains('\n') && Moved.Text.ends_with(";") &&
      !Moved.Text.contains("//") && isa<Expr, DeclStmt>(To.After))
    return File.replace(File.skipBlanksBack(Anchor), Anchor,
                        " " + Moved.Text + " ");
  return File.replace(File.skipBlanksBack(Anchor), Anchor,
                      Moved.Newline + Moved.indentedBy(Indent) + Moved.Newline +
                          (IsBrace ? File.indentAt(Anchor) : Indent));
}

static Fix insertWithBraces(const LogUnit &U, const FileText &File,
                            const MovedText &Moved, const Landing &To,
                            StringRef Step, bool BraceOnOwnLine) {
  const IfStmt &If = *To.Unbraced;
  const bool IsElse = To.After == If.getElse();
  const SourceLocation Head = IsElse ? If.getElseLoc() : If.getRParenLoc();
  const SourceLocation Semicolon = semicolonAfter(
      U, CharSourceRange::getTokenRange(To.After->getSourceRange()));
  if (Head.isMacroID() || Semicolon.isInvalid())
    return Fix::blocked("the branch comes from a macro");

  const StringRef Newline = Moved.Newline;
  const size_t HeadEnd = File.offsetOf(Head) + (IsElse ? strlen("else") : 1);
  const size_t Arm = File.offsetOf(To.After->getBeginLoc());
  const StringRef Outer =
      File.indentAt(File.offsetOf(IsElse ? Head : If.getIfLoc()));
  const std::string Inner =
      File.opensLine(Arm) ? File.indentAt(Arm).str() : (Outer + Step).str();
  const std::string Open =
      BraceOnOwnLine ? (Newline + Outer + "{").str() : " {";
  Fix Result;
  Result.Edits.push_back(File.opensLine(Arm)
                             ? File.replace(HeadEnd, HeadEnd, Open)
                             : File.replace(HeadEnd, File.skipBlanks(HeadEnd),
                                            Open + Newline + Inner));

  const size_t AfterArm = File.offsetOf(Semicolon) + 1;
  const size_t Begin = File.endOfComments(AfterArm).value_or(AfterArm);
  size_t End = Begin;
  std::string Close =
      (Newline + Moved.indentedBy(Inner) + Newline + Outer + "}").str();
  if (!IsElse && If.getElse() && !BraceOnOwnLine &&
      File.slice(Begin, File.offsetOf(If.getElseLoc())).trim().empty()) {
    End = File.offsetOf(If.getElseLoc());
    Close += ' ';
  }
  Result.Edits.push_back(File.replace(Begin, End, Close));
  return Result;
}

Fix moveText(const LogUnit &U, SourceRange Run, SourceLocation Block,
             const Landing &To) {
  const FileText File(U, Run.getBegin());
  const size_t First = File.offsetOf(Run.getBegin());
  const size_t Last = File.offsetOf(Run.getEnd()) + 1;
  const size_t Begin = File.startOfComments(First);
  const std::optional<size_t> End = File.endOfComments(Last);
  const bool OwnsLines = File.opensLine(Begin) && End;
  const StringRef Code = File.slice(First, Last);
  const MovedText Moved{OwnsLines ? File.slice(Begin, *End) : Code,
                        File.indentAt(First), File.newline(First),
                        Code.contains("R\"") || Code.contains("\\\n") ||
                            Code.contains("\\\r")};

  const size_t Brace = File.offsetOf(Block);
  StringRef Step = Moved.Indent;
  if (!Step.consume_front(File.indentAt(Brace)) || Step.empty())
    Step = "  ";
  Fix Result;
  if (To.Unbraced)
    Result = insertWithBraces(U, File, Moved, To, Step, File.opensLine(Brace));
  else
    Result.Edits.push_back(insertBefore(File, Moved, To, Step));
  if (!Result)
    return Result;

  size_t From = First;
  size_t Until = File.skipBlanks(Last);
  if (OwnsLines) {
    From = File.lineStart(Begin);
    Until = File.nextLine(*End);
    // Leave no blank line twice, or at the end of the block.
    const size_t Above = File.lineStart(From - 1);
    const StringRef Below = File.slice(Until, File.lineEnd(Until)).trim();
    if (File.slice(Above, From).trim().empty() &&
        (Below.empty() || Below.starts_with("}")))
      From = Above;
    // Clang widens a removal that a space follows, which would eat into the
    // next line's indentation. So take the line end before, and leave the one
    // after.
    const size_t LineEnd = File.slice(From, Until).ends_with("\r\n") ? 2 : 1;
    From -= LineEnd;
    Until -= LineEnd;
  }
  Result.Edits.push_back(File.replace(From, Until, ""));
  return Result;
}

} // namespace clang::tidy::logtidy
