//===--- Streams.cpp - Where a call may write -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Streams.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"

namespace clang::tidy::logtidy {

/// As with a logger, it is not known which stream it is.
constexpr StreamSet UnknownStream = setOf(Destination::Logger);

/// The expressions that \p E, a stream, is one of. There are none if it comes
/// from elsewhere.
static SmallVector<const Expr *, 2> sourcesOf(const Body &B, const Expr *E) {
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return {Choice->getTrueExpr(), Choice->getFalseExpr()};
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return {Unary->getSubExpr()};
  // `Out.flush()` is `Out` again.
  if (const auto *Call = dyn_cast<CallExpr>(E);
      Call && objectOf(*Call) && isStream(objectOf(*Call)->getType()))
    return {objectOf(*Call)};
  SmallVector<const Expr *, 2> Values;
  const auto *Local = dyn_cast_or_null<VarDecl>(referencedDecl(E));
  if (Local && Local->hasLocalStorage() && !isa<ParmVarDecl>(Local))
    for (const Write &W : B.writes(Local))
      if (W.Value)
        Values.push_back(W.Value);
  return Values;
}

static StreamSet streamOf(const LogUnit &U, const Body &B, const Expr *E,
                          unsigned &Budget) {
  E = stripped(streamChainOf(E->IgnoreParenCasts()).Stream);
  if (const std::optional<Destination> Stream = standardStream(U, E))
    return setOf(*Stream);
  if (!isStream(E->getType()))
    return 0;
  if (Budget == 0)
    return UnknownStream;
  --Budget;
  const SmallVector<const Expr *, 2> Sources = sourcesOf(B, E);
  if (Sources.empty()) {
    const VarDecl *Root = placeOf(E).Root;
    if (const auto *Call = dyn_cast<CallExpr>(E);
        Call && Call->getDirectCallee() &&
        Call->getDirectCallee()->isExternC() &&
        isInSystemHeader(*Call->getDirectCallee()))
      return llvm::is_contained(
                 {"fmemopen", "fopen", "open_memstream", "tmpfile"},
                 nameOf(Call->getDirectCallee()))
                 ? 0
                 : UnknownStream;
    return Root && Root->hasGlobalStorage() && Root->isExternallyVisible()
               ? UnknownStream
               : OtherStream;
  }
  StreamSet All = 0;
  bool MayBeFile = false;
  for (const Expr *Source : Sources) {
    const StreamSet One = streamOf(U, B, Source, Budget);
    All |= One;
    MayBeFile |= One == 0;
  }
  const bool IsOne =
      llvm::has_single_bit(All) && (!MayBeFile || All == OtherStream);
  return All == 0 || IsOne ? All : UnknownStream;
}

StreamSet streamOf(const LogUnit &U, const Body &B, const Expr *E) {
  unsigned Budget = 16;
  return streamOf(U, B, E, Budget);
}

StreamSet streamsGivenTo(const LogUnit &U, const Body &B, const Expr &Call) {
  StreamSet Given = 0;
  for (const Stmt *Argument : Call.children())
    Given |= streamOf(U, B, cast<Expr>(Argument));
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call);
      Method && objectOf(*Method))
    Given |= streamOf(U, B, objectOf(*Method));
  return Given;
}

StreamSet streamOfDescriptor(const LogUnit &U, const Body &B, const Expr *E) {
  if (const auto *Call = dyn_cast<CallExpr>(stripped(E));
      Call && Call->getNumArgs() == 1 &&
      nameOf(Call->getDirectCallee()) == "fileno")
    return streamOf(U, B, Call->getArg(0)) & EveryStream;
  const std::optional<int64_t> Number = constantOf(E, U.context());
  if (Number != 1 && Number != 2)
    return 0;
  return setOf(Number == 1 ? Destination::Stdout : Destination::Stderr);
}

/// Where a write to the descriptor \p E goes. Only one that its function is
/// seen to open is a file.
static StreamSet targetOfDescriptor(const LogUnit &U, const Body &B,
                                    const Expr *E) {
  if (const StreamSet Standard = streamOfDescriptor(U, B, E))
    return Standard;
  const Expr *Value = referencedDecl(E) ? B.onlyValue(referencedDecl(E)) : E;
  const auto *Call = Value ? dyn_cast<CallExpr>(stripped(Value)) : nullptr;
  const FunctionDecl *Opener = Call ? Call->getDirectCallee() : nullptr;
  return Opener && isInSystemHeader(*Opener) && nameOf(Opener) != "fileno" &&
                 !nameOf(Opener).starts_with("dup")
             ? 0
             : UnknownStream;
}

