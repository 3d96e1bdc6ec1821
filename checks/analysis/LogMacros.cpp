//===--- LogMacros.cpp - Logs that are a macro invocation -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "analysis/LogMacros.h"
#include "analysis/LogCalls.h"
#include "analysis/MessageText.h"
#include "loggers/Vocabulary.h"

namespace clang::tidy::logtidy {
namespace {

/// Sorts the nodes of one expansion into the macro's own and the user's.
class Expansion {
public:
  Expansion(const Unit &U, const Body &B, const MacroUse &Use,
            const Stmt *First);

  std::optional<LogSite> read() const;

private:
  bool isOwn(SourceLocation Loc) const {
    return comesFrom(Loc, Use, U.sources());
  }
  bool isWrittenByUser(const Expr *E) const;
  void scan(const Stmt *Statement);
  const CallExpr *findSink() const;
  bool looksLikeLog(const CallExpr &Sink,
                    const std::optional<LogSite> &Inner) const;
  const CallForm *formOf(const MacroUse &Macro) const;
  bool isShown(const Expr *E) const;
  SmallVector<LogArgument, 8> piecesOf(const CallExpr &Sink) const;
  void readLevel(LogSite &Site, const std::optional<LogSite> &Inner) const;
  void readOtherArguments(LogSite &Site) const;
  bool hasOtherEffects() const;

