//===--- OpenLines.cpp - Which output leaves a line open ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Stops.h"
#include "facts/Callees.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/SiteFinder.h"
#include "vocabulary/Words.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// Whether the program can go on after the block of \p S.
static bool isSurvived(const Unit &U, const Body &B, const Stmt *S) {
  const Scope *Within = B.scope(S);
  const auto *Block = Within ? dyn_cast<CompoundStmt>(Within->Region) : nullptr;
  const auto *Last = Block && Within->Is == Scope::Branch
                         ? dyn_cast_or_null<Expr>(Block->body_back())
                         : nullptr;
  return !Last || mayUnwind(U, Last->IgnoreImplicit()) ||
         !stopsAt(U, B, Last->IgnoreImplicit());
}

/// Output closes a line only if it is sure to be printed.
static LineEvent eventOf(const Stmt *At, const Printing &Does) {
  const StreamSet Opens = Does.streamsWith(OpenLine);
  const bool MayBeMuted =
      llvm::any_of(Does.LibraryLogs, [](const LogSite &Log) {
        return Log.Severity <= Level::Debug || Log.Condition ||
               Log.Limited != Limit::None;
      });
  return {At, Opens,
          static_cast<StreamSet>(
              MayBeMuted ? 0
                         : Does.streamsWith(WholeLine) &
                               ~Does.streamsWith(OpenLine | NoText))};
}

/// Whichever the function's caller passes to it.
constexpr StreamSet GivenStream = 1U << StreamCount;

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

/// The standard streams that \p E may be. What a library opens is a file.
static StreamSet streamsOf(const LogUnit &U, const Body &B, const Expr *E,
                           unsigned Depth = 0) {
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

/// The streams that \p Call is given, also as a descriptor.
static StreamSet streamsGivenTo(const LogUnit &U, const Body &B,
                                const Expr &Call) {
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

/// Whether \p Call, of a library's function that is given a stream, is seen to
/// write nothing or to end its line.
static bool leavesLineAlone(const Body &B, const Expr &Call, StreamSet Given) {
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

/// Whether \p Call, which is given no stream, is a library's that may begin a
/// line on a stream of its own choice.
static bool mayOpenOwnStream(const CallExpr &Call) {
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

StreamSet PrintAnalysis::leftOpenByCallables() {
  if (const auto Known = Flows.find(nullptr); Known != Flows.end())
    return Known->second.AtEnd;
  if (!Unfinished.insert(nullptr).second)
    return Assumed[nullptr].AtEnd;
  llvm::SetVector<const Body *> Callables;
  StreamSet Open = 0;
  for (const Body &B : U.bodies()) {
    if (B.lambda())
      Callables.insert(&B);
    for (const Stmt *S : B.nodes()) {
      const auto *Name = dyn_cast<DeclRefExpr>(S);
      const auto *Function =
          Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
      const auto *Call =
          Function ? dyn_cast_or_null<CallExpr>(B.writtenParent(S)) : nullptr;
      if (!Function || (Call && Call->getDirectCallee() == Function))
        continue;
      if (const Body *Definition = U.bodyOf(Function))
        Callables.insert(Definition);
      else if (isLibraryWriter(Function))
        Open = EveryStream;
    }
  }
  for (const Body *Callable : Callables)
    Open |= openLinesAt(*Callable, nullptr);
  Unfinished.erase(nullptr);
  return Flows[nullptr].AtEnd = Open;
}

static bool isTried(const Body &B, const Stmt *S) {
  for (; B.parent(S); S = B.parent(S))
    if (const auto *Try = dyn_cast<CXXTryStmt>(B.parent(S));
        Try && Try->getTryBlock() == S)
      return true;
  return false;
}

/// Whether \p S is seen to unwind, or is a call that its function expects to.
static bool mayThrow(const Unit &U, const Body &B, const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  return mayUnwind(U, S) || (Call && U.language().CPlusPlus &&
                             !isStream(Call->getType()) && isTried(B, S));
}

/// Whether a statement between \p From and \p To can jump past the latter.
static bool jumpsBetween(const Unit &U, const Body &B, const Stmt *From,
                         const Stmt *To) {
  constexpr ptrdiff_t MaxNodes = 4096;
  const auto *First = From ? B.nodes(From).end() : B.nodes().begin();
  const auto *Last = B.nodes(To).begin();
  return Last - First > MaxNodes ||
         std::any_of(First, std::max(First, Last), [&](const Stmt *S) {
           // A jump within a loop that lies in between stays in that loop.
           return isa<ReturnStmt, GotoStmt>(S) || mayThrow(U, B, S) ||
                  (isa<BreakStmt, ContinueStmt>(S) && B.loop(S) == B.loop(To));
         });
}

using Classes = llvm::SmallSetVector<const CXXRecordDecl *, 4>;

static void addClassOf(QualType Type, Classes &Found) {
  if (const CXXRecordDecl *Class = Type.getNonReferenceType()
                                       ->getBaseElementTypeUnsafe()
                                       ->getAsCXXRecordDecl())
    Found.insert(Class);
}

static void addClassesIn(ArrayRef<TemplateArgument> Arguments, Classes &Found) {
  for (const TemplateArgument &Argument : Arguments)
    if (Argument.getKind() == TemplateArgument::Pack)
      addClassesIn(Argument.pack_elements(), Found);
    else if (Argument.getKind() == TemplateArgument::Type)
      addClassOf(Argument.getAsType(), Found);
}

StreamSet PrintAnalysis::leftOpenByClass(const CXXRecordDecl &Class) {
  const auto [Entry, IsNew] = ClassFlows.try_emplace(&Class);
  if (!IsNew)
    return Entry->second;
  StreamSet Open = 0;
  Classes Parts;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class))
    addClassesIn(Instance->getTemplateArgs().asArray(), Parts);
  if (Class.hasDefinition() && !isInSystemHeader(Class)) {
    const auto Add = [&](const FunctionDecl *Method) {
      if (const Body *Special =
              Method->getIdentifier() ? nullptr : U.bodyOf(Method))
        Open |= openLinesAt(*Special, nullptr);
    };
    for (const CXXBaseSpecifier &Base : Class.bases())
      addClassOf(Base.getType(), Parts);
    for (const Decl *Member : Class.getDefinition()->decls())
      if (const auto *Field = dyn_cast<FieldDecl>(Member))
        addClassOf(Field->getType(), Parts);
      else if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Member))
        llvm::for_each(Template->specializations(), Add);
      else if (const auto *Method = dyn_cast<CXXMethodDecl>(Member))
        Add(Method);
  }
  for (const CXXRecordDecl *Part : Parts)
    Open |= leftOpenByClass(*Part);
  return ClassFlows[&Class] = Open;
}

