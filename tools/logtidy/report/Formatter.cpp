//===--- Formatter.cpp - Lays out what a fix wrote ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Formatter.h"
#include "clang/Format/Format.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy::cli {

/// The starts of the lines of \p Code that follow a `}` in the first column,
/// and at which clang-format is on. What comes before has no bearing on them.
static std::vector<unsigned> findSeams(const std::string &Code,
                                       const format::FormatStyle &Style) {
  const LangOptions Language = format::getFormattingLangOpts(Style);
  Lexer Raw(SourceLocation(), Language, Code.data(), Code.data(),
            Code.data() + Code.size());
  Raw.SetCommentRetentionState(true);
  std::vector<unsigned> Seams;
  bool IsOff = false;
  Token Next;
  do {
    Raw.LexFromRawLexer(Next);
    const size_t End = Raw.getCurrentBufferOffset();
    const StringRef Text = StringRef(Code).slice(End - Next.getLength(), End);
    if (Next.is(tok::comment))
      IsOff = IsOff ? !format::isClangFormatOn(Text)
                    : format::isClangFormatOff(Text);
    const StringRef Rest = StringRef(Code).substr(End).ltrim(";\r");
    if (!IsOff && Next.is(tok::r_brace) && Next.isAtStartOfLine() &&
        !Next.hasLeadingSpace() && Rest.starts_with("\n"))
      Seams.push_back(Code.size() - Rest.size() + 1);
  } while (Next.isNot(tok::eof));
  return Seams;
}

Expected<std::string> formatChanges(StringRef File, const std::string &Code,
                                    ArrayRef<tooling::Range> Changed) {
  Expected<format::FormatStyle> Style =
      format::getStyle("file", File, /*FallbackStyle=*/"none", Code,
                       /*FS=*/nullptr, /*AllowUnknownOptions=*/true);
  if (!Style)
    return Style.takeError();
  Style->LineEnding = format::FormatStyle::LE_DeriveLF;
  // Splitting a literal could change what a macro stringifies or pastes.
  Style->BreakStringLiterals = false;

  // clang-format takes the product of the lines and the ranges, so a file with
  // many changes is formatted in pieces.
  constexpr size_t RangesInPiece = 64;
  const std::vector<unsigned> Seams = Changed.size() > RangesInPiece
                                          ? findSeams(Code, *Style)
                                          : std::vector<unsigned>();
  std::string Result;
  for (size_t Start = 0; Start < Code.size();) {
    const auto Seam =
        Changed.size() > RangesInPiece
            ? llvm::upper_bound(Seams, Changed[RangesInPiece].getOffset() +
                                           Changed[RangesInPiece].getLength())
            : Seams.end();
    const size_t End = Seam == Seams.end() ? Code.size() : *Seam;
    std::vector<tooling::Range> Ranges;
    for (; !Changed.empty() &&
           (Changed.front().getOffset() < End || End == Code.size());
         Changed = Changed.drop_front()) {
      const unsigned Offset = Changed.front().getOffset();
      Ranges.emplace_back(
          Offset - Start,
          std::min<size_t>(Changed.front().getLength(), End - Offset));
    }
    const std::string Piece = Code.substr(Start, End - Start);
    Expected<std::string> Formatted = tooling::applyAllReplacements(
        Piece, format::reformat(*Style, Piece, Ranges, File));
    if (!Formatted)
      return Formatted.takeError();
    Result += *Formatted;
    Start = End;
  }
  return Result;
}

} // namespace clang::tidy::logtidy::cli
