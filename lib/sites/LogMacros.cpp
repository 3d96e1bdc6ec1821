//===--- LogMacros.cpp - Logs that are a macro invocation -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/LogMacros.h"
#include "loggers/Conventions.h"
#include "sites/AddedText.h"
#include "sites/ArgumentRoles.h"
#include "sites/FormatCalls.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/Wrappers.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {
namespace {

class MacroReader {
public:
  MacroReader(const LogUnit &U, const Body &B, const MacroUse &Use,
              const Stmt *First)
      : U(U), B(B), Use(Use), Nodes(U, B, Use, First) {}

  std::optional<LogSite> read() const;

private:
  bool hasRoles(const CallForm &Form) const;
  bool readByEntry(LogSite &Site) const;
  bool infer(LogSite &Site) const;
  const CallExpr *findSink() const;
  bool looksLikeLog(const CallExpr &Sink,
                    const std::optional<LogSite> &Inner) const;
  bool isShown(const Expr *E) const;
  SmallVector<LogArgument, 8> piecesOf(const CallExpr &Sink) const;
  SmallVector<MacroUse, 4> macrosDownTo(const CallExpr &Sink) const;
  std::optional<Level> levelOf(const MacroUse &Macro,
                               const CallForm *Form) const;
  std::optional<Level> levelInPrefix(const CallExpr &Sink) const;
  Level inferLevel(const CallExpr &Sink,
                   const std::optional<LogSite> &Inner) const;
  void readLimit(LogSite &Site) const;
  void readAddedWords(LogSite &Site) const;
  void readOtherArguments(LogSite &Site) const;
  bool hasOtherEffects() const;

  const LogUnit &U;
  const Body &B;
  const MacroUse &Use;
  const Expansion Nodes;
};

} // namespace

/// The first call that is handed some of the user's text, or else any of the
/// user's values.
const CallExpr *MacroReader::findSink() const {
  const CallExpr *Fallback = nullptr;
  for (const Stmt *S : Nodes.own()) {
    const auto *Call = dyn_cast<CallExpr>(S);
    if (!Call || onlyWrapsChain(*Call))
      continue;
    for (const Expr *E : Nodes.written()) {
      if (llvm::none_of(Call->arguments(), [&](const Expr *Argument) {
            return B.contains(Argument, E);
          }))
        continue;
      if (isa<CXXOperatorCallExpr>(Call) || isText(stripped(E)->getType()))
        return Call;
      if (!Fallback && B.isDiscarded(Call))
        Fallback = Call;
    }
  }
  return Fallback;
}

const CallForm *formOf(const LogUnit &U, const MacroUse &Macro) {
  const SourceManager &SM = U.sources();
  const StringRef Header = SM.getFilename(Macro.Definition);
  return U.loggers().findMacro(Macro.Name, Header, [&](StringRef Name) {
    Preprocessor &PP = U.preprocessor();
    const MacroInfo *Other = PP.getMacroInfo(PP.getIdentifierInfo(Name));
    return Other && SM.getFilename(Other->getDefinitionLoc()) == Header;
  });
}

