//===--- Summarizer.cpp - From a unit's code to its summary ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Summarizer.h"
#include "facts/Loops.h"
#include "facts/Registrations.h"
#include "facts/Roles.h"
#include "facts/Surroundings.h"
#include "facts/Untraced.h"
#include "facts/Values.h"
#include "facts/Wording.h"
#include "loggers/Conventions.h"
#include "sites/LogCalls.h"
#include "sites/SiteFinder.h"
#include "sites/Wrappers.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

Summarizer::Summarizer(const LogUnit &U, const Locator &Places,
                       const FrameworkCatalogue &Frameworks,
                       const PhraseList &ExtraFallbacks, Linking Linked)
    : U(U), Places(Places), Frameworks(Frameworks),
      ExtraFallbacks(ExtraFallbacks), Values(U, Ids), Callers(U), Guards(U),
      Callees(U, Ids, Guards, Linked) {
  for (const Body &B : U.bodies())
    if (B.function() && !U.sites(B).empty())
      addMessages(B);
  // A header that is included twice has two instances too.
  llvm::DenseMap<std::pair<const FileEntry *, unsigned>, size_t> Known;
  for (const std::vector<Message> &OfBody : llvm::make_second_range(Messages)) {
    for (const Message &M : OfBody) {
      const auto [File, Offset] =
          U.sources().getDecomposedLoc(M.Sites.front().Loc);
      const auto [Entry, IsNew] = Known.try_emplace(
          {U.sources().getFileEntryForID(File), Offset}, Instances.size());
      if (IsNew)
        Instances.emplace_back();
      Instances[Entry->second].push_back(&M);
    }
  }
}

SiteSummary Summarizer::identify(ArrayRef<LogSite> Sites, Exemption Why) const {
  SiteSummary Out;
  Out.Where = Places.locate(Sites.front().Loc);
  Out.Exempt = Why;
  for (const LogSite &Site : Sites) {
    const Location Where = Places.locate(Site.Loc);
    const unsigned LastLine = Site.Range.isValid()
                                  ? Places.locate(Site.Range.getEnd()).Line
                                  : Where.Line;
    Out.Statements.push_back(
        {Where, LastLine,
         Site.Form ? Site.Form->Library->Name : Site.Name.str(), Site.Severity,
         Site.Template, leavesLineOpen(Site), !Site.Form});
  }
  return Out;
}

void Summarizer::addMessages(const Body &B) {
  // The error that Clang reported may have taken a guard or an exit with it.
  const bool HasError = llvm::any_of(B.nodes(), llvm::IsaPred<RecoveryExpr>);
  if (HasError || isLogWrapper(U, B)) {
    for (const LogSite &Site : U.sites(B))
      Exempt[&B].push_back(identify(Site, HasError ? Exemption::CompileError
                                                   : Exemption::Plumbing));
    return;
  }
  const auto PrintsData = [&](const Line &L) {
    const Scope *Loop = B.loop(L.Sites.front().First);
    return llvm::any_of(L.Sites, [&](const LogSite &Site) {
      return Site.PrintsErrno ||
             llvm::any_of(Site.Arguments, [&](const LogArgument &Argument) {
               return Argument.Use != LogArgument::Effect &&
                      Values.of(B, Argument.E, Loop).Own >= Variation::Unknown;
             });
    });
  };
  const Flow Paths(U, B);
  ContextReader Around(U, Values, Places, B);
  for (Message &M : groupSites(B, U.sites(B), PrintsData)) {
    if (!Paths.isReachable(M.Sites.front().Sink)) {
      Exempt[&B].push_back(identify(M.Sites, Exemption::Unreachable));
      continue;
    }
    describe(M, Paths, Around);
    Messages[&B].push_back(std::move(M));
  }
}