/// `make_unique<Shard>()` and `Shards.resize(N)` run the project's code, and so
/// does a constructor that the compiler writes.
StreamSet PrintAnalysis::leftOpenByLibrary(const FunctionDecl &Callee) {
  Classes Used;
  if (const TemplateArgumentList *Own = Callee.getTemplateSpecializationArgs())
    addClassesIn(Own->asArray(), Used);
  if (const auto *Owner = dyn_cast<CXXRecordDecl>(Callee.getDeclContext()))
    Used.insert(Owner);
  StreamSet Open = 0;
  for (const CXXRecordDecl *Class : Used)
    Open |= leftOpenByClass(*Class);
  return Open;
}

/// \p Call, in \p B, is a call or a construction that is no log.
std::optional<LineEvent> PrintAnalysis::eventAt(const Body &B,
                                                const Expr &Call) {
  const auto *Plain = dyn_cast<CallExpr>(&Call);
  const auto *Construct = dyn_cast<CXXConstructExpr>(&Call);
  const FunctionDecl *Callee =
      Plain ? Plain->getDirectCallee() : Construct->getConstructor();
  if (Construct && Construct->getConstructor()->isInheritingConstructor())
    Callee =
        Construct->getConstructor()->getInheritedConstructor().getConstructor();
  const StreamSet Given = streamsGivenTo(U, B, Call);
  const Body *Definition = U.bodyOf(Callee);
  const bool IsWriter = Callee && Interpreter::isWriter(*Callee);
  // Most streams that are passed around are files, so only a write that is in
  // sight counts for one that is not known to be a standard stream.
  const bool IsStandard = Given != 0 && Given < EveryStream;
  LineEvent Event{&Call, 0, 0};
  if (IsWriter || (IsStandard && Definition)) {
    Interpreter Writer(*this);
    Writer.runCall(Call);
    const Printing Does = std::move(Writer).finish();
    Event = eventOf(&Call, Does);
    // What cannot be followed may write anything to the stream that it is
    // given.
    const bool MayWrite =
        Does.IsPartial || !Does.Unseen.empty() ||
        (!Does.Doubt.empty() &&
         (Given & ~Does.streamsWith(OpenLine | WholeLine)) != 0);
    if (MayWrite && !(IsWriter && leavesLineAlone(B, Call, Given)))
      Event.Opens |= Given;
    Event.Closes &= ~Event.Opens;
  } else if (Given != 0 && (Callee && isInSystemHeader(*Callee)
                                ? !leavesLineAlone(B, Call, Given)
                                : IsStandard)) {
    Event.Opens = Given;
  } else if (Given == GivenStream && !streamChainOf(&Call).Operands.empty() &&
             !isa_and_nonnull<CXXOperatorCallExpr>(B.writtenParent(&Call))) {
    (isInSystemHeader(*Callee) ? Event.Closes : Event.Opens) = Given;
  } else if (Definition) {
    const LineFlow &Inner = flowOf(*Definition);
    Event = {&Call, static_cast<StreamSet>(Inner.AtEnd & EveryStream),
             Inner.Closes};
    Event.Opens |= (Inner.AtEnd & GivenStream) != 0 ? Given : 0;
    // An exception may end the callee anywhere.
    Event.Meanwhile = Inner.Meanwhile & EveryStream;
    Event.Opens |= isTried(B, &Call) ? Event.Meanwhile : 0;
  } else if (Plain && mayOpenOwnStream(*Plain)) {
    Event.Opens = EveryStream;
  }
  if (!Callee || (!Definition && Callee->getOverloadedOperator() == OO_Call))
    Event.Opens |= leftOpenByCallables();
  if (Callee && !Definition && !Callee->isTrivial() &&
      (isInSystemHeader(*Callee) || Callee->isDefaulted()))
    Event.Opens |= leftOpenByLibrary(*Callee);
  if (const Body *End = U.bodyOf(
          Construct ? Construct->getConstructor()->getParent()->getDestructor()
                    : nullptr);
      End && openLinesAt(*End, nullptr) != 0) {
    Event.Opens |= openLinesAt(*End, nullptr);
    if (const auto *Variable =
            dyn_cast_or_null<DeclStmt>(B.writtenParent(&Call)))
      Event.Within = B.parent(Variable);
  }
  // A library calls the lambdas and the functions that it is given.
  for (const Stmt *Child : llvm::drop_begin(Call.children(), Plain ? 1 : 0)) {
    const Expr *Argument = stripped(cast<Expr>(Child));
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Argument)) {
      for (const FunctionDecl *Operator : callOperatorsOf(*Lambda))
        if (const Body *Inner = U.bodyOf(Operator))
          Event.Opens |= openLinesAt(*Inner, nullptr);
    } else if (!Definition && !isa<CXXOperatorCallExpr>(Call) &&
               isCallable(Argument)) {
      Event.Opens |= leftOpenByCallables();
    }
  }
  return (Event.Opens | Event.Closes | Event.Meanwhile) != 0
             ? std::optional(Event)
             : std::nullopt;
}