bool MacroReader::looksLikeLog(const CallExpr &Sink,
                               const std::optional<LogSite> &Inner) const {
  if (llvm::any_of(
          Nodes.own(),
          llvm::IsaPred<ReturnStmt, GotoStmt, ContinueStmt, CXXThrowExpr>))
    return false;
  const auto InSink = [&](const Expr *E) { return B.contains(&Sink, E); };
  const bool HasText = llvm::any_of(Nodes.written(), [&](const Expr *E) {
    return InSink(E) && isText(stripped(E)->getType());
  });
  // Whatever its name, it is a log if it only passes a text to a known one.
  const auto Macros =
      macrosAround(Sink.getBeginLoc(), U.sources(), U.language());
  const bool Known = Inner || formatCallOf(U, Sink) == FormatCall::Levelled ||
                     llvm::any_of(Macros, [&](const MacroUse &Macro) {
                       return formOf(U, Macro);
                     });
  // It may test a level before it passes that on.
  const auto IsForSink = [&](const Expr *E) {
    return InSink(E) || (constantOf(E, U.context()) &&
                         llvm::any_of(Nodes.written(), [&](const Expr *Other) {
                           return InSink(Other) && Nodes.positionOf(Other) ==
                                                       Nodes.positionOf(E);
                         }));
  };
  if (Known && HasText && llvm::all_of(Nodes.written(), IsForSink) &&
      !hasOtherEffects())
    return true;

  const Words Name(Use.Name);
  const bool IsChain = !streamChainOf(&Sink).Operands.empty();
  const FunctionDecl *Callee = Sink.getDirectCallee();
  const bool WritesToLog =
      IsChain && Callee && names().Logging.occursIn(qualifiedNameOf(*Callee));
  if (names().NotLogging.occursIn(Name) || !(HasText || IsChain || Inner) ||
      !(names().Logging.occursIn(Name) || levelInName(Name) || WritesToLog))
    return false;
  if (Inner || IsChain || !Callee)
    return true;
  // Under a macro with a level, `log_add` adds to the log and not to a string.
  const bool OnlyBuildsText =
      names().NotLogging.occursIn(nameOf(Callee)) &&
      !(levelInName(Name) && names().Logging.occursIn(nameOf(Callee))) &&
      llvm::count_if(Nodes.own(), llvm::IsaPred<CallExpr>) == 1;
  return !OnlyBuildsText && !consumesInput(*Callee) &&
         (names().Logging.occursIn(Name) || Callee->isVariadic() ||
          Callee->getReturnType()->isVoidType());
}

/// Notes the words of the literals that the macro puts around the user's.
void MacroReader::readAddedWords(LogSite &Site) const {
  for (const Stmt *S : B.nodes(Site.Sink)) {
    const auto *Literal = dyn_cast<StringLiteral>(S);
    if (!Literal || isa_and_nonnull<PredefinedExpr>(B.parent(S)))
      continue;
    for (const SourceLocation Loc :
         ArrayRef(Literal->tokloc_begin(), Literal->tokloc_end())) {
      if (!Nodes.isOwn(Loc) ||
          U.sources().isWrittenInScratchSpace(U.sources().getSpellingLoc(Loc)))
        continue;
      SmallVector<StringRef> Parts;
      llvm::SplitString(tokenAt(Loc, U.sources(), U.language()), Parts,
                        "\" :[]()");
      for (const StringRef Part : Parts)
        if (llvm::all_of(Part, llvm::isAlpha) &&
            StringRef(Site.Text).contains(Part))
          Site.AddedWords.push_back(Part);
    }
  }
}

/// Whether an argument from the macro's own body can make its lines differ.
/// Time stamps and the macro's own variables are decoration.
bool MacroReader::isShown(const Expr *E) const {
  const QualType Type = stripped(E)->getType();
  if (!Type->isArithmeticType() && !Type->isEnumeralType() && !isText(Type))
    return false;
  return llvm::any_of(B.nodes(E), [&](const Stmt *S) {
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    const auto *Var =
        Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
    return isa<CXXThisExpr>(S) ||
           (Var && !Nodes.isOwn(Var->getLocation()) &&
            !Var->isUsableInConstantExpressions(U.context()) &&
            !literalOf(Reference));
  });
}

SmallVector<LogArgument, 8> MacroReader::piecesOf(const CallExpr &Sink) const {
  const StreamChain Chain = streamChainOf(&Sink);
  SmallVector<LogArgument, 8> Pieces;
  for (const Expr *Argument :
       Chain.Operands.empty() ? argumentsOf(Sink) : ArrayRef(Chain.Operands)) {
    const size_t Before = Pieces.size();
    for (const Expr *E : Nodes.written())
      if (B.contains(Argument, E))
        Pieces.push_back({E});
    // A format may refer to the macro's own arguments, so they keep their
    // places.
    if (Pieces.size() == Before && (Before > 0 || isShown(Argument)))
      Pieces.push_back({Argument, LogArgument::Value, /*Hidden=*/true});
  }
  return Pieces;
}

/// This macro, and those that it invokes on the way to \p Sink.
SmallVector<MacroUse, 4> MacroReader::macrosDownTo(const CallExpr &Sink) const {
  auto Macros = macrosAround(Sink.getBeginLoc(), U.sources(), U.language());
  Macros.erase(Macros.begin(),
               llvm::find_if(Macros, [&](const MacroUse &Macro) {
                 return Macro.Range == Use.Range;
               }));
  if (Macros.empty())
    Macros.push_back(Use);
  return Macros;
}