void Summarizer::describe(Message &M, const Flow &Paths,
                          ContextReader &Around) {
  const Body &B = *M.Within;
  const LogSite &First = M.Sites.front();
  const bool IsDead = followsEveryEnumerator(B, First.First) ||
                      failsConstantTest(B, First.First) ||
                      Callers.ruleOut(B, First.First);
  SiteSummary &Out = M.Summary =
      identify(M.Sites, IsDead ? Exemption::Unreachable : Exemption::None);
  const Outcome Next = Paths.afterLog(M.Sites.back());
  Out.After = Next.After;
  if (Next.LeavesAt)
    Out.LeavesAt = Places.locate(Next.LeavesAt->getBeginLoc());
  Around.describe(Out, First.First, Next.Loop);
  Around.addTests(Out, First, Next.Loop);
  M.Limit = Guards.of(B, First);
  Out.Guard = M.Limit.Kind;
  if (M.Limit.Owner)
    Out.GuardAt = Places.locate(M.Limit.Owner->getBeginLoc());

  // A kernel has only `printf`, and gives its results in other ways.
  Out.Output = isDeviceCode(B.function()) && First.Output == Destination::Stdout
                   ? Destination::Stderr
                   : First.Output;
  Out.Severity = First.Severity;
  if (First.Severity == Level::Unlevelled)
    Out.Severity = announcedLevel(First.Text).value_or(Level::Unlevelled);
  Out.Says = wordingOf(M.Sites, ExtraFallbacks);
  // A macro that puts its own prefix in front starts a message each time.
  if (M.Lines.front().IsOpen && (Out.Says & SaysSeverity) == 0 &&
      First.AddedWords.empty())
    Out.Says |= IsLayout;
  if (isPrompt(B, M.Sites.back()))
    Out.Says |= IsLayout;

  // Later lines are keyed on their own, so the first decides.
  for (const LogSite &Site : M.Lines.front().Sites) {
    if (Site.PrintsErrno)
      join(Out.Arguments, Values.ofErrno(B, Site.First, Next.Loop));
    for (const LogArgument &Argument : Site.Arguments)
      if (Argument.Use != LogArgument::Effect)
        join(Out.Arguments,
             Around.addValue(Out.Printed, Argument.E, Next.Loop,
                             Argument.Use == LogArgument::Address));
  }
  Out.IsPoll = isInPoll(U, B, First, Next);
  Out.IsPrecondition = isPrecondition(U, B, First);
  addSurroundings(M);
}

void Summarizer::addSurroundings(Message &M) {
  constexpr unsigned MaxStatements = 8;
  const Body &B = *M.Within;
  const Scope *Within = B.scope(M.Sites.front().First);
  const bool InBranch =
      Within && Within->Is == Scope::Branch && Within->Condition;
  const ArrayRef<const Stmt *> Beside = statementsBeside(B, M.Sites.front());
  M.Summary.IsCounted = llvm::any_of(Beside, increments);
  // A logger in another unit may end the program.
  if (const FunctionDecl *Logger = calledBy(M.Sites.back().Sink);
      Logger && !M.Sites.back().Form)
    M.Summary.CallsInSameBlock.push_back(Ids.of(*Logger));
  const Stmt *S = Beside.empty() ? B.next(M.Sites.back().Last) : Beside.front();
  for (unsigned Count = 0; S && Count < MaxStatements; S = B.next(S), ++Count)
    if (const FunctionDecl *Callee = calledBy(S))
      M.Summary.CallsInSameBlock.push_back(Ids.of(*Callee));
  SmallVector<const Expr *, 4> Reads;
  for (const Scope *Tester :
       {InBranch ? Within : nullptr, B.loop(M.Sites.front().First)})
    if (Tester && Tester->Condition)
      llvm::append_range(Reads, valuesReadBy(B, Tester->Condition));
  for (const Expr *Read : Reads)
    if (!placeOf(Read).isLocal() && !isa<ParmVarDecl>(referencedDecl(Read)) &&
        !refreshingStore(B, Read))
      M.Summary.Tests.push_back(Ids.of(*referencedDecl(Read)));
}