/// Whether \p Site is a whole message that only lacks its line end, as "bad
/// shape!" is. "loading..." and "rank 3: " are meant to go on.
static bool endsSentence(const LogSite &Site) {
  StringRef Text = Site.Text;
  return (Text.consume_back("!") || Text.consume_back(".")) &&
         Text.contains(' ') && llvm::isAlpha(Text.back());
}

LineEvent PrintAnalysis::eventOfLog(const Body &B, const LogSite &Site) {
  const Printing Does = interpret({&B, Site});
  LineEvent Event = eventOf(Site.First, Does);
  // A logger that cannot be followed may write anywhere, and add no line end.
  if (((Does.IsPartial && !Site.Form) ||
       (!Does.Doubt.empty() && Does.streamsWith(OpenLine | WholeLine) == 0)) &&
      !StringRef(Site.Text).ends_with("\n"))
    Event.Opens = EveryStream;
  if (endsSentence(Site))
    Event.Opens = 0;
  // A function that only looks like a logger may be `dprintf`.
  if (const FunctionDecl *Sink = Site.Sink->getDirectCallee();
      !Site.Form && Sink && isInSystemHeader(*Sink) &&
      !Interpreter::isWriter(*Sink) && !isa<CXXOperatorCallExpr>(Site.Sink) &&
      !leavesLineAlone(B, *Site.Sink, setOf(Site.Output)))
    Event.Opens |= streamsGivenTo(U, B, *Site.Sink);
  // Its arguments may begin a line on another stream.
  for (const LogInput &Input : Does.Inputs)
    for (const Stmt *S : B.nodes(Input.E))
      if (const auto *Call = dyn_cast<CallExpr>(S))
        if (const Body *Callee = U.bodyOf(Call->getDirectCallee()))
          Event.Opens |= openLinesAt(*Callee, nullptr) & ~Event.Closes;
  return Event;
}

