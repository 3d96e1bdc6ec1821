//===--- LogCalls.cpp - Logs that are a call or a stream chain ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/LogCalls.h"
#include "loggers/Conventions.h"
#include "sites/ArgumentRoles.h"
#include "sites/MessageText.h"
#include "sites/Wrappers.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

StreamChain streamChainOf(const Expr *E) {
  StreamChain Chain;
  while (true) {
    Chain.Stream = E->IgnoreImplicit()->IgnoreParens();
    const auto *Shift = dyn_cast<CXXOperatorCallExpr>(Chain.Stream);
    if (!Shift || Shift->getOperator() != OO_LessLess)
      break;
    Chain.Operands.push_back(Shift->getArg(1));
    E = Shift->getArg(0);
  }
  std::reverse(Chain.Operands.begin(), Chain.Operands.end());
  return Chain;
}

bool onlyWrapsChain(const CallExpr &Call) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  return Operator && Operator->getOperator() != OO_LessLess &&
         Operator->getOperator() != OO_Call;
}

StringRef innermostMacroAt(const LogUnit &U, SourceLocation Loc) {
  const auto Macros = macrosAround(Loc, U.sources(), U.language());
  return Macros.empty() ? "" : Macros.back().Name;
}

static bool expandsFrom(const LogUnit &U, const Expr *E, StringRef Macro) {
  const SourceLocation Loc = E->getBeginLoc();
  return Loc.isMacroID() &&
         Lexer::getImmediateMacroName(Loc, U.sources(), U.language()) == Macro;
}

bool isLineNumber(const LogUnit &U, const Expr *E) {
  return expandsFrom(U, E, "__LINE__");
}

bool isFileName(const LogUnit &U, const Expr *E) {
  return E->getBeginLoc() == E->getEndLoc() && expandsFrom(U, E, "__FILE__");
}

std::optional<Level> levelOfArgument(const LogUnit &U, const Expr *E) {
  E = stripped(E->IgnoreParenCasts());
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    const Expr *Left = Binary->getLHS()->IgnoreParenCasts();
    const std::optional<Level> First = levelOfArgument(U, Left);
    const std::optional<Level> Second = levelOfArgument(U, Binary->getRHS());
    if (Binary->getOpcode() == BO_Or)
      return First && Second ? std::min(First, Second)
                             : std::max(First, Second);
    // `LOG_INFO + 1` is some other level than INFO.
    if (First && Binary->isAdditiveOp() &&
        (referencedDecl(Left) || innermostMacroAt(U, Left->getExprLoc()) !=
                                     innermostMacroAt(U, E->getExprLoc())))
      return std::nullopt;
  }
  if (!constantOf(E, U.context()))
    return std::nullopt;
  const ValueDecl *Constant = referencedDecl(E);
  // `const int WarnLevel = LEVEL_DEBUG;` is named for its use.
  if (const auto *Copy = dyn_cast_or_null<VarDecl>(Constant);
      Copy && Copy->getAnyInitializer())
    if (const std::optional<Level> Held =
            levelOfArgument(U, Copy->getAnyInitializer());
        Held || Copy->isLocalVarDecl())
      return Held;
  return levelInName(Words(Constant ? nameOf(Constant)
                                    : innermostMacroAt(U, E->getBeginLoc())));
}

bool isObject(QualType Type) {
  return !isText(Type) &&
         (Type->isRecordType() ||
          (Type->isPointerType() && Type->getPointeeType()->isRecordType()));
}