std::optional<CallSummary> Summarizer::summarizeCall(const Body &B,
                                                     const Flow &Paths,
                                                     ContextReader &Around,
                                                     Invocation Call) {
  if (!Paths.isReachable(Call.At))
    return std::nullopt;
  CallSummary Out;
  const QualType Result = Call.At->getType();
  const bool IsVoid = Result->isVoidType() || isa<CXXConstructExpr>(Call.At);
  const Outcome Plain = Paths.after(Call.At);
  const Scope *Loop = Plain.Loop;
  for (const auto [Given, After] : llvm::zip(AllSignals, Out.After)) {
    const bool Matters =
        Given != Signal::None &&
        (IsVoid ? Given == Signal::Failure : !B.isDiscarded(Call.At));
    const Outcome Next = Matters ? Paths.after(Call.At, Given) : Plain;
    After = Next.After;
    Loop = Loop ? Loop : Next.Loop;
  }
  // `Op->run();` drops the result of whichever override runs, which is no
  // evidence that any one of them fails again and again.
  if (Call.Kind == CallKind::Thread ||
      (!IsVoid && Call.Kind != CallKind::Direct && B.isDiscarded(Call.At)))
    Out.After[static_cast<size_t>(Signal::Failure)] = {};
  // Even a short loop starts enough threads for a race.
  if (Call.Kind == CallKind::Thread)
    Loop = B.loop(Call.At);
  Around.describe(Out, Call.At, Loop);
  Out.Enclosing = Around.enclosing(Call.At, Loop);
  const Expr *Chooser =
      Call.Kind == CallKind::Virtual ? Call.Object : Call.Callable;
  if (Chooser) {
    Out.Choice = Values.of(B, Chooser, Loop);
    // A method that calls another of its own object looks nothing up.
    if (isa<CXXThisExpr>(stripped(Chooser)))
      Out.Choice.Selectors = std::exchange(Out.Choice.Parameters, 0);
    if (Loop && runsEachNode(B, *Loop, *cast<CallExpr>(Call.At)))
      Out.LoopIs = LoopKind::Nodes;
  }
  Out.Where = Places.locate(Call.At->getExprLoc());
  Out.Guard = Guards.of(B, Call.At).Kind;
  Out.Target = std::move(Call.Target);
  Out.Kind = Call.Kind;
  if (Call.Kind == CallKind::Algorithm || Call.Kind == CallKind::Launch) {
    for (Continuation &After : Out.After)
      After = {true, Plain.After.Exits};
    Out.Loop = Out.Where;
    Out.LoopIs = LoopKind::Other;
    Out.Condition = Out.Enclosing = {};
  }

  const Dependence Unknown = Variation::Unknown;
  const auto Of = [&](const Expr *E) { return Values.of(B, E, Loop); };
  if (Call.ArgumentsAreUnknown) {
    constexpr size_t MaxUnknownArguments = 8;
    Out.Arguments.assign(MaxUnknownArguments, Unknown);
    Out.Arguments.front() = {};
    return Out;
  }
  // Each construction makes another object.
  if (Call.Object)
    Out.Arguments.push_back(Of(Call.Object));
  else
    Out.Arguments.emplace_back(Result->isRecordType() ? Variation::Varies
                                                      : Variation::Constant);
  for (const Expr *Argument : Call.Arguments.take_front(MaxParameters - 1))
    Out.Arguments.push_back(Of(Argument));
  return Out;
}