  const Unit &U;
  const Body &B;
  const MacroUse &Use;
  const Stmt *Last;
  /// The largest expressions that the user wrote, in or after the invocation.
  SmallVector<const Expr *, 8> Written;
  /// Every other node.
  SmallVector<const Stmt *, 32> Own;
};

} // namespace

Expansion::Expansion(const Unit &U, const Body &B, const MacroUse &Use,
                     const Stmt *First)
    : U(U), B(B), Use(Use), Last(First) {
  scan(First);
  while (B.next(Last) && isOwn(B.next(Last)->getBeginLoc())) {
    Last = B.next(Last);
    scan(Last);
  }
}

bool Expansion::isWrittenByUser(const Expr *E) const {
  if (const auto *Literal = dyn_cast<StringLiteral>(E->IgnoreImplicit()))
    return llvm::any_of(
        ArrayRef(Literal->tokloc_begin(), Literal->tokloc_end()),
        [&](SourceLocation Loc) { return !isOwn(Loc); });
  return E->getBeginLoc().isValid() && !isa<CXXDefaultArgExpr>(E) &&
         !isOwn(E->getExprLoc()) && !isOwn(E->getEndLoc()) &&
         !isOwn(E->getBeginLoc());
}

void Expansion::scan(const Stmt *Statement) {
  for (ArrayRef<const Stmt *> Rest = B.nodes(Statement); !Rest.empty();) {
    const auto *E = dyn_cast<Expr>(Rest.front());
    if (E && isWrittenByUser(E)) {
      Written.push_back(E);
      Rest = Rest.drop_front(B.nodes(E).size());
    } else {
      Own.push_back(Rest.front());
      Rest = Rest.drop_front();
    }
  }
}

/// The first call that is handed some of the user's text, or else any of the
/// user's values.
const CallExpr *Expansion::findSink() const {
  const CallExpr *Fallback = nullptr;
  for (const Stmt *S : Own) {
    const auto *Call = dyn_cast<CallExpr>(S);
    // `Voidify() & Stream << ...` and its kin only wrap the chain.
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(S);
    if (!Call || (Operator && Operator->getOperator() != OO_LessLess &&
                  Operator->getOperator() != OO_Call))
      continue;
    for (const Expr *E : Written) {
      if (llvm::none_of(Call->arguments(), [&](const Expr *Argument) {
            return B.contains(Argument, E);
          }))
        continue;
      if (Operator || isText(stripped(E)->getType()))
        return Call;
      if (!Fallback && B.isDiscarded(Call))
        Fallback = Call;
    }
  }
  return Fallback;
}

const CallForm *Expansion::formOf(const MacroUse &Macro) const {
  return U.loggers().findMacro(Macro.Name,
                               U.sources().getFilename(Macro.Definition));
}

bool Expansion::looksLikeLog(const CallExpr &Sink,
                             const std::optional<LogSite> &Inner) const {
  if (llvm::any_of(
          Own, llvm::IsaPred<ReturnStmt, GotoStmt, ContinueStmt, CXXThrowExpr>))
    return false;
  const Words Name(Use.Name);
  if (names().NotLogging.occursIn(Name))
    return false;
  const auto InSink = [&](const Expr *E) { return B.contains(&Sink, E); };
  const bool HasText = llvm::any_of(Written, [&](const Expr *E) {
    return InSink(E) && isText(stripped(E)->getType());
  });
  const bool IsChain = !streamChainOf(&Sink).Operands.empty();
  if (!HasText && !IsChain && !Inner)
    return false;

  const auto *Callee = Sink.getDirectCallee();
  const bool OnlyBuildsText = !IsChain &&
                              names().NotLogging.occursIn(nameOf(Callee)) &&
                              llvm::count_if(Own, llvm::IsaPred<CallExpr>) == 1;
  if (names().Logging.occursIn(Name) || levelInName(Name))
    return !OnlyBuildsText &&
           (names().Logging.occursIn(Name) || Inner || IsChain || !Callee ||
            Callee->isVariadic() || Callee->getReturnType()->isVoidType());
  // With no telling name, it must do nothing but pass a text to a known log.
  const auto Macros =
      macrosAround(Sink.getBeginLoc(), U.sources(), U.language());
  const bool Known = Inner || llvm::any_of(Macros, [&](const MacroUse &Macro) {
                       return formOf(Macro);
                     });
  return Known && HasText && llvm::all_of(Written, InSink) &&
         !hasOtherEffects();
}

/// Whether an argument from the macro's own body can make its lines differ.
/// Time stamps and the macro's own variables are decoration.
bool Expansion::isShown(const Expr *E) const {
  const QualType Type = stripped(E)->getType();
  if (!Type->isArithmeticType() && !Type->isEnumeralType() && !isText(Type))
    return false;
  return llvm::any_of(B.nodes(E), [&](const Stmt *S) {
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    const auto *Var =
        Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
    return isa<CXXThisExpr>(S) ||
           (Var && !isOwn(Var->getLocation()) &&
            !Var->isUsableInConstantExpressions(U.context()) &&
            !literalOf(Reference));
  });
}

SmallVector<LogArgument, 8> Expansion::piecesOf(const CallExpr &Sink) const {
  const StreamChain Chain = streamChainOf(&Sink);
  SmallVector<LogArgument, 8> Pieces;
  for (const Expr *Argument :
       Chain.Operands.empty() ? argumentsOf(Sink) : ArrayRef(Chain.Operands)) {
    const size_t Before = Pieces.size();
    for (const Expr *E : Written)
      if (B.contains(Argument, E))
        Pieces.push_back({E});
    // A format may refer to the macro's own arguments, so they keep their
    // places.
    if (Pieces.size() == Before && (Before > 0 || isShown(Argument)))
      Pieces.push_back({Argument, LogArgument::Value, /*Hidden=*/true});
  }
  return Pieces;
}

void Expansion::readLevel(LogSite &Site,
                          const std::optional<LogSite> &Inner) const {
  std::optional<Level> Found;
  auto Macros =
      macrosAround(Site.Sink->getBeginLoc(), U.sources(), U.language());
  Macros.erase(Macros.begin(),
               llvm::find_if(Macros, [&](const MacroUse &Macro) {
                 return Macro.Range == Use.Range;
               }));
  Macros.insert(Macros.begin(), Use);
  for (const MacroUse &Macro : Macros) {
    const CallForm *Form = formOf(Macro);
    if (Site.Limited == Limit::None)
      Site.Limited = Form ? Form->Limited : limitInName(Macro.Name);
    Site.PrintsErrno |= Form && Form->PrintsErrno;
    if (!Found)
      Found = Form && Form->FixedLevel ? Form->FixedLevel
                                       : levelInName(Words(Macro.Name));
    // A level is often pasted into a name, and leaves no expression behind.
    const auto Arguments = macroArguments(Macro, U.sources(), U.language());
    for (const auto [Index, Argument] : llvm::enumerate(Arguments)) {
      const StringRef Text = U.text(Argument);
      const bool MayBeLevel =
          Form ? Form->LevelArgument == Index
               : Index < 2 && !Text.contains('"') &&
                     (Index == 0 || Index + 1 == Arguments.size() ||
                      U.text(Arguments[Index + 1]).contains('"')) &&
                     !U.text(Arguments[0]).contains('"');
      if (!Found && MayBeLevel)
        Found = levelInName(Words(Text));
    }
    if (Form)
      break;
  }
  for (const Stmt *S : B.nodes(Site.Sink))
    if (!Found && isa<DeclRefExpr, IntegerLiteral>(S) &&
        isOwn(S->getBeginLoc()) && referencedDecl(cast<Expr>(S)))
      Found = levelOfArgument(U, cast<Expr>(S));
  Site.Severity = Found.value_or(Inner ? Inner->Severity : Level::Info);
}

/// Finds the condition and the logger among what the sink is not given.
void Expansion::readOtherArguments(LogSite &Site) const {
  for (const Expr *E : Written) {
    const bool Printed =
        llvm::any_of(Site.Arguments, [&](const LogArgument &Argument) {
          return U.sources().getSpellingLoc(Argument.E->getBeginLoc()) ==
                 U.sources().getSpellingLoc(E->getBeginLoc());
        });
    if (Printed || literalOf(E) || stripped(E)->getType()->isFunctionType())
      continue;
    const bool Tests = Words(Use.Name).contains("if") ||
                       (Site.Form && Site.Form->ConditionArgument);
    if (!Tests && constantOf(E, U.context()))
      continue;
    if (B.contains(Site.Sink, E) ||
        (!Tests && !classNameOf(stripped(E)->getType()).empty() &&
         !stripped(E)->getType()->isEnumeralType())) {
      if (!Site.Receiver && !constantOf(E, U.context()))
        Site.Receiver = stripped(E);
    } else if (!Site.Form || Tests) {
      if (!Site.Condition || constantOf(Site.Condition, U.context()))
        Site.Condition = E;
    }
  }
}

bool Expansion::hasOtherEffects() const {
  return llvm::any_of(Own, [&](const Stmt *S) {
    if (isUnrelatedCall(B, S) &&
        llvm::none_of(Written, [&](const Expr *E) { return B.contains(S, E); }))
      return true;
    const Expr *Target = nullptr;
    if (const auto *Binary = dyn_cast<BinaryOperator>(S);
        Binary && Binary->isAssignmentOp())
      Target = Binary->getLHS();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(S);
             Unary && Unary->isIncrementDecrementOp())
      Target = Unary->getSubExpr();
    const Place Stored = Target ? placeOf(Target) : Place();
    return Stored.Leaf && !(Stored.Root && isOwn(Stored.Root->getLocation()));
  });
}

