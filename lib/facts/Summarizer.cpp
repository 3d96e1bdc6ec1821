//===--- Summarizer.cpp - From a unit's code to its summary ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Summarizer.h"
#include "ast/Stops.h"
#include "facts/Roles.h"
#include "facts/Surroundings.h"
#include "facts/Values.h"
#include "facts/Wording.h"
#include "sites/LogCalls.h"
#include "sites/Wrappers.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

Summarizer::Summarizer(const LogUnit &U, const Locator &Places,
                       EntryPointTest IsEntryPoint,
                       const PhraseList &ExtraFallbacks, Linking Linked)
    : U(U), Places(Places), HasEntryPointName(std::move(IsEntryPoint)),
      ExtraFallbacks(ExtraFallbacks), Guards(U),
      Callees(U, Ids, Guards, Linked) {
  for (const Body &B : U.bodies())
    if (B.function() && !U.sites(B).empty() && !isLogWrapper(U, B))
      addMessages(B);
  llvm::DenseMap<SourceLocation, size_t> Known;
  for (const std::vector<Message> &OfBody : llvm::make_second_range(Messages)) {
    for (const Message &M : OfBody) {
      const auto [Entry, IsNew] =
          Known.try_emplace(M.Sites.front().Loc, Instances.size());
      if (IsNew)
        Instances.emplace_back();
      Instances[Entry->second].push_back(&M);
    }
  }
}

Dependence Summarizer::argumentsOf(const Body &B, ArrayRef<LogSite> Sites,
                                   const Scope *Loop) {
  Dependence Result;
  for (const LogSite &Site : Sites) {
    if (Site.PrintsErrno)
      Result.Own = Variation::Varies;
    for (const LogArgument &Argument : Site.Arguments)
      if (Argument.Use != LogArgument::Effect)
        join(Result, dependenceOf(U, Ids, B, Argument.E, Loop));
  }
  return Result;
}

void Summarizer::addMessages(const Body &B) {
  // The error that Clang reported may have taken a guard or an exit with it.
  if (llvm::any_of(B.nodes(), llvm::IsaPred<RecoveryExpr>))
    return;
  const Flow Paths(U, B);
  std::vector<Message> Found = groupSites(B, U.sites(B), [&](const Line &L) {
    return argumentsOf(B, L.Sites, B.loop(L.Sites.front().First)).Own ==
           Variation::Varies;
  });
  llvm::erase_if(Found, [&](const Message &M) {
    return !Paths.isReachable(M.Sites.front().Sink);
  });
  for (Message &M : Found)
    describe(M, Paths);
  markDebugPrints(Found);
  Messages[&B] = std::move(Found);
}

/// What the conditions from \p Within outwards test, as far as \p Loop.
Dependence Summarizer::conditionsOf(const Body &B, const Scope *Within,
                                    const Scope *Loop) {
  if (!Within || Within == Loop)
    return {};
  if (const auto Found = Conditions.find({Within, Loop});
      Found != Conditions.end())
    return Found->second;
  Dependence Result;
  if (Within->Is == Scope::Handler)
    Result.Own = Variation::Varies;
  // `if (Done) break;` ends the loop, and so does not decide which passes reach
  // what follows it. `if (Skip) continue;` does.
  const auto *Exit = Within->Is == Scope::AfterExit
                         ? cast<IfStmt>(Within->Owner)->getThen()
                         : nullptr;
  const bool Selects =
      !Exit || !Loop ||
      llvm::any_of(B.nodes(Exit).take_back(1), llvm::IsaPred<ContinueStmt>);
  if (Within->Condition && Within->Is != Scope::Loop && Selects)
    join(Result, dependenceOf(U, Ids, B, Within->Condition, Loop));
  // A long chain of `else if` must not make the summaries quadratic.
  constexpr size_t MaxState = 8;
  if (Result.Own != Variation::Varies)
    join(Result, conditionsOf(B, Within->Parent, Loop));
  Result.State.resize(std::min(Result.State.size(), MaxState));
  Result.Shapes.resize(std::min(Result.Shapes.size(), MaxState));
  return Conditions[{Within, Loop}] = Result;
}

void Summarizer::describeContext(Context &Out, const Body &B, const Stmt *S,
                                 const Scope *Loop) {
  if (Loop)
    Out.Loop = Places.locate(Loop->Owner->getBeginLoc());
  const Scope *Within = B.scope(S);
  while (Within && Within != Loop && Within->Is == Scope::Loop)
    Within = Within->Parent;
  Out.Conditional = Within && Within != Loop;
  Out.Condition = conditionsOf(B, Within, Loop);
}

void Summarizer::describe(Message &M, const Flow &Paths) {
  const Body &B = *M.Within;
  const LogSite &First = M.Sites.front();
  const Outcome Next = precedesFailedAssertion(U, M.Sites.back().Range)
                           ? Outcome()
                           : Paths.after(M.Sites.back().Sink);
  SiteSummary &Out = M.Summary;
  describeContext(Out, B, First.First, Next.Loop);
  if (First.Condition) {
    Out.Conditional = true;
    join(Out.Condition, dependenceOf(U, Ids, B, First.Condition, Next.Loop));
  }
  M.Limit = Guards.of(B, First);
  Out.Guard = M.Limit.Kind;
  Out.Where = Places.locate(First.Loc);
  for (const LogSite &Site : M.Sites.drop_front())
    Out.Rest.push_back(Places.locate(Site.Loc));
  // A kernel has only `printf`, and gives its results in other ways.
  Out.Output = isDeviceCode(B.function()) && First.Output == Destination::Stdout
                   ? Destination::Stderr
                   : First.Output;
  Out.Severity = First.Severity;
  if (First.Severity == Level::Unlevelled)
    Out.Severity = announcedLevel(First.Text).value_or(Level::Unlevelled);
  Out.Says = wordingOf(M.Sites, ExtraFallbacks);
  if (M.Lines.front().IsOpen && (Out.Says & SaysSeverity) == 0)
    Out.Says |= IsLayout;
  // Later lines are keyed on their own, so the first decides.
  Out.Arguments = argumentsOf(B, M.Lines.front().Sites, Next.Loop);
  Out.After = Next.After;
  if (Next.Loop)
    Out.LoopIs = kindOfLoop(U, B, First, Next);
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
        !isRefreshed(B, Read))
      M.Summary.Tests.push_back(Ids.of(*referencedDecl(Read)));
}