void Summarizer::addWrites(const Body &B, FunctionSummary &Out) {
  constexpr size_t MaxWrites = 16;
  for (const auto &[Variable, Writes] : B.allWrites()) {
    const auto *Var = dyn_cast<VarDecl>(Variable);
    if (isInSystemHeader(*Variable) || (Var && Var->hasLocalStorage() &&
                                        Var->getDeclContext() == B.function()))
      continue;
    WriteSummary Store{Ids.of(*Variable), {}, false, false};
    WriteSummary Object{Ids.ofPointee(*Variable), {}, false, false};
    for (const Write &W : ArrayRef(Writes).take_front(MaxWrites)) {
      // A static local is initialised once, however hot its function is.
      if (Var && W.Is == Write::Initialize)
        continue;
      // A store to a by-value copy ends with the call.
      if (W.Target.isLocal() && isa<ParmVarDecl>(W.Target.Root) && !Var)
        continue;
      // `Reader->next()` changes the reader, and not which one it is.
      if (W.Is == Write::Mutate && refersToOwnClass(Variable->getType()) &&
          (W.Target.Element || Variable->getType()->isReferenceType())) {
        Object.Value = Variation::Unknown;
        Object.InLoop |= B.loop(W.At) != nullptr;
        continue;
      }
      if (W.Is != Write::Initialize && !isa<CXXConstructorDecl>(B.owner()))
        join(Store.Value, Variation::Steady);
      Store.InLoop |= B.loop(W.At) != nullptr;
      Store.Counts |= W.Is == Write::Count && !W.Target.Element;
      if (W.Value)
        join(Store.Value, Values.of(B, W.Value, nullptr));
      else
        join(Store.Value,
             Store.Counts ? Variation::Varies : Variation::Unknown);
    }
    if (Store.Value.Own != Variation::Constant ||
        (!Var && Writes.front().Is == Write::Initialize))
      Out.Writes.push_back(std::move(Store));
    if (Object.Value.Own != Variation::Constant)
      Out.Writes.push_back(std::move(Object));
  }

  for (const Stmt *S : B.nodes()) {
    // To a lambda, what it captures is state that this function stores.
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
      for (const auto [Capture, Init] :
           llvm::zip(Lambda->captures(), Lambda->capture_inits()))
        if (Capture.capturesVariable() && Init)
          Out.Writes.push_back({Ids.of(*Capture.getCapturedVar()),
                                Values.of(B, Init, B.loop(S)),
                                B.loop(S) != nullptr, false});
    }
  }
}

/// `if (Reduce == "sum")` shows that a string is one of a few options.
static bool isComparedWithLiteral(const Body &B, const ParmVarDecl &Parameter) {
  return isText(Parameter.getType()) &&
         llvm::any_of(B.nodes(), [&](const Stmt *S) {
           const auto *Test = dyn_cast<CXXOperatorCallExpr>(S);
           return Test && Test->isComparisonOp() &&
                  referencedDecl(Test->getArg(0)) == &Parameter &&
                  isa<StringLiteral>(stripped(Test->getArg(1)));
         });
}

/// The log that \p Call is part of, if its library or its text ends the line.
static const LogSite *wholeLineAround(const LogUnit &U, const Body &B,
                                      const Expr *Call) {
  const LogSite *Site = siteAround(U, B, Call);
  // What computes an argument may print anywhere.
  if (!Site || llvm::any_of(Site->Arguments, [&](const LogArgument &Argument) {
        return B.has(Argument.E) && B.contains(Argument.E, Call);
      }))
    return nullptr;
  return (Site->Form && Site->EndsLine) ||
                 (!Site->Template.empty() &&
                  StringRef(Site->Template.back().Text).ends_with("\n"))
             ? Site
             : nullptr;
}

/// Whether \p B takes a text and no level, and uses it only behind a switch:
///   void app_log(const char *Format, ...) { if (Verbose) { ... } }
static bool isVerboseLogger(const Body &B, GuardFinder &Guards) {
  const FunctionDecl &Function = *B.function();
  if (Function.getNumParams() != 1 ||
      !isText(Function.getParamDecl(0)->getType().getNonReferenceType()) ||
      levelInName(Words(nameOf(&Function))))
    return false;
  auto Uses = llvm::make_filter_range(B.nodes(), [&](const Stmt *S) {
    const auto *Call = dyn_cast<CallExpr>(S);
    return Call && !nameOf(Call->getDirectCallee()).ends_with("va_start") &&
           llvm::any_of(Call->arguments(), [&](const Expr *Argument) {
             return referencedDecl(Argument) == Function.getParamDecl(0);
           });
  });
  return !Uses.empty() && llvm::all_of(Uses, [&](const Stmt *Use) {
    return Guards.of(B, Use).Kind == GuardKind::Switch;
  });
}

static bool isVirtualStub(const LogUnit &U, const Body &B) {
  const auto *Method = dyn_cast<CXXMethodDecl>(B.function());
  const auto *Block = dyn_cast<CompoundStmt>(B.function()->getBody());
  return Method && Method->isVirtual() && Block && U.sites(B).size() == 1 &&
         llvm::all_of(Block->body(), [&](const Stmt *S) {
           return B.contains(S, U.sites(B).front().Sink) || isa<NullStmt>(S) ||
                  (isa<ReturnStmt>(S) &&
                   llvm::none_of(B.nodes(S), llvm::IsaPred<CallExpr>));
         });
}