bool isLastingManipulator(const Expr *Operand) {
  Operand = stripped(Operand);
  if (Operand->getType()->isFunctionType() ||
      Operand->getType()->isFunctionPointerType())
    return !llvm::is_contained({"endl", "ends", "flush"},
                               nameOf(referencedDecl(Operand)));
  const StringRef Class = classNameOf(Operand->getType());
  return Class != "_Setw" &&
         (Class.starts_with("_Set") || Class.starts_with("_Reset") ||
          Class.starts_with("__iom"));
}

static Endings endingOfOperand(const Expr *Operand) {
  if (!stripped(Operand)->getType()->isFunctionType())
    return isLastingManipulator(Operand) ? NoText : endingOf(Operand);
  const ValueDecl *Manipulator = referencedDecl(Operand);
  if (!Manipulator || !isInSystemHeader(*Manipulator))
    return AnyEnding;
  return nameOf(Manipulator) == "endl" ? WholeLine : NoText;
}

/// How the output ends of \p Call, which is named \p Name.
static Endings endingOfCall(const CallExpr &Call, StringRef Name) {
  // A colour is reset after the text.
  if (Call.getNumArgs() > 0 &&
      classNameOf(Call.getArg(0)->getType()) == "text_style")
    return AnyEnding;
  if (Name == "puts" || Name.ends_with("ln"))
    return WholeLine;
  const ArrayRef<const Expr *> FromText =
      argumentsOf(Call).drop_until([](const Expr *Argument) {
        Argument = stripped(Argument->IgnoreParenCasts());
        return isText(Argument->getType()) || isa<CharacterLiteral>(Argument);
      });
  // A length may stop short of the end.
  const auto IsComputed = [](const Expr *Argument) {
    return Argument->getType()->isIntegerType() &&
           !isa<IntegerLiteral, UnaryExprOrTypeTraitExpr>(stripped(Argument));
  };
  if (FromText.empty() ||
      (Name.contains("write") &&
       (!literalOf(FromText.front()) || llvm::any_of(FromText, IsComputed))))
    return AnyEnding;
  const StringLiteral *Format = literalOf(FromText.front());
  if (Format && FromText.size() > 1 &&
      (Format->getBytes().ends_with("%s") ||
       Format->getBytes().ends_with("{}")))
    return concatenate(OpenLine, endingOf(FromText.back()));
  return endingOf(FromText.front());
}

/// Where \p Call writes, which is given no stream.
static StreamSet implicitTargetOf(const LogUnit &U, const Body &B,
                                  const CallExpr &Call, StringRef Name) {
  if (objectOf(Call) || Call.getNumArgs() == 0 ||
      llvm::any_of(Call.arguments(), [](const Expr *Argument) {
        const QualType Type = stripped(Argument)->getType();
        return isStream(Type) || classNameOf(Type).contains("stream");
      }))
    return 0;
  if (Name.starts_with("put") || Name == "printf" || Name == "vprintf")
    return setOf(Destination::Stdout);
  if (Name.starts_with("write") || Name.contains("dprint"))
    return Call.getArg(0)->getType()->isIntegerType()
               ? targetOfDescriptor(U, B, Call.getArg(0))
               : 0;
  return UnknownStream;
}

std::optional<LineEvent> eventOfWrite(const LogUnit &U, const Body &B,
                                      const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  StreamSet Target = 0;
  Endings Ends = AnyEnding;
  if (Callee && Callee->getOverloadedOperator() == OO_LessLess &&
      isa<CXXOperatorCallExpr>(Call)) {
    Target = streamOf(U, B, Call.getArg(0));
    if (Target == 0 || !isInSystemHeader(*Callee))
      return std::nullopt;
    Ends = endingOfOperand(Call.getArg(1));
  } else if (isLibraryWriter(Callee)) {
    StringRef Name = nameOf(Callee);
    Name.consume_front("__builtin_");
    Target = streamsGivenTo(U, B, Call);
    if (Target == 0)
      Target = implicitTargetOf(U, B, Call, Name);
    Ends = endingOfCall(Call, Name);
  } else {
    return std::nullopt;
  }
  return LineEvent{(Ends & OpenLine) != 0 ? Target : StreamSet{0},
                   Ends == WholeLine ? Target : StreamSet{0}};
}

} // namespace clang::tidy::logtidy