std::optional<LogSite> Expansion::read() const {
  const CallExpr *Sink = findSink();
  if (!Sink)
    return std::nullopt;
  const std::optional<LogSite> Inner = readLogCall(U, *Sink);
  LogSite Site;
  Site.Form = formOf(Use);
  if (!Site.Form && !looksLikeLog(*Sink, Inner))
    return std::nullopt;

  Site.Last = Last;
  Site.Sink = Sink;
  Site.Macro = Use;
  Site.Name = Use.Name;
  if (Inner) {
    // A levelled name makes a logger even of a macro around `printf`.
    const Words Name(Use.Name);
    if (!levelInName(Name) && !names().Logging.occursIn(Name))
      Site.Output = Inner->Output;
    Site.EndsLine =
        Inner->EndsLine || llvm::count_if(Own, llvm::IsaPred<CallExpr>) > 1;
    Site.Limited = Inner->Limited;
    Site.PrintsErrno = Inner->PrintsErrno;
    Site.HasOtherEffects = Inner->HasOtherEffects;
    Site.HasUnseenValue = Inner->HasUnseenValue;
  }
  Site.HasOtherEffects |= !Site.Form && hasOtherEffects();

  if (isa<CXXOperatorCallExpr>(Sink) && !streamChainOf(Sink).Operands.empty())
    readMessage(Site, piecesOf(*Sink), FormatStyle::Plain, U.context());
  else
    readArguments(U, Site, piecesOf(*Sink),
                  Site.Form ? Site.Form->Style : FormatStyle::Inferred);
  llvm::erase_if(Site.Arguments, [&](const LogArgument &Argument) {
    Site.PrintsErrno |= readsErrno(Argument.E);
    return Argument.Hidden && !isShown(Argument.E);
  });
  readLevel(Site, Inner);
  readOtherArguments(Site);
  return Site;
}

std::optional<LogSite> readLogMacro(const Unit &U, const Body &B,
                                    const MacroUse &Use, const Stmt *First) {
  return Expansion(U, B, Use, First).read();
}

} // namespace clang::tidy::logtidy