/// A level is often pasted into a name, and leaves no expression behind, so
/// this goes by the text of the invocation.
std::optional<Level> MacroReader::levelOf(const MacroUse &Macro,
                                          const CallForm *Form) const {
  std::optional<Level> Found;
  // In `DBG_PRINT(WARN, ...)` under the user's macro, the name is plumbing.
  if (!Form && Macro.Range == Use.Range)
    Found = levelInName(Words(Macro.Name));
  else if (Form && !Form->DefaultLevel)
    Found =
        Form->FixedLevel ? Form->FixedLevel : levelInName(Words(Macro.Name));
  if (Found)
    return Found;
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
  if (Found)
    return Found;
  return Form ? Form->DefaultLevel : levelInName(Words(Macro.Name));
}

/// The level that the macro prints first, in a call of its own before \p Sink:
///   printf("[ERR] "); printf(__VA_ARGS__);
std::optional<Level> MacroReader::levelInPrefix(const CallExpr &Sink) const {
  for (const Stmt *S :
       Nodes.own().take_until([&](const Stmt *Next) { return Next == &Sink; }))
    if (const auto *Prefix = dyn_cast<StringLiteral>(S);
        Prefix && Prefix->isOrdinary() &&
        !isa_and_nonnull<PredefinedExpr>(B.parent(S))) {
      const std::optional<Level> Named =
          levelInName(Words(Words(Prefix->getString()).front()));
      return Named ? std::min(*Named, Level::Error) : Named;
    }
  return std::nullopt;
}

Level MacroReader::inferLevel(const CallExpr &Sink,
                              const std::optional<LogSite> &Inner) const {
  std::optional<Level> Found;
  const CallForm *Library = Inner ? Inner->Form : nullptr;
  for (const MacroUse &Macro : macrosDownTo(Sink)) {
    const CallForm *Form = formOf(U, Macro);
    if (!Found)
      Found = levelOf(Macro, Form);
    if (Form) {
      Library = Form;
      break;
    }
  }
  // Whatever the macro is called, a line that it hands over as DEBUG is muted.
  const auto DepthOf = [&](SourceLocation Loc) {
    return macrosAround(Loc, U.sources(), U.language()).size();
  };
  // In `print(DBG_CHANNEL_API, DBG_LEVEL_WARN, ...)`, only the higher is one.
  std::optional<Level> Passed;
  for (const Expr *Argument : Sink.arguments()) {
    const SourceLocation Loc = Argument->getBeginLoc();
    if (!Library && Nodes.isOwn(Loc) &&
        (referencedDecl(Argument) ||
         DepthOf(Loc) > DepthOf(Sink.getRParenLoc())))
      Passed = std::max(Passed, levelOfArgument(U, Argument));
  }
  if (Passed && Passed <= Level::Debug && Found > Level::Debug)
    Found = Passed;
  for (const Stmt *S : B.nodes(&Sink))
    if (!Found && isa<DeclRefExpr, IntegerLiteral>(S) &&
        Nodes.isOwn(S->getBeginLoc()) && referencedDecl(cast<Expr>(S)))
      Found = levelOfArgument(U, cast<Expr>(S));
  if (!Found && Inner && Inner->Severity == Level::Unlevelled)
    Found = levelInPrefix(Sink);
  return std::min(Found.value_or(Inner ? Inner->Severity : Level::Info),
                  Library ? Library->MaxLevel : Level::Fatal);
}

void MacroReader::readLimit(LogSite &Site) const {
  // The names of a library's inner macros promise nothing.
  bool InLibrary = false;
  for (const MacroUse &Macro : macrosDownTo(*Site.Sink)) {
    const CallForm *Form = formOf(U, Macro);
    InLibrary |= Form != nullptr;
    if (Site.Limited == Limit::None && (Form || !InLibrary))
      Site.Limited = Form ? Form->Limited : limitInName(Macro.Name);
    Site.PrintsErrno |= Form && Form->PrintsErrno;
  }
}