std::vector<LineEvent> PrintAnalysis::eventsOf(const Body &B) {
  std::vector<LineEvent> Found;
  ArrayRef<LogSite> Sites = U.sites(B);
  for (ArrayRef<const Stmt *> Rest = B.nodes(); !Rest.empty();) {
    const Stmt *S = Rest.front();
    Rest = Rest.drop_front();
    if (!Sites.empty() && S == Sites.front().First) {
      Found.push_back(eventOfLog(B, Sites.front()));
      Rest = {B.nodes(Sites.front().Last).end(), Rest.end()};
      Sites = Sites.drop_front();
    } else if (isa<CallExpr, CXXConstructExpr>(S)) {
      if (const std::optional<LineEvent> Event = eventAt(B, *cast<Expr>(S)))
        Found.push_back(*Event);
    }
  }
  for (LineEvent &Event : Found)
    Event.IsLastWord = !isSurvived(U, B, Event.At);
  return Found;
}

/// Whether \p Inner runs only if the statements of scope \p Outer do.
static bool liesWithin(const Scope *Inner, const Scope *Outer) {
  while (Inner && Inner != Outer)
    Inner = Inner->Parent;
  return Inner == Outer;
}

/// The lines that \p Events leave open at \p Until or, if that is null, at
/// their end.
static StreamSet leftOpenBy(const Unit &U, const Body &B,
                            ArrayRef<LineEvent> Events, const Stmt *Until) {
  constexpr size_t MaxLookAhead = 64;
  const auto IsInSwitch = [&](const Stmt *S) {
    return B.scope(S) && B.scope(S)->Is == Scope::Switch;
  };
  StreamSet Open = 0;
  for (const auto [Index, Event] : llvm::enumerate(Events)) {
    if (Event.IsLastWord &&
        !(Until && B.contains(B.scope(Event.At)->Region, Until)))
      continue;
    StreamSet Left = Event.Opens & ~Open;
    for (const LineEvent &Later :
         Events.drop_front(Index + 1).take_front(Left != 0 ? MaxLookAhead : 0))
      // A call's arguments are evaluated before it prints.
      if ((Left & Later.Closes) != 0 &&
          !B.contains(Event.Within ? Event.Within : Event.At, Later.At) &&
          !(Until && Later.At != Until && B.contains(Later.At, Until)) &&
          ((Until && !IsInSwitch(Later.At) &&
            liesWithin(B.scope(Until), B.scope(Later.At))) ||
           (liesWithin(B.scope(Event.At), B.scope(Later.At)) &&
            !jumpsBetween(U, B, Event.At, Later.At))))
        Left &= ~Later.Closes;
    Open |= Left;
  }
  return Open;
}

const PrintAnalysis::LineFlow &PrintAnalysis::flowOf(const Body &B) {
  constexpr unsigned MaxDepth = 32;
  settleFlows();
  if (const auto Known = Flows.find(&B); Known != Flows.end())
    return Known->second;
  if (Unfinished.size() >= MaxDepth || !Unfinished.insert(&B).second)
    return Assumed[&B];
  LineFlow Flow{eventsOf(B)};
  Flow.AtEnd = leftOpenBy(U, B, Flow.Events, nullptr);
  for (const LineEvent &Event : Flow.Events) {
    Flow.Ever |= Event.Opens;
    Flow.Meanwhile |= Event.Opens | Event.Meanwhile;
    if ((Event.Closes & ~Flow.Closes) != 0 && !B.scope(Event.At) &&
        !jumpsBetween(U, B, nullptr, Event.At))
      Flow.Closes |= Event.Closes;
  }
  Flow.Closes &= EveryStream & ~Flow.AtEnd;
  if (Flow.Ever != 0)
    if (const auto *Label = llvm::find_if(B.nodes(), llvm::IsaPred<LabelStmt>);
        Label != B.nodes().end())
      Flow.FirstLabel = *Label;
  Unfinished.erase(&B);
  return Flows[&B] = std::move(Flow);
}