std::optional<CallSummary>
Summarizer::summarizeCall(const Body &B, const Flow &Paths, Invocation Call) {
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
  describeContext(Out, B, Call.At, Loop);
  Out.Where = Places.locate(Call.At->getExprLoc());
  Out.Guard = Guards.of(B, Call.At).Kind;
  Out.Target = std::move(Call.Target);
  Out.Kind = Call.Kind;
  if (Call.Kind == CallKind::Algorithm || Call.Kind == CallKind::Launch) {
    for (Continuation &After : Out.After)
      After = {true, Plain.After.Exits};
    Out.Loop = Out.Where;
    Out.Condition = {};
  }

  const Dependence Unknown = Variation::Varies;
  const auto Of = [&](const Expr *E) {
    return dependenceOf(U, Ids, B, E, Loop);
  };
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
    Out.Arguments.push_back(Result->isRecordType() ? Unknown : Dependence());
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
    for (const Write &W : ArrayRef(Writes).take_front(MaxWrites)) {
      // A static local is initialised once, however hot its function is.
      if (Var && W.Is == Write::Initialize)
        continue;
      if (W.Is != Write::Initialize && !isa<CXXConstructorDecl>(B.owner()))
        join(Store.Value, Variation::Steady);
      Store.InLoop |= B.loop(W.At) != nullptr;
      Store.Counts |= W.Is == Write::Count && !W.Target.Element;
      join(Store.Value, W.Value ? dependenceOf(U, Ids, B, W.Value, nullptr)
                                : Variation::Varies);
    }
    if (!Var || Writes.size() > 1 || Writes.front().Is != Write::Initialize)
      Out.Writes.push_back(std::move(Store));
  }

  for (const Stmt *S : B.nodes()) {
    // To a lambda, what it captures is state that this function stores.
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
      for (const auto [Capture, Init] :
           llvm::zip(Lambda->captures(), Lambda->capture_inits()))
        if (Capture.capturesVariable() && Init)
          Out.Writes.push_back({Ids.of(*Capture.getCapturedVar()),
                                dependenceOf(U, Ids, B, Init, B.loop(S)),
                                B.loop(S) != nullptr, false});
    }
  }
}

FunctionSummary Summarizer::summarizeFunction(const Body &B) {
  const FunctionDecl &Function = *B.function();
  FunctionSummary Out;
  Out.Id = Ids.of(Function);
  Out.Where = Places.locate(Function.getLocation());
  Out.Roles = declaredRoles(B, Out.Where.File, HasEntryPointName);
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
  if (const auto *Own = Messages.find(&B); Own != Messages.end())
    for (const Message &M : Own->second)
      Out.Sites.push_back(M.Summary);
  addWrites(B, Out);

  SmallVector<Invocation> Calls;
  for (const Stmt *S : B.nodes())
    if (isa<CallExpr, CXXConstructExpr>(S))
      llvm::append_range(Calls, Callees.invocationsOf(B, cast<Expr>(S)));
  // Only a function with no `return` is worth asking whether it can return.
  if (Calls.empty() && Out.Sites.empty() && !B.returns().empty())
    return Out;
  const Flow Paths(U, B);
  Out.Success = Paths.success();
  if (B.returns().empty() && Paths.neverReturns())
    Out.Roles |= NeverReturns;
  for (Invocation &Call : Calls) {
    if (B.returns().empty() && Call.Kind == CallKind::Direct &&
        !B.scope(Call.At) && B.isStatement(Call.At))
      Out.AlwaysCalls.push_back(Call.Target);
    if (std::optional<CallSummary> Summary =
            summarizeCall(B, Paths, std::move(Call)))
      Out.Calls.push_back(std::move(*Summary));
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

UnitSummary Summarizer::summarize() {
  UnitSummary Out;
  Out.MainFile = Places.pathOf(
      U.sources().getLocForStartOfFile(U.sources().getMainFileID()));
  Callees.addOverrides(Out.Links);
  for (const Body &B : U.bodies()) {
    Callees.addStores(B, Out.Links);
    // An external definition may be the rival of another program's.
    const FunctionDecl *Function = B.function();
    if (Function &&
        (!Callees.isInert(*Function) ||
         U.context().GetGVALinkageForFunction(Function) == GVA_StrongExternal))
      Out.Functions.push_back(summarizeFunction(B));
    if (raisesLevel(U, B))
      Out.InfoIsOptIn |=
          (declaredRoles(B, Places.pathOf(B.owner().getLocation()),
                         HasEntryPointName) &
           IsCold) == 0;
    for (const LogSite &Site : U.sites(B))
      Out.HasLevelledLogger |= Site.Output == Destination::Logger &&
                               Site.Severity != Level::Unlevelled &&
                               (Site.Severity < Level::Error || Site.Form);
  }
  return Out;
}

} // namespace clang::tidy::logtidy