/// Finds the condition and the logger among what the sink is not given.
void MacroReader::readOtherArguments(LogSite &Site) const {
  for (const Expr *E : Nodes.written()) {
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

bool MacroReader::hasOtherEffects() const {
  return llvm::any_of(Nodes.own(), [&](const Stmt *S) {
    if (isUnrelatedCall(B, S) &&
        llvm::none_of(Nodes.written(),
                      [&](const Expr *E) { return B.contains(S, E); }))
      return true;
    const Expr *Target = nullptr;
    if (const auto *Binary = dyn_cast<BinaryOperator>(S);
        Binary && Binary->isAssignmentOp())
      Target = Binary->getLHS();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(S);
             Unary && Unary->isIncrementDecrementOp())
      Target = Unary->getSubExpr();
    const Place Stored = Target ? placeOf(Target) : Place();
    return Stored.Leaf &&
           !(Stored.Root && Nodes.isOwn(Stored.Root->getLocation()));
  });
}

/// Reads the macro by what it expands to.
bool MacroReader::infer(LogSite &Site) const {
  const CallExpr *Sink = findSink();
  if (!Sink)
    return false;
  const std::optional<LogSite> Inner = readLogCall(U, *Sink);
  if (!Site.Form && !looksLikeLog(*Sink, Inner))
    return false;

  Site.Sink = Sink;
  if (Inner) {
    // A levelled name makes a logger even of a macro around `printf`.
    const Words Name(Use.Name);
    if (!levelInName(Name) && !names().Logging.occursIn(Name))
      Site.Output = Inner->Output;
    Site.EndsLine = Inner->EndsLine ||
                    llvm::count_if(Nodes.own(), llvm::IsaPred<CallExpr>) > 1;
    Site.Limited = Inner->Limited;
    Site.PrintsErrno = Inner->PrintsErrno;
  }

  if (isa<CXXOperatorCallExpr>(Sink) && !streamChainOf(Sink).Operands.empty())
    readMessage(Site, piecesOf(*Sink), FormatStyle::Plain, U.context());
  else
    readArguments(U, Site, piecesOf(*Sink),
                  Site.Form ? Site.Form->Style : FormatStyle::Inferred);
  llvm::erase_if(Site.Arguments, [&](const LogArgument &Argument) {
    Site.PrintsErrno |= readsErrno(Argument.E);
    return Argument.Hidden && !isShown(Argument.E);
  });
  Site.Severity = Inner && Inner->Severity == Level::Fatal
                      ? Level::Fatal
                      : inferLevel(*Sink, Inner);
  readOtherArguments(Site);
  readAddedWords(Site);
  if (!Site.Form && Inner && Inner->Form)
    Site.Template = templateWithAddedText(U, B, *Inner, Nodes);
  return true;
}

/// In a wrapper's body, `__VA_ARGS__` may hide where an argument begins.
bool MacroReader::hasRoles(const CallForm &Form) const {
  if (!Form.givesRoles())
    return false;
  const auto Arguments = macroArguments(Use, U.sources(), U.language());
  return llvm::none_of(
      ArrayRef(Arguments).take_front(Form.MessageArgument.value_or(0)),
      [&](CharSourceRange Range) { return U.text(Range) == "__VA_ARGS__"; });
}

bool MacroReader::readByEntry(LogSite &Site) const {
  const CallForm &Form = *Site.Form;
  Site.Output = Form.Output;
  Site.EndsLine = Form.EndsLine;
  Site.Severity = levelOf(Use, &Form).value_or(Level::Info);
  if (!readRoles(U, B, Site, Nodes))
    return false;
  Site.Severity = std::min(Site.Severity, Form.MaxLevel);
  for (const LogArgument &Argument : Site.Arguments)
    Site.PrintsErrno |= readsErrno(Argument.E);
  return true;
}

std::optional<LogSite> MacroReader::read() const {
  if (Nodes.written().empty())
    return std::nullopt;
  LogSite Site;
  Site.Last = Nodes.last();
  Site.Macro = Use;
  Site.Name = Use.Name;
  Site.Form = formOf(U, Use);
  const bool IsDeclared =
      Site.Form && (!Site.Form->IsLog || hasRoles(*Site.Form));
  if (IsDeclared && !(Site.Form->IsLog && readByEntry(Site))) {
    Site.Sink = nullptr;
    return Site;
  }
  if (!IsDeclared && !infer(Site))
    return std::nullopt;
  readLimit(Site);
  return Site;
}

std::optional<LogSite> readLogMacro(const LogUnit &U, const Body &B,
                                    const MacroUse &Use, const Stmt *First) {
  return MacroReader(U, B, Use, First).read();
}

} // namespace clang::tidy::logtidy