void readArguments(const LogUnit &U, LogSite &Site,
                   ArrayRef<LogArgument> Pieces, FormatStyle Style) {
  // What comes before the first text configures the call and is not printed.
  const bool HasText = llvm::any_of(Pieces, [](const LogArgument &Piece) {
    return isText(stripped(Piece.E)->getType());
  });
  SmallVector<LogArgument, 8> Printed;
  bool InMessage = !HasText;
  for (const LogArgument &Piece : Pieces) {
    const Expr *E = stripped(Piece.E);
    InMessage |= isText(E->getType());
    if (isa<CXXDefaultArgExpr>(Piece.E) ||
        (!InMessage && E->getType()->isVoidPointerType()))
      continue;
    if (InMessage || (!isObject(E->getType()) && !constantOf(E, U.context()))) {
      Printed.push_back(Piece);
    } else if (const std::optional<Level> Named = levelOfArgument(U, E)) {
      Site.Severity = *Named;
      Site.LevelArgument = Piece.Hidden ? nullptr : E;
    } else if (isObject(E->getType()) && !Piece.Hidden && !Site.Receiver &&
               !isa<CXXConstructExpr, InitListExpr, CXXFunctionalCastExpr>(E)) {
      Site.Receiver = E;
    }
  }
  readMessage(Site, Printed, Style, U.context());
}

static LogSite siteOfForm(const CallForm &Form, StringRef Name) {
  LogSite Site;
  Site.Form = &Form;
  Site.Name = Name;
  Site.Severity = Form.FixedLevel.value_or(Form.DefaultLevel.value_or(
      levelInName(Words(Name)).value_or(Level::Info)));
  Site.Output = Form.Output;
  Site.Limited = Form.Limited;
  Site.EndsLine = Form.EndsLine;
  Site.PrintsErrno = Form.PrintsErrno;
  return Site;
}

SmallVector<LogArgument, 8> asPieces(ArrayRef<const Expr *> Expressions) {
  SmallVector<LogArgument, 8> Pieces;
  for (const Expr *E : Expressions)
    Pieces.push_back({E});
  return Pieces;
}

std::optional<Destination> standardStream(const LogUnit &U, const Expr *File) {
  const auto *Stream = dyn_cast_or_null<VarDecl>(referencedDecl(File));
  if (!Stream || !Stream->hasGlobalStorage())
    return std::nullopt;
  if (isInSystemHeader(*Stream->getCanonicalDecl()) &&
      Stream->getType()->isPointerType()) {
    if (nameOf(Stream).contains("stderr"))
      return Destination::Stderr;
    if (nameOf(Stream).contains("stdout"))
      return Destination::Stdout;
  }
  const CallForm *Form = U.loggers().findStream(qualifiedNameOf(*Stream));
  return Form ? std::optional(Form->Output) : std::nullopt;
}

static std::optional<LogSite>
readKnownCall(const LogUnit &U, const CallExpr &Call, const CallForm &Form) {
  LogSite Site = siteOfForm(Form, nameOf(Call.getDirectCallee()));
  Site.Receiver = objectOf(Call);
  if (Form.givesRoles()) {
    readRoles(U, Site, Call);
    return Site;
  }
  SmallVector<LogArgument, 8> Pieces = asPieces(argumentsOf(Call));
  const auto Has = [&](std::optional<unsigned> Index) {
    return Index && *Index < Pieces.size();
  };
  if (Has(Form.ConditionArgument)) {
    Site.Condition = Pieces[*Form.ConditionArgument].E;
    Pieces.erase(&Pieces[*Form.ConditionArgument]);
  } else if (Has(Form.FileArgument) &&
             isObject(stripped(Pieces[*Form.FileArgument].E)->getType())) {
    const std::optional<Destination> Output =
        standardStream(U, Pieces[*Form.FileArgument].E);
    if (!Output)
      return std::nullopt;
    Site.Output = *Output;
    Pieces.erase(&Pieces[*Form.FileArgument]);
  }
  readArguments(U, Site, Pieces, Form.Style);
  return Site;
}

/// The level that the name of \p Source or one of its \p Arguments gives.
static std::optional<Level> levelOfSource(const LogUnit &U,
                                          const NamedDecl &Source,
                                          ArrayRef<const Expr *> Arguments) {
  std::optional<Level> Severity = levelInName(Words(nameOf(&Source)));
  for (const Expr *Argument : Arguments)
    if (!Severity)
      Severity = levelOfArgument(U, Argument);
  return Severity;
}

