//===--- LineEvents.cpp - What begins or ends a line ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Purity.h"
#include "facts/Callees.h"
#include "printing/Interpreter.h"
#include "printing/Streams.h"
#include "sites/LogCalls.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// Whether the program can go on after the block of \p S.
static bool isSurvived(const Unit &U, UnwindFinder &Unwinding, const Body &B,
                       const Stmt *S) {
  const Scope *Within = B.scope(S);
  const auto *Block = Within ? dyn_cast<CompoundStmt>(Within->Region) : nullptr;
  const auto *Last = Block && Within->Is == Scope::Branch
                         ? dyn_cast_or_null<Expr>(Block->body_back())
                         : nullptr;
  return !Last || Unwinding.mayUnwind(Last->IgnoreImplicit()) ||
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

/// Adds the classes of the bases, members and template arguments of \p Class.
static void addPartsOf(const CXXRecordDecl &Class, Classes &Found) {
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class))
    addClassesIn(Instance->getTemplateArgs().asArray(), Found);
  if (!Class.hasDefinition() || isInSystemHeader(Class))
    return;
  for (const CXXBaseSpecifier &Base : Class.bases())
    addClassOf(Base.getType(), Found);
  for (const FieldDecl *Field : Class.fields())
    addClassOf(Field->getType(), Found);
}

StreamSet PrintAnalysis::leftOpenByClass(const CXXRecordDecl &Class) {
  if (const auto Known = ClassFlows.find(&Class); Known != ClassFlows.end())
    return Known->second;
  StreamSet Open = 0;
  const auto Add = [&](const FunctionDecl *Method) {
    if (const Body *Special =
            Method->getIdentifier() ? nullptr : U.bodyOf(Method))
      Open |= openLinesAt(*Special, nullptr);
  };
  Classes Parts;
  Parts.insert(&Class);
  for (size_t Next = 0; Next < Parts.size(); ++Next) {
    const CXXRecordDecl &Part = *Parts[Next];
    addPartsOf(Part, Parts);
    if (!Part.hasDefinition() || isInSystemHeader(Part))
      continue;
    for (const Decl *Member : Part.getDefinition()->decls())
      if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Member))
        llvm::for_each(Template->specializations(), Add);
      else if (const auto *Method = dyn_cast<CXXMethodDecl>(Member))
        Add(Method);
  }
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

/// \p Call is one of the C library's writers, or is followed into its body.
LineEvent PrintAnalysis::eventOfWriting(const Body &B, const Expr &Call,
                                        StreamSet Given, bool IsWriter) {
  Interpreter Writer(*this);
  Writer.runCall(Call);
  const Printing Does = std::move(Writer).finish();
  LineEvent Event = eventOf(&Call, Does);
  // What cannot be followed may write anything to the stream that it is given.
  const bool MayWrite =
      Does.IsPartial || !Does.Unseen.empty() ||
      (!Does.Doubt.empty() &&
       (Given & ~Does.streamsWith(OpenLine | WholeLine)) != 0);
  if (MayWrite && !(IsWriter && leavesLineAlone(B, Call, Given)))
    Event.Opens |= Given;
  Event.Closes &= ~Event.Opens;
  return Event;
}

