//===--- Actions.cpp - What an editor offers for a finding ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/Actions.h"
#include "ast/Locations.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

FixItHint noLintFor(StringRef Check, SourceLocation Loc,
                    const SourceManager &SM, const LangOptions &Language) {
  const std::string Marker = ("NOLINTNEXTLINE(" + Check + ")").str();
  const auto [File, Offset] = SM.getDecomposedLoc(Loc);
  const size_t Start = Offset - (SM.getColumnNumber(File, Offset) - 1);
  const StringRef Before = SM.getBufferData(File).take_front(Start);
  // Another line would part a comment like it from the code that it is for.
  const StringRef Above = Before.drop_back(Before.empty() ? 0 : 1);
  if (const size_t Other = Above.rfind("NOLINTNEXTLINE");
      Other != StringRef::npos && !Above.substr(Other).contains('\n'))
    return FixItHint::CreateInsertion(SM.getComposedLoc(File, Other),
                                      Marker + " ");
  // The line may begin within a raw string, or go on from the one above.
  if (SM.getBufferData(File).slice(Start, Offset).contains('"') ||
      Above.rtrim('\r').ends_with("\\"))
    return FixItHint::CreateInsertion(Loc,
                                      ("/* NOLINT(" + Check + ") */ ").str());
  const std::string Comment =
      Language.LineComment ? "// " + Marker : "/* " + Marker + " */";
  return FixItHint::CreateInsertion(
      SM.getComposedLoc(File, Start),
      (Lexer::getIndentationForLine(Loc, SM) + Comment + lineEndOf(File, SM))
          .str());
}

} // namespace clang::tidy::logtidy
