//===--- NearMiss.cpp - Why a line holds no log ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/NearMiss.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/Wrappers.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {

static constexpr llvm::StringLiteral HowToAdd =
    "; if it logs, list it in the option logtidy.Loggers";

static std::string whyNoLog(const LogUnit &U, const Body &B,
                            const CallExpr &Call) {
  if (const StreamChain Chain = streamChainOf(&Call); !Chain.Operands.empty())
    return ("it writes to '" + U.text(Chain.Stream) +
            "', which is no known log stream" + HowToAdd)
        .str();
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return "it calls through a pointer that is not known to hold a logger";
  const std::string Name = "'" + Callee->getNameAsString() + "'";
  if (!B.isDiscarded(&Call))
    return "the result of " + Name +
           " is used, and a log is a statement of its own";
  if (U.loggers().findFunction(qualifiedNameOf(*Callee)))
    return Name + " writes to a file other than stdout or stderr";
  if (consumesInput(*Callee))
    return Name + " takes a value out of an object, and so does more than log";
  if (llvm::none_of(argumentsOf(Call), holdsLiteralText))
    return Name + " is given no literal text";
  return (Name +
          (U.bodyOf(Callee) ? " does more than print the text that it is given"
                            : " is out of sight, and its declaration does not "
                              "show that it logs") +
          HowToAdd)
      .str();
}

/// The macro that a line starts with, if it drops all its arguments.
static StringRef emptyMacroAt(const LogUnit &U, SourceLocation LineStart) {
  Token First;
  if (LineStart.isInvalid() ||
      Lexer::getRawToken(LineStart, First, U.sources(), U.language(),
                         /*IgnoreWhiteSpace=*/true) ||
      First.isNot(tok::raw_identifier))
    return {};
  Preprocessor &PP = U.preprocessor();
  const MacroInfo *Macro =
      PP.getMacroInfo(PP.getIdentifierInfo(First.getRawIdentifier()));
  const auto IsParameter = [&](const Token &T) {
    return Macro->getParameterNum(T.getIdentifierInfo()) >= 0;
  };
  return Macro && Macro->getNumParams() != 0 &&
                 llvm::none_of(Macro->tokens(), IsParameter)
             ? First.getRawIdentifier()
             : "";
}

std::string whyNoLogAt(const LogUnit &U, const Locator &Places,
                       const Location &Where) {
  if (const StringRef Macro =
          emptyMacroAt(U, Places.find({Where.File, Where.Line, 1}));
      !Macro.empty())
    return ("this build compiles '" + Macro + "' out").str();
  const auto IsHere = [&](const Stmt *S) {
    return U.sources().getExpansionLineNumber(S->getBeginLoc()) == Where.Line &&
           Places.pathOf(S->getBeginLoc()) == Where.File;
  };
  bool HasCode = false;
  for (const Body &B : U.bodies()) {
    // In `if (failed()) report("...");` the statement is the one that is meant.
    const CallExpr *Meant = nullptr;
    for (const Stmt *S : llvm::make_filter_range(B.nodes(), IsHere)) {
      HasCode = true;
      const auto *Call = dyn_cast<CallExpr>(S);
      if (Call && (!Meant || (!B.isDiscarded(Meant) && B.isDiscarded(Call))))
        Meant = Call;
    }
    if (Meant)
      return whyNoLog(U, B, *Meant);
  }
  return HasCode ? "it calls nothing"
                 : "no statement starts there in this build; it may be under "
                   "an #if that is off, "
                   "or in a template that is never instantiated";
}

} // namespace clang::tidy::logtidy