/// A project's own stream. It must be named for a log, and have a level or be
/// told its line in the source.
static std::optional<LogSite> readOwnStream(const LogUnit &U,
                                            const NamedDecl &Source,
                                            ArrayRef<const Expr *> Arguments) {
  const std::optional<Level> Severity = levelOfSource(U, Source, Arguments);
  const auto IsLine = [&](const Expr *Argument) {
    return isLineNumber(U, Argument);
  };
  if ((!Severity && llvm::none_of(Arguments, IsLine)) ||
      !names().Logging.occursIn(qualifiedNameOf(Source)))
    return std::nullopt;
  LogSite Site;
  Site.Name = nameOf(&Source);
  Site.Severity = Severity.value_or(Level::Info);
  if (Words(Site.Name).contains("stdout"))
    Site.Output = Destination::Stdout;
  Site.Limited = limitInName(Site.Name);
  return Site;
}

static std::optional<LogSite> readChain(const LogUnit &U,
                                        const StreamChain &Chain) {
  std::optional<LogSite> Site;
  if (const ValueDecl *Stream = referencedDecl(Chain.Stream)) {
    // `std::cerr << ...` or `Log::Warn << ...`.
    if (const CallForm *Form = U.loggers().findStream(qualifiedNameOf(*Stream)))
      Site = siteOfForm(*Form, nameOf(Stream));
    else if (!placeOf(Chain.Stream).isLocal() &&
             !classNameOf(Stream->getType()).contains("stringstream"))
      Site = readOwnStream(U, *Stream, {});
  } else if (const auto *Made = dyn_cast<CXXConstructExpr>(
                 Chain.Stream->IgnoreCasts()->IgnoreImplicit())) {
    // `Logger(kWarning) << ...`.
    Site = readOwnStream(U, *Made->getConstructor()->getParent(),
                         argumentsOf(*Made));
  } else if (const auto *Source = dyn_cast<CallExpr>(Chain.Stream);
             Source && Source->getDirectCallee()) {
    // `log(kWarning) << ...` or `Log.warn() << ...`.
    const FunctionDecl &Callee = *Source->getDirectCallee();
    if (const CallForm *Form =
            U.loggers().findFunction(qualifiedNameOf(Callee))) {
      Site = siteOfForm(*Form, nameOf(&Callee));
      Site->Severity = Form->FixedLevel.value_or(
          levelOfSource(U, Callee, argumentsOf(*Source)).value_or(Level::Info));
    } else {
      Site = readOwnStream(U, Callee, argumentsOf(*Source));
    }
    if (Site)
      Site->Receiver = objectOf(*Source);
  }
  if (Site)
    readMessage(*Site, asPieces(Chain.Operands), FormatStyle::Plain,
                U.context());
  return Site;
}

std::optional<LogSite> readLogCall(const LogUnit &U, const CallExpr &Call) {
  std::optional<LogSite> Site;
  if (const StreamChain Chain = streamChainOf(&Call); !Chain.Operands.empty())
    Site = readChain(U, Chain);
  else if (const FunctionDecl *Callee = Call.getDirectCallee();
           !Callee || !Callee->getIdentifier())
    return std::nullopt;
  else if (const CallForm *Form =
               U.loggers().findFunction(qualifiedNameOf(*Callee)))
    Site = readKnownCall(U, Call, *Form);
  else
    Site = readWrapperCall(U, Call);
  if (!Site)
    return std::nullopt;

  Site->Sink = &Call;
  if (Site->Form)
    Site->Severity = std::min(Site->Severity, Site->Form->MaxLevel);
  for (const LogArgument &Argument : Site->Arguments)
    Site->PrintsErrno |= readsErrno(Argument.E);
  return Site;
}

} // namespace clang::tidy::logtidy