void PrintAnalysis::settleFlows() {
  // A cycle of calls is first assumed to open nothing, and then what it did.
  while (!std::exchange(AreFlowsSettled, true)) {
    Flows.clear();
    ClassFlows.clear();
    for (const Body &B : U.bodies())
      flowOf(B);
    for (auto &[B, Guess] : Assumed) {
      const auto Found = Flows.find(B);
      if (Found == Flows.end() ||
          ((Found->second.AtEnd & ~Guess.AtEnd) |
           (Found->second.Meanwhile & ~Guess.Meanwhile)) == 0)
        continue;
      Guess.AtEnd |= Found->second.AtEnd;
      Guess.Meanwhile |= Found->second.Meanwhile;
      AreFlowsSettled = false;
    }
  }
}

/// Whether an exception or a `longjmp` can lead to \p S, from the middle of any
/// line.
static bool followsUnwinding(const Body &B, const Stmt *S) {
  for (const Scope *Within = B.scope(S); Within; Within = Within->Parent)
    if (Within->Is == Scope::Handler ||
        (Within->Condition &&
         llvm::any_of(B.nodes(Within->Condition), [](const Stmt *Part) {
           const auto *Call = dyn_cast<CallExpr>(Part);
           return Call && nameOf(Call->getDirectCallee()).ends_with("setjmp");
         })))
      return true;
  return false;
}

StreamSet PrintAnalysis::openLinesAt(const Body &B, const Stmt *S) {
  const StreamSet Open = leftOpenAt(B, S);
  return S && ((Open & GivenStream) != 0 || followsUnwinding(B, S))
             ? EveryStream
             : Open & EveryStream;
}

/// Most streams that a function is given are files. So it is the caller which
/// passes a standard one that says so, for all that its callee runs.
StreamSet PrintAnalysis::openLinesWithin(const Body &B, const Expr &Call) {
  StreamSet Open = leftOpenAt(B, &Call) | streamsGivenTo(U, B, Call);
  // What `std::async` is given may run at any later time.
  if (const auto *Plain = dyn_cast<CallExpr>(&Call);
      followsUnwinding(B, &Call) ||
      (Plain && nameOf(Plain->getDirectCallee()) == "async"))
    return EveryStream;
  // In `cout << "sum: " << sum() << '\n'`, the first operand is out already. A
  // logger keeps it back until the line is whole.
  const LogSite *Site = siteAround(U, B, &Call);
  for (const Stmt *S = B.parent(&Call); isa_and_nonnull<Expr>(S);
       S = B.parent(S))
    if (const auto *Chain = dyn_cast<CXXOperatorCallExpr>(S);
        Chain && Chain->getOperator() == OO_LessLess &&
        B.contains(Chain->getArg(1), &Call))
      if (const StreamSet Written = streamsOf(U, B, Chain->getArg(0));
          Written != EveryStream || !Site)
        Open |= Written;
  // `LOG_STEP("name", run())` may print a part of its line before the call.
  if (Site && Site->Macro && !Site->Form && B.precedes(Site->Sink, &Call) &&
      !B.contains(Site->Sink, &Call))
    Open |= EveryStream;
  // A caller that is out of sight cannot say.
  return (Open & GivenStream) != 0 && !B.owner().isReferenced()
             ? EveryStream
             : Open & EveryStream;
}

StreamSet PrintAnalysis::leftOpenAt(const Body &B, const Stmt *S) {
  constexpr size_t MaxEvents = 256;
  const LineFlow &Flow = flowOf(B);
  const ArrayRef<LineEvent> All = Flow.Events;
  const StreamSet Ever = Flow.Ever;
  if (!S)
    return Flow.AtEnd;
  // If it runs again, what it has left open comes first. So it is with a loop.
  StreamSet Open = B.function()->isMain() ? 0 : Flow.AtEnd;
  const auto Before = [&](const Stmt *Limit) {
    return All
        .take_while(
            [&](const LineEvent &Event) { return B.precedes(Event.At, Limit); })
        .size();
  };
  if (Ever != Open && All.size() <= MaxEvents &&
      !(Flow.FirstLabel && B.precedes(Flow.FirstLabel, S))) {
    Open |= leftOpenBy(U, B, All.take_front(Before(S)), S);
    for (const Scope *Loop = B.loop(S); Loop; Loop = B.loop(Loop->Owner))
      Open |= leftOpenBy(U, B,
                         All.drop_front(Before(Loop->Owner))
                             .take_while([&](const LineEvent &Event) {
                               return B.contains(Loop->Owner, Event.At);
                             }),
                         nullptr);
  } else {
    Open = Ever;
  }
  return Open;
}

} // namespace clang::tidy::logtidy
