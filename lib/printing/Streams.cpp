//===--- Streams.cpp - Where a call may write -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Streams.h"
#include "ast/Macros.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "vocabulary/Words.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

static bool isStreamIterator(const Expr *E) {
  return classNameOf(E->getType()).starts_with("ostream");
}

constexpr StreamSet StandardStreams =
    setOf(Destination::Stdout) | setOf(Destination::Stderr);

/// Whether the unit is seen to give \p Holder a value that \p Matches.
static bool isEverSetTo(const LogUnit &U, const ValueDecl *Holder,
                        llvm::function_ref<bool(const Expr *)> Matches) {
  const Expr *First = nullptr;
  if (const auto *Var = dyn_cast_or_null<VarDecl>(Holder))
    First = Var->getAnyInitializer();
  else if (const auto *Field = dyn_cast_or_null<FieldDecl>(Holder))
    First = Field->getInClassInitializer();
  return (First && Matches(First)) ||
         (Holder && llvm::any_of(U.bodies(), [&](const Body &B) {
            return llvm::any_of(B.writes(Holder), [&](const Write &W) {
              return W.Value && Matches(W.Value);
            });
          }));
}

/// Whether \p E is a pointer that a callee has set, or comes out of a library's
/// smart pointer, iterator or container.
static bool mayHoldAnyStream(const Body &B, const Expr *E) {
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    const Expr *Holder = objectOf(*Call);
    const CXXRecordDecl *Class =
        Holder ? Holder->getType()->getAsCXXRecordDecl() : nullptr;
    return isa_and_nonnull<ClassTemplateSpecializationDecl>(Class) &&
           isInSystemHeader(*Class) && !nameOf(Class).contains("stream") &&
           nameOf(Class) != "basic_ios";
  }
  const auto *Local = dyn_cast_or_null<VarDecl>(referencedDecl(E));
  return Local && Local->isLocalVarDecl() &&
         Local->getType()->isPointerType() &&
         llvm::any_of(B.writes(Local), [](const Write &W) {
           return W.Is == Write::Mutate && !W.Target.Element;
         });
}

StreamSet streamsOf(const LogUnit &U, const Body &B, const Expr *E,
                    unsigned Depth) {
  constexpr unsigned MaxDepth = 4;
  E = stripped(E->IgnoreParenCasts());
  if (const std::optional<Destination> Stream = standardStream(U, E))
    return setOf(*Stream);
  if (!isStream(E->getType()))
    return isStreamIterator(E) ? EveryStream : 0;
  const auto *Local = dyn_cast_or_null<VarDecl>(referencedDecl(E));
  const auto *Call = dyn_cast<CallExpr>(E);
  if (isa_and_nonnull<ParmVarDecl>(Local) &&
      llvm::none_of(B.writes(Local), [](const Write &W) { return W.Value; }))
    return GivenStream;
  SmallVector<const Stmt *, 2> Sources;
  if (mayHoldAnyStream(B, E))
    return EveryStream;
  if (Local && Local->hasLocalStorage())
    for (const Write &W : B.writes(Local).take_front(MaxDepth))
      Sources.push_back(W.Value);
  else if (Call && Call->getDirectCallee() &&
           (isa<CXXOperatorCallExpr>(Call) ||
            isInSystemHeader(*Call->getDirectCallee())))
    Sources.push_back(objectOf(*Call) || Call->getNumArgs() == 0
                          ? objectOf(*Call)
                          : Call->getArg(0));
  else if (isa<ConditionalOperator, UnaryOperator>(E))
    llvm::append_range(Sources, E->children());
  else
    return isEverSetTo(U, referencedDecl(E),
                       [&](const Expr *Value) {
                         return standardStream(U, Value).has_value();
                       })
               ? StandardStreams
               : EveryStream;
  // A chain of `<<` is as long as it likes.
  Depth += Call ? 0 : 1;
  StreamSet Streams = Depth > MaxDepth ? EveryStream : 0;
  for (const Stmt *Source : Sources)
    if (Source && Depth <= MaxDepth)
      Streams |= streamsOf(U, B, cast<Expr>(Source), Depth);
  return Streams;
}

/// The standard streams that \p E, a descriptor, may stand for.
static StreamSet streamsOfDescriptor(const LogUnit &U, const Body &B,
                                     const Expr *E) {
  const auto Evident = [&](const Expr *Value) -> StreamSet {
    if (const auto *Call = dyn_cast<CallExpr>(stripped(Value));
        Call && Call->getNumArgs() == 1 &&
        nameOf(Call->getDirectCallee()) == "fileno")
      return streamsOf(U, B, Call->getArg(0));
    const std::optional<int64_t> Number = constantOf(Value, U.context());
    if (Number != 1 && Number != 2)
      return 0;
    return setOf(Number == 1 ? Destination::Stdout : Destination::Stderr);
  };
  if (const StreamSet Streams = Evident(E))
    return Streams;
  return isEverSetTo(U, referencedDecl(E), Evident) ? StandardStreams : 0;
}

