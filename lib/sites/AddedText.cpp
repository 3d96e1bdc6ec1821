//===--- AddedText.cpp - The text that a log macro adds -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/AddedText.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"

namespace clang::tidy::logtidy {

std::vector<TextPiece> templateWithAddedText(const LogUnit &U, const Body &B,
                                             const LogSite &Inner,
                                             const Expansion &Nodes) {
  if (Inner.Form->givesRoles())
    return Inner.Template;
  const StreamChain Chain = streamChainOf(Inner.Sink);
  const bool IsChain = !Chain.Operands.empty();
  SmallVector<LogArgument, 8> Pieces;
  for (const Expr *Argument :
       IsChain ? ArrayRef(Chain.Operands) : argumentsOf(*Inner.Sink)) {
    const bool IsAdded = llvm::none_of(Nodes.written(), [&](const Expr *E) {
      return B.contains(Argument, E);
    });
    // The file that `fputs` takes comes after the text.
    if (IsChain || !isObject(stripped(Argument)->getType()) || !IsAdded)
      Pieces.push_back({Argument, LogArgument::Value, IsAdded});
  }
  LogSite Whole;
  if (IsChain)
    readMessage(Whole, Pieces, FormatStyle::Plain, U.context());
  else
    readArguments(U, Whole, Pieces, Inner.Form->Style);
  return std::move(Whole.Template);
}

} // namespace clang::tidy::logtidy