/// The destructor of what \p S constructs, if that is in another unit.
static const CXXDestructorDecl *unseenDestructorOf(const Unit &U,
                                                   const Stmt *S) {
  const auto *Construct = dyn_cast<CXXConstructExpr>(S);
  const CXXDestructorDecl *End =
      Construct ? Construct->getConstructor()->getParent()->getDestructor()
                : nullptr;
  return End && End->isUserProvided() && !isInSystemHeader(*End) &&
                 !U.bodyOf(End)
             ? End
             : nullptr;
}

/// The name, the roles and the parameters of \p B.
FunctionSummary Summarizer::introduce(const Body &B) {
  const FunctionDecl &Function = *B.function();
  FunctionSummary Out;
  Out.Id = Ids.of(Function);
  Out.Where = Places.locate(Function.getLocation());
  Out.Roles = declaredRoles(B, Out.Where.File);
  if (isVerboseLogger(B, Guards))
    Out.Roles |= IsVerboseLogger;
  if (isVirtualStub(U, B))
    Out.Roles |= IsVirtualStub;
  if (servesLibrary(Function) || Handlers.contains(Function.getCanonicalDecl()))
    Out.Roles |= IsCalledImplicitly;
  Out.QualifiedName = qualifiedNameOf(Function);
  if (!B.lambda()) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    Out.Name =
        isa<CXXConstructorDecl>(Function) ? "" : Function.getNameAsString();
    if (Method)
      Out.Name.insert(
          0,
          (nameOf(Method->getParent()) + (Out.Name.empty() ? "" : "::")).str());
  }
  for (const auto [Index, Parameter] :
       llvm::enumerate(Function.parameters().take_front(MaxParameters - 1)))
    if (holdsShapeOrSettings(*Parameter) ||
        Parameter->getType()->isBooleanType())
      Out.SteadyParameters |= 2U << Index;
    else if (isPlainScalar(*Parameter) || isComparedWithLiteral(B, *Parameter))
      Out.ScalarParameters |= 2U << Index;
  return Out;
}

/// Adds what only open lines follow.
void Summarizer::addUntracedCalls(const Body &B, const LineStates &Lines,
                                  FunctionSummary &Out) {
  Out.OpenLines = Lines.AtEnd;
  Out.OpenIfInterrupted = Lines.IfInterrupted;
  Out.EndsAsItsText = Lines.EndsAsItsText;
  if (Lines.BegunAt.isValid())
    Out.BeginsLineAt = Places.locate(Lines.BegunAt);
  llvm::SmallPtrSet<const Decl *, 4> Ended;
  for (const Stmt *S : B.nodes()) {
    if (const Expr *Parameter = parameterCalledBy(S))
      for (std::string &Target : Callees.targetsOf(B, Parameter))
        Out.UncountedCalls.push_back({std::move(Target), Lines.At.lookup(S)});
    if (const CXXDestructorDecl *End = unseenDestructorOf(U, S);
        End && Ended.insert(End).second)
      Out.UncountedCalls.push_back({Ids.of(*End)});
    if (runsUntracedCode(S)) {
      Out.Roles |= RunsUntracedCode;
      Out.OpenAtUntraced |= Lines.At.lookup(S);
    }
    if (resumesAfterUnwinding(B, S))
      Out.Roles |= Catches;
  }
}