/// Whether the spelling of \p Argument, or the name of its \p Parameter, says
/// that it is a descriptor.
static bool isDescriptor(const LogUnit &U, const Expr *Argument,
                         const ParmVarDecl &Parameter) {
  const auto *Call = dyn_cast<CallExpr>(stripped(Argument));
  return Parameter.getType()->isSpecificBuiltinType(BuiltinType::Int) &&
         (Words(nameOf(&Parameter)).contains("fd") ||
          (Call && nameOf(Call->getDirectCallee()) == "fileno") ||
          llvm::any_of(
              macrosAround(Argument->getBeginLoc(), U.sources(), U.language()),
              [](const MacroUse &Use) {
                return Use.Name.ends_with("_FILENO");
              }));
}

StreamSet streamsGivenTo(const LogUnit &U, const Body &B, const Expr &Call) {
  StreamSet Given = 0;
  for (const Stmt *Argument : Call.children())
    Given |= streamsOf(U, B, cast<Expr>(Argument));
  const auto *Plain = dyn_cast<CallExpr>(&Call);
  if (const Expr *Object = Plain ? objectOf(*Plain) : nullptr)
    Given |= streamsOf(U, B, Object);
  if (const FunctionDecl *Callee = Plain ? Plain->getDirectCallee() : nullptr;
      Callee && !isInSystemHeader(*Callee))
    for (const auto [Argument, Parameter] :
         llvm::zip(argumentsOf(*Plain), Callee->parameters()))
      if (isDescriptor(U, Argument, *Parameter))
        Given |= streamsOfDescriptor(U, B, Argument);
  if (!Plain || Plain->getNumArgs() == 0 ||
      !llvm::is_contained({"write", "writev", "dprintf", "vdprintf"},
                          nameOf(Plain->getDirectCallee())) ||
      objectOf(*Plain))
    return Given;
  if (const StreamSet Streams = streamsOfDescriptor(U, B, Plain->getArg(0)))
    return Streams;
  return nameOf(Plain->getDirectCallee()).contains("printf") ? EveryStream
                                                             : Given;
}

bool leavesLineAlone(const Body &B, const Expr &Call, StreamSet Given) {
  const auto *Plain = dyn_cast<CallExpr>(&Call);
  if (!Plain || llvm::any_of(Plain->arguments(), isStreamIterator))
    return false;
  if (const StreamChain Chain = streamChainOf(Plain); !Chain.Operands.empty())
    return isa_and_nonnull<CXXOperatorCallExpr>(B.writtenParent(Plain)) ||
           nameOf(referencedDecl(Chain.Operands.back())) == "endl" ||
           endingOf(Chain.Operands.back()) == WholeLine;
  if (!isLibraryWriter(Plain->getDirectCallee()))
    return true;
  // Bytes of no type are text, if they are seen to go to a standard stream.
  const auto MayBeText = [&](const Expr *Argument) {
    const QualType Type = Argument->IgnoreParenCasts()->getType();
    return isText(Type) ||
           ((Type->isVoidPointerType() ||
             classNameOf(QualType(Type->getPointeeOrArrayElementType(), 0)) ==
                 "iovec") &&
            (Given & ~StandardStreams) == 0);
  };
  if (nameOf(Plain->getDirectCallee()).contains_insensitive("write"))
    return llvm::none_of(Plain->arguments(), MayBeText);
  // The first text is the format.
  const auto Arguments = Plain->arguments();
  const auto Text = llvm::find_if(Arguments, [](const Expr *Argument) {
    return isText(stripped(Argument)->getType()) ||
           isa<CharacterLiteral>(stripped(Argument));
  });
  return Text != Arguments.end() && endingOf(*Text) == WholeLine;
}

bool mayOpenOwnStream(const CallExpr &Call) {
  if (!isLibraryWriter(Call.getDirectCallee()))
    return false;
  // A style or a colour may come first, but a file may not.
  const ArrayRef<const Expr *> Rest =
      argumentsOf(Call).drop_while([](const Expr *Argument) {
        const QualType Type = stripped(Argument)->getType();
        return Type->getAsTagDecl() && !isText(Type) &&
               !classNameOf(Type).contains("stream");
      });
  if (Rest.empty())
    return false;
  const Expr *Text = Rest.front();
  if (literalOf(Text))
    return endingOf(Text) == OpenLine;
  const StringRef Name = nameOf(Call.getDirectCallee());
  return !objectOf(Call) && isText(stripped(Text)->getType()) &&
         Name.contains("print") && !Name.ends_with("ln");
}

} // namespace clang::tidy::logtidy