/// What \p Callee itself does at \p Call. It is null for a call through a
/// pointer.
LineEvent PrintAnalysis::eventOfCallee(const Body &B, const Expr &Call,
                                       const FunctionDecl *Callee) {
  const StreamSet Given = streamsGivenTo(U, B, Call);
  const Body *Definition = U.bodyOf(Callee);
  const bool IsWriter = Callee && Interpreter::isWriter(*Callee);
  const bool InLibrary = Callee && isInSystemHeader(*Callee);
  // Most streams that are passed around are files, so only a write that is in
  // sight counts for one that is not known to be a standard stream.
  const bool IsStandard = Given != 0 && Given < EveryStream;
  if (IsWriter || (IsStandard && Definition))
    return eventOfWriting(B, Call, Given, IsWriter);
  if (Given != 0 && (InLibrary ? !leavesLineAlone(B, Call, Given) : IsStandard))
    return {&Call, Given, 0};
  // The last `<<` of a chain ends the line, unless it is the project's own.
  if (Given == GivenStream && !streamChainOf(&Call).Operands.empty() &&
      !isa_and_nonnull<CXXOperatorCallExpr>(B.writtenParent(&Call)))
    return InLibrary ? LineEvent{&Call, 0, Given} : LineEvent{&Call, Given, 0};
  LineEvent Event{&Call, 0, 0};
  if (Definition) {
    const LineFlow &Inner = flowOf(*Definition);
    Event.Opens = (Inner.AtEnd & EveryStream) |
                  ((Inner.AtEnd & GivenStream) != 0 ? Given : 0);
    // An override need not end the line.
    Event.Closes = !isa<CallExpr>(Call) || certainCallee(cast<CallExpr>(Call))
                       ? Inner.Closes
                       : 0;
    // An exception may end the callee anywhere.
    Event.Meanwhile = Inner.Meanwhile & EveryStream;
    Event.Opens |= isTried(B, &Call) ? Event.Meanwhile : 0;
  } else if (isa<CallExpr>(Call) && mayOpenOwnStream(cast<CallExpr>(Call))) {
    Event.Opens = EveryStream;
  }
  return Event;
}

/// What the code leaves open that \p Callee may run on behalf of \p Call.
StreamSet PrintAnalysis::leftOpenIndirectly(const Expr &Call,
                                            const FunctionDecl *Callee) {
  const bool IsUnseen = !U.bodyOf(Callee);
  StreamSet Open = 0;
  if (!Callee || (IsUnseen && Callee->getOverloadedOperator() == OO_Call))
    Open |= leftOpenByCallables();
  if (Callee && IsUnseen && !Callee->isTrivial() &&
      (isInSystemHeader(*Callee) || Callee->isDefaulted()))
    Open |= leftOpenByLibrary(*Callee);
  // A library calls the lambdas and the functions that it is given.
  for (const Stmt *Child :
       llvm::drop_begin(Call.children(), isa<CallExpr>(Call) ? 1 : 0)) {
    const Expr *Argument = stripped(cast<Expr>(Child));
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Argument)) {
      for (const FunctionDecl *Operator : callOperatorsOf(*Lambda))
        if (const Body *Inner = U.bodyOf(Operator))
          Open |= openLinesAt(*Inner, nullptr);
    } else if (IsUnseen && !isa<CXXOperatorCallExpr>(Call) &&
               isCallable(Argument)) {
      Open |= leftOpenByCallables();
    }
  }
  return Open;
}

/// \p Call, in \p B, is a call or a construction that is no log.
LineEvent PrintAnalysis::eventAt(const Body &B, const Expr &Call) {
  const auto *Construct = dyn_cast<CXXConstructExpr>(&Call);
  const CXXConstructorDecl *Constructor =
      Construct ? Construct->getConstructor() : nullptr;
  const FunctionDecl *Callee =
      Construct ? Constructor : cast<CallExpr>(Call).getDirectCallee();
  if (Constructor && Constructor->isInheritingConstructor())
    Callee = Constructor->getInheritedConstructor().getConstructor();
  LineEvent Event = eventOfCallee(B, Call, Callee);
  Event.Opens |= leftOpenIndirectly(Call, Callee);
  const Body *End = U.bodyOf(
      Constructor ? Constructor->getParent()->getDestructor() : nullptr);
  if (const StreamSet AtEnd = End ? openLinesAt(*End, nullptr) : 0) {
    Event.Opens |= AtEnd;
    if (const auto *Variable =
            dyn_cast_or_null<DeclStmt>(B.writtenParent(&Call)))
      Event.Within = B.parent(Variable);
  }
  return Event;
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
      if (const LineEvent Event = eventAt(B, *cast<Expr>(S));
          (Event.Opens | Event.Closes | Event.Meanwhile) != 0)
        Found.push_back(Event);
    }
  }
  for (LineEvent &Event : Found)
    Event.IsLastWord = !isSurvived(U, Unwinding, B, Event.At);
  return Found;
}

} // namespace clang::tidy::logtidy