FunctionSummary Summarizer::summarizeFunction(const Body &B,
                                              const LineStates &Lines) {
  const FunctionDecl &Function = *B.function();
  FunctionSummary Out = introduce(B);
  if (const auto *Own = Messages.find(&B); Own != Messages.end())
    for (const Message &M : Own->second)
      Out.Sites.push_back(M.Summary);
  if (const auto Listed = Exempt.find(&B); Listed != Exempt.end())
    llvm::append_range(Out.Sites, Listed->second);
  addWrites(B, Out);
  addUntracedCalls(B, Lines, Out);
  // To a caller in another unit, the result is state that is always stored.
  if (!Function.getReturnType()->isVoidType() && Callees.isLinked() &&
      U.context().GetGVALinkageForFunction(&Function) == GVA_StrongExternal)
    Out.Writes.push_back({Ids.ofResult(Function), Values.ofResult(B),
                          /*InLoop=*/true, /*Counts=*/false});

  SmallVector<Invocation> Calls;
  for (const Stmt *S : B.nodes())
    if (isa<CallExpr, CXXConstructExpr>(S))
      llvm::append_range(Calls, Callees.invocationsOf(B, cast<Expr>(S)));
  // Only a function with no `return` is worth asking whether it can return.
  if (Calls.empty() && Out.Sites.empty() && !B.returns().empty())
    return Out;
  const Flow Paths(U, B);
  ContextReader Around(U, Values, Places, B);
  Out.Success = Paths.success();
  if (B.returns().empty() && Paths.neverReturns())
    Out.Roles |= NeverReturns;
  for (Invocation &Call : Calls) {
    if (B.returns().empty() && Call.Kind == CallKind::Direct &&
        !B.scope(Call.At) && B.isStatement(Call.At))
      Out.AlwaysCalls.push_back(Call.Target);
    const Expr *At = Call.At;
    if (std::optional<CallSummary> Summary =
            summarizeCall(B, Paths, Around, std::move(Call))) {
      Summary->OpenLines = Lines.At.lookup(At);
      const LogSite *Log = wholeLineAround(U, B, At);
      Summary->IsInWholeLine = Log && Log->Form;
      Summary->PassesWholeLine = Log && Log->Sink == At;
      Out.Calls.push_back(std::move(*Summary));
    }
  }
  return Out;
}

/// Whether \p B always sets the logger's threshold above INFO.
static bool raisesLevel(const LogUnit &U, const Body &B) {
  const auto IsAboveInfo = [&](const Expr *E) {
    return E && levelOfArgument(U, E) > Level::Info;
  };
  for (const auto &[Variable, Writes] : B.allWrites())
    if (!Writes.front().Target.isLocal() && IsAboveInfo(Writes.front().Value) &&
        names().Threshold.occursIn(nameOf(Variable)))
      return !B.scope(Writes.front().At);
  return llvm::any_of(B.nodes(), [&](const Stmt *S) {
    const auto *Call = dyn_cast<CallExpr>(S);
    return Call && Call->getNumArgs() == 1 && !B.scope(S) &&
           nameOf(Call->getDirectCallee()).ends_with_insensitive("level") &&
           names().Threshold.occursIn(nameOf(Call->getDirectCallee())) &&
           IsAboveInfo(Call->getArg(0));
  });
}

UnitSummary Summarizer::summarize(LineFinder LinesOf) {
  UnitSummary Out;
  Out.MainFile = Places.pathOf(
      U.sources().getLocForStartOfFile(U.sources().getMainFileID()));
  Handlers = handlersOf(U);
  for (const FunctionDecl *Function : escapedFunctionsOf(U))
    Out.Escaped.push_back(Ids.of(*Function));
  Callees.addOverrides(Out.Links);
  RegistrationFinder Registrations(U, Frameworks, Places, Ids, Callees);
  for (const Body &B : U.bodies()) {
    Callees.addStores(B, Out.Links);
    // An external definition may be the rival of another program's.
    const FunctionDecl *Function = B.function();
    if (Function &&
        (!Callees.isInert(*Function) ||
         U.context().GetGVALinkageForFunction(Function) == GVA_StrongExternal))
      Out.Functions.push_back(summarizeFunction(B, LinesOf(B)));
    else if (Function)
      Out.InertNames.push_back(qualifiedNameOf(*Function));
    const auto IsTest = [&] {
      return (declaredRoles(B, Places.pathOf(B.owner().getLocation())) &
              IsCold) != 0;
    };
    Out.InfoIsOptIn |= raisesLevel(U, B) && !IsTest();
    if (const std::vector<Registration> Made = Registrations.of(B);
        !Made.empty() && !IsTest())
      llvm::append_range(Out.Registrations, Made);
    for (const LogSite &Site : U.sites(B))
      Out.HasLevelledLogger |= Site.Output == Destination::Logger &&
                               Site.Severity != Level::Unlevelled &&
                               (Site.Severity < Level::Error || Site.Form);
  }
  return Out;
}

} // namespace clang::tidy::logtidy
