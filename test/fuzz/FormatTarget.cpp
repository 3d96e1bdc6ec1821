//===--- FormatTarget.cpp - Fuzzes the reading of format strings ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a format, which is read in each style with three values.

#include "Harness.h"
#include "sites/MessageText.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"

namespace clang::tidy::logtidy {

void fuzz(StringRef Input) {
  static const std::unique_ptr<ASTUnit> AST = tooling::buildASTFromCode("");
  const ASTContext &Context = AST->getASTContext();
  const OpaqueValueExpr Number({}, Context.IntTy, VK_PRValue);
  const OpaqueValueExpr Text({}, Context.getPointerType(Context.CharTy),
                             VK_PRValue);
  const StringLiteral *Format = StringLiteral::Create(
      Context, Input, StringLiteralKind::Ordinary, /*Pascal=*/false,
      Context.getStringLiteralArrayType(Context.CharTy, Input.size()),
      SourceLocation());

  for (const FormatStyle Style : {FormatStyle::Inferred, FormatStyle::Printf,
                                  FormatStyle::Braces, FormatStyle::Plain}) {
    LogSite Site;
    readMessage(Site, {{Format}, {&Number}, {&Text}, {&Number}}, Style,
                Context);
    // A value that went unseen would be left out of a fix's key.
    require(Site.Arguments.size() == 3, "every value is an argument");
    const StringRef Head = Input.take_front(Input.find_first_of("%{"));
    require(StringRef(Site.Text).starts_with(Head),
            "the text before the first placeholder is kept");
    phrases().LostCapability.occursIn(Site.Text);
  }
}

} // namespace clang::tidy::logtidy
