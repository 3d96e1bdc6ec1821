//===--- GuardRepair.cpp - Mending a broken once-guard --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "once-misuse/GuardRepair.h"
#include "ast/Purity.h"
#include "ast/Tokens.h"
#include "fixes/LevelTest.h"
#include "fixes/OnceForms.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/SiteFinder.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

const Scope *guardedScope(const Message &M) {
  const Scope *Within = M.Within->scope(M.Sites.front().Sink);
  while (Within && Within->Owner != M.Limit.Once->Owner)
    Within = Within->Parent;
  return Within;
}

/// The statements that the guard of \p M controls: a lambda's body, a branch,
/// or the rest of the block after an early exit.
static ArrayRef<const Stmt *> guardedNodes(const Message &M) {
  const Body &B = *M.Within;
  const OnceGuard &Guard = *M.Limit.Once;
  if (Guard.Within != &B)
    return B.nodes();
  const Scope *Within = guardedScope(M);
  if (!Within)
    return B.nodes(Guard.Owner);
  const ArrayRef<const Stmt *> Region = B.nodes(Within->Region);
  return Within->Is == Scope::AfterExit
             ? ArrayRef(B.nodes(Guard.Owner).end(), Region.end())
             : Region;
}

/// Whether \p S, a node that a guard on \p State controls, does something other
/// than set that state or decide what to log.
static bool doesWork(const LogUnit &U, const Body &B, const Stmt *S,
                     const ValueDecl *State) {
  if (const auto *Store = dyn_cast<BinaryOperator>(S);
      Store && Store->isAssignmentOp())
    return placeOf(Store->getLHS()).Leaf != State;
  if (const auto *Step = dyn_cast<UnaryOperator>(S);
      Step && Step->isIncrementDecrementOp())
    return placeOf(Step->getSubExpr()).Leaf != State;
  if (const auto *Call = dyn_cast<CallExpr>(S))
    return !(State && objectOf(*Call) &&
             placeOf(objectOf(*Call)).Leaf == State) &&
           !isPure(U, Call);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return !isPure(U, Construct);
  // The lambda of a static initialiser has to return something.
  if (isa<ReturnStmt>(S))
    return !B.lambda() || B.scope(S);
  return isa<BreakStmt, ContinueStmt, GotoStmt, CXXThrowExpr, CXXNewExpr,
             CXXDeleteExpr, AtomicExpr, AsmStmt>(S);
}

/// Whether a node that the guard of \p M controls, outside its logs, matches.
static bool guardsAny(const LogUnit &U, const Message &M,
                      llvm::function_ref<bool(const Stmt *)> Matches) {
  constexpr size_t MaxNodes = 1024;
  const ArrayRef<const Stmt *> Nodes = guardedNodes(M);
  return Nodes.size() > MaxNodes || llvm::any_of(Nodes, [&](const Stmt *S) {
           return !siteAround(U, *M.Within, S) && Matches(S);
         });
}

static bool isFlush(const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  return Call && nameOf(Call->getDirectCallee()).ends_with("flush");
}

bool guardsOnlyLogs(const LogUnit &U, const Message &M) {
  return !guardsAny(U, M, [&](const Stmt *S) {
    return !isFlush(S) &&
           doesWork(U, *M.Within, S, M.Limit.Once->State.Variable);
  });
}

/// Whether all that \p S names is the flag \p State, and libraries' functions
/// and constants.
static bool onlyConcerns(const Body &B, const Stmt *S, const ValueDecl *State) {
  return llvm::all_of(B.nodes(S), [&](const Stmt *Part) {
    const ValueDecl *Named = isa<DeclRefExpr, MemberExpr>(Part)
                                 ? referencedDecl(cast<Expr>(Part))
                                 : nullptr;
    return !Named || Named == State ||
           (isInSystemHeader(*Named) &&
            (!isa<VarDecl>(Named) || Named->getType().isConstQualified()));
  });
}

/// Whether the guard of \p M is shown to hold nothing but logs and stores to
/// its flag, in any build. A repair may then remove it, or have it hold more
/// back.
static bool mayBeRewritten(const LogUnit &U, const Message &M) {
  const Body &B = *M.Within;
  const OnceGuard &Guard = *M.Limit.Once;
  const ValueDecl *State = Guard.State.Variable;
  const auto *Call = dyn_cast<CallExpr>(Guard.Owner);
  if ((Call && !(Call->getDirectCallee() &&
                 isInSystemHeader(*Call->getDirectCallee()))) ||
      llvm::any_of(
          tokensOf(U,
                   U.sources()
                       .getExpansionRange(Guard.Owner->getSourceRange())
                       .getAsRange(),
                   /*WithDirectives=*/true),
          [&](const Token &T) {
            return T.is(tok::hash) ||
                   (!wordOf(T).empty() &&
                    holdsPragma(U, wordOf(T), T.getLocation()));
          }))
    return false;
  return !guardsAny(U, M, [&](const Stmt *S) {
    // `Warned = 1, ++Count, puts("...");` is more than its log.
    if (isa<CompoundStmt>(S) || !B.isStatement(S) ||
        llvm::any_of(M.Sites, [&](const LogSite &Site) {
          return isa<Expr>(S) && B.contains(S, Site.First) &&
                 !isa_and_nonnull<BinaryOperator>(B.writtenParent(Site.First));
        }))
      return false;
    if (const auto *Empty = dyn_cast<NullStmt>(S))
      return Empty->hasLeadingEmptyMacro();
    if (const auto *Return = dyn_cast<ReturnStmt>(S))
      return doesWork(U, B, S, State) ||
             (Return->getRetValue() &&
              !constantOf(Return->getRetValue(), U.context()));
    return !State || !isa<Expr>(S) || B.writes(State, S).empty() ||
           !onlyConcerns(B, S, State);
  });
}

static SmallVector<Line> asLines(const MessageInstances &Instances) {
  return llvm::to_vector(llvm::map_range(Instances, [](const Message *M) {
    return Line{M->Within, M->Sites, M->Lines.front().IsOpen};
  }));
}

/// The name of a once macro without that part: `LOG` for `LOG_FIRST_N`.
static std::string unlimitedHead(const LogUnit &U, const Body &B,
                                 const LogSite &Site) {
  StringRef Name = Site.Name;
  const bool CountsLines = Name.consume_back("_FIRST_N");
  if ((!CountsLines && !Name.consume_back("_ONCE")) ||
      !macroAt(U, Site.Name, Site.Loc) || !macroAt(U, Name, Site.Loc) ||
      Site.Condition)
    return {};
  if (!Site.Form && !isTwin(U, B, Site, Name, *macroAt(U, Site.Name, Site.Loc)))
    return {};
  if (!CountsLines)
    return Name.str();
  // Only the counting form keeps glog's `COUNTER`.
  if (U.text(Site.Range).contains("COUNTER"))
    return {};
  // A count that has a name could be left unused.
  const auto Arguments = macroArguments(Site.Macro, U.sources(), U.language());
  const bool TakesLevel = isa<CXXOperatorCallExpr>(Site.Sink) &&
                          Arguments.size() == 2 &&
                          llvm::all_of(U.text(Arguments.back()), llvm::isDigit);
  return TakesLevel ? expandRewrite(U, Site, (Name + "($0)").str()).value_or("")
                    : "";
}

/// The text of \p S with its semicolon, if it is written out in the file.
static CharSourceRange statementRange(const LogUnit &U, const Stmt *S) {
  if (S->getBeginLoc().isMacroID() || S->getEndLoc().isMacroID())
    return {};
  SourceLocation End =
      Lexer::getLocForEndOfToken(S->getEndLoc(), 0, U.sources(), U.language());
  if (const std::optional<Token> Next =
          Lexer::findNextToken(S->getEndLoc(), U.sources(), U.language());
      Next && Next->is(tok::semi) && isa<Expr>(S))
    End = Next->getEndLoc();
  return CharSourceRange::getCharRange(S->getBeginLoc(), End);
}

/// The declaration of the guard's flag, if it stands alone, directly before the
/// guard, and nothing else uses it, not even the message.
static const Stmt *privateDeclaration(const LogUnit &U,
                                      const OnceGuard &Guard) {
  const Body &B = *Guard.Within;
  const auto *Initializer = dyn_cast<DeclStmt>(Guard.Owner);
  const auto *State = dyn_cast_or_null<VarDecl>(
      Initializer ? *Initializer->decl_begin() : Guard.State.Variable);
  const auto *Declaration =
      cast_or_null<DeclStmt>(State ? B.declaration(State) : nullptr);
  if (!Declaration || !Declaration->isSingleDecl() ||
      !isa<CompoundStmt>(B.parent(Declaration)))
    return nullptr;
  const Stmt *Next = B.next(Declaration);
  if (const auto *E = dyn_cast_or_null<Expr>(Next))
    Next = E->IgnoreImplicit();
  const bool IsUsedElsewhere =
      llvm::any_of(B.nodes(B.parent(Declaration)), [&](const Stmt *S) {
        return isa<DeclRefExpr>(S) && referencedDecl(cast<Expr>(S)) == State &&
               (!B.contains(Guard.Owner, S) || siteAround(U, B, S));
      });
  return (Initializer || Next == Guard.Owner) && !IsUsedElsewhere ? Declaration
                                                                  : nullptr;
}

/// Whether the flag is all that the guard tests, and \p M all that it guards.
static bool guardsExactly(const LogUnit &U, const Message &M) {
  const Body &B = *M.Within;
  const Stmt *Owner = M.Limit.Once->Owner;
  const bool InLambda = M.Limit.Once->Within != &B;
  const Scope *Within = B.scope(M.Sites.front().First);
  if (InLambda
          ? Within != nullptr
          : !Within || Within->Owner != Owner || Within->Is != Scope::Branch)
    return false;
  const ValueDecl *State = M.Limit.Once->State.Variable;
  const auto TestsMore = [&](const Stmt *S) {
    if (const auto *Logic = dyn_cast<BinaryOperator>(S))
      return Logic->isLogicalOp() || Logic->isCommaOp();
    if (const auto *Call = dyn_cast<CallExpr>(S))
      return llvm::none_of(B.nodes(Call), [&](const Stmt *Part) {
        return isa<DeclRefExpr>(Part) &&
               referencedDecl(cast<Expr>(Part)) == State;
      });
    return false;
  };
  // A flag that starts from a setting is a switch too.
  if (const auto *Flag = dyn_cast_or_null<VarDecl>(State);
      Flag && Flag->hasInit() && !Flag->hasConstantInitialization())
    return false;
  if (const auto *If = dyn_cast<IfStmt>(Owner);
      If && (If->getElse() || If->getInit() || If->getConditionVariable() ||
             !onlyConcerns(B, If->getCond(), State) ||
             llvm::any_of(B.nodes(If->getCond()), TestsMore)))
    return false;
  const size_t Logs = llvm::count_if(U.sites(B), [&](const LogSite &Site) {
    return InLambda || B.contains(Owner, Site.First);
  });
  return Logs == M.Sites.size() && mayBeRewritten(U, M);
}

/// Whether the text of a lambda's logs would mean something else outside it, or
/// a variable that it captures could be left unused.
static bool dependsOnLambda(const Body &B) {
  const auto IsIdle = [&](const LambdaCapture &Capture) {
    return Capture.capturesVariable() &&
           llvm::none_of(B.nodes(), [&](const Stmt *S) {
             return isa<DeclRefExpr>(S) &&
                    referencedDecl(cast<Expr>(S)) == Capture.getCapturedVar();
           });
  };
  if (B.lambda() && llvm::any_of(B.lambda()->explicit_captures(), IsIdle))
    return true;
  return llvm::any_of(B.nodes(), [&](const Stmt *S) {
    const auto *Var = isa<DeclRefExpr>(S)
                          ? dyn_cast<VarDecl>(referencedDecl(cast<Expr>(S)))
                          : nullptr;
    return givesOwnPlace(S) ||
           (Var &&
            (Var->isInitCapture() ||
             (isa<ParmVarDecl>(Var) && Var->getDeclContext() == B.function())));
  });
}

/// Whether \p Guard, a static's declaration or a call of `call_once`, runs
/// nothing but \p Lambda.
static bool onlyRunsLambda(const OnceGuard &Guard, const Body &Lambda) {
  return llvm::none_of(Guard.Within->nodes(Guard.Owner), [&](const Stmt *S) {
    if (const auto *Call = dyn_cast<CallExpr>(S))
      return S != Guard.Owner && Call->getDirectCallee() != Lambda.function();
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
      return !Construct->getConstructor()->isTrivial();
    return isa<CXXNewExpr, BinaryOperator, UnaryOperator>(S);
  });
}

/// Whether \p Declaration names nothing of the project's, which could be left
/// unused without it.
static bool isSelfContained(const Body &B, const Stmt *Declaration) {
  const auto *Flag =
      cast<VarDecl>(cast<DeclStmt>(Declaration)->getSingleDecl());
  const auto *Alias = Flag->getType()->getAs<TypedefType>();
  return !(Alias && Alias->getDecl()->getParentFunctionOrMethod()) &&
         llvm::none_of(B.nodes(Declaration), [](const Stmt *S) {
           const auto *Name = dyn_cast<DeclRefExpr>(S);
           return Name && isa<VarDecl>(Name->getDecl()) &&
                  !Name->getDecl()->isExternallyVisible() &&
                  cast<VarDecl>(Name->getDecl())->getType().isConstQualified();
         });
}

/// The text of a home-made guard, with its flag's declaration. Invalid if
/// removing it could lose anything.
static CharSourceRange removableGuard(const LogUnit &U, const Message &M) {
  const OnceGuard &Guard = *M.Limit.Once;
  const Stmt *Declaration = privateDeclaration(U, Guard);
  if (!Declaration || !guardsExactly(U, M) ||
      !isSelfContained(*Guard.Within, Declaration) ||
      (Guard.Within != M.Within &&
       (dependsOnLambda(*M.Within) || !onlyRunsLambda(Guard, *M.Within))))
    return {};
  return CharSourceRange::getCharRange(
      statementRange(U, Declaration).getBegin(),
      statementRange(U, Guard.Owner).getEnd());
}

/// \p Text must hold no literal.
static bool hasCommentOrDirective(StringRef Text) {
  return Text.contains("//") || Text.contains("/*") || Text.contains('#');
}

/// The edits that key the guard of \p M on \p Needed.
static Fix addKeys(const LogUnit &U, const Message &M, const Keys &Needed) {
  const std::string MacroHead =
      "LOGTIDY_ONCE_PER((" + llvm::join(Needed.Expressions, ", ") + "), ";
  const LogSite &First = M.Sites.front();
  const Stmt *Owner = M.Limit.Once->Owner;
  const SourceManager &SM = U.sources();

  if (M.Within->contains(First.First, Owner)) {
    const std::string Head =
        M.Sites.size() == 1 ? unlimitedHead(U, *M.Within, First) : "";
    if (Head.empty() || First.Severity <= Level::Debug)
      return Fix::blocked("'" + First.Name +
                          "' has no known form without its guard");
    FixItHint Rename = replaceHead(U, First, Head);
    Rename.CodeToInsert.insert(0, MacroHead);
    return {{Rename, FixItHint::CreateInsertion(First.Range.getEnd(), ")")},
            {},
            {}};
  }
  if (const auto Macros = macrosAround(Owner->getBeginLoc(), SM, U.language());
      !Macros.empty() && Macros.front().Name == "LOGTIDY_ONCE") {
    const SourceLocation Name = SM.getFileLoc(Macros.front().Range.getBegin());
    const std::optional<Token> Parenthesis =
        Lexer::findNextToken(Name, SM, U.language());
    const auto Guarded = macroArguments(Macros.front(), SM, U.language());
    if (Parenthesis && Guarded.size() == 1 &&
        U.text(Guarded.front()).rtrim("; \t\r\n") ==
            U.text(rangeOf({M.Within, M.Sites})))
      return {{FixItHint::CreateReplacement(
                  CharSourceRange::getCharRange(Name, Parenthesis->getEndLoc()),
                  MacroHead)},
              {},
              {}};
  }

  const CharSourceRange Whole = removableGuard(U, M);
  const auto Before =
      CharSourceRange::getCharRange(Whole.getBegin(), First.Range.getBegin());
  const auto After = CharSourceRange::getCharRange(
      M.Sites.back().Range.getEnd(), Whole.getEnd());
  if (Whole.isInvalid() || First.Condition || First.Severity <= Level::Debug ||
      hasCommentOrDirective(U.text(Before)) ||
      hasCommentOrDirective(U.text(After)))
    return Fix::blocked("the guard holds more than this log; key it with "
                        "'LOGTIDY_ONCE_PER' by hand");
  // An unbraced branch ends before its semicolon, which then stays.
  const bool KeepsSemicolon =
      isa<IfStmt>(Owner) && !isa<CompoundStmt>(cast<IfStmt>(Owner)->getThen());
  return {{FixItHint::CreateReplacement(Before, MacroHead),
           FixItHint::CreateReplacement(After, KeepsSemicolon ? ")" : ");")},
          {},
          {}};
}

/// Whether some call in sight may pass null for \p Parameter.
static bool isGivenNull(const Unit &U, const ParmVarDecl &Parameter) {
  return llvm::any_of(U.argumentsFor(Parameter), [](Unit::Argument Given) {
    return mayBeNull(Given.Value);
  });
}

/// Whether direct calls in this unit are all that give \p Parameter a value.
static bool hasCallersInSight(const Unit &U, const ParmVarDecl &Parameter) {
  const auto *Function = dyn_cast<FunctionDecl>(Parameter.getDeclContext());
  if (!Function || Function->isExternallyVisible())
    return false;
  size_t Mentions = 0;
  for (const Body &B : U.allBodies())
    Mentions += llvm::count_if(B.nodes(), [&](const Stmt *S) {
      return isa<DeclRefExpr, MemberExpr>(S) &&
             declaresSameEntity(referencedDecl(cast<Expr>(S)), Function);
    });
  // A constructor has no mention, and a callback has one that is no call.
  return Mentions != 0 && Mentions == U.argumentsFor(Parameter).size();
}

/// Why \p Input may have no value on a pass that the old guard kept from
/// reading it; or "".
static std::string doubtAboutLaterPasses(const LogUnit &U, const Body &B,
                                         const LogInput &Input) {
  const std::string Name = quotedList(U.text(Input.E).str());
  if (!isAlwaysDefined(B, Input.E))
    return "the key reads " + Name +
           " on every pass, and the log did so only once";
  if (const QualType Type = Input.E->getType();
      !Input.IsInMessage && isObject(Type) && !isa<CXXThisExpr>(Input.E) &&
      (Type->isPointerType() || classNameOf(Type).ends_with("_ptr")))
    return Name + " may be null on a pass that the old guard kept quiet";
  if (const Expr *Owner = textOwnerOf(stripped(Input.E));
      Owner && classNameOf(Owner->getType()).ends_with("string_view"))
    return Name + " is null for an empty view, which the old guard may have "
                  "kept quiet";
  if (!Input.IsText || Input.Use == LogArgument::Address ||
      !stripped(Input.E)->getType()->isPointerType() || !mayBeNull(Input.E))
    return {};
  const ValueDecl *Text = referencedDecl(Input.E);
  const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Text);
  if (Parameter && isGivenNull(U, *Parameter))
    return "a caller may pass null for " + Name +
           ", which the old guard may have kept from being printed";
  const FunctionDecl *Sink = Input.Site->Sink->getDirectCallee();
  // A library's own stream gets by with a null. So does `%s`, unless it is so
  // alone that a compiler calls `puts`. `std::string` crashes, and `std::cerr`
  // prints no more.
  if ((isLibraryLog(*Input.Site) &&
       isa<CXXOperatorCallExpr>(Input.Site->Sink)) ||
      (Input.Use == LogArgument::String && Sink && Sink->isVariadic() &&
       StringRef(Input.Site->Text).trim() != "{}"))
    return {};
  const Expr *Only = Text ? B.onlyValue(Text) : nullptr;
  if (Parameter
          ? B.writes(Parameter).empty() && hasCallersInSight(U, *Parameter)
          : Only && !mayBeNull(Only))
    return {};
  return Name + " may be null on a pass that the old guard kept quiet";
}

Fix keyGuard(const LogUnit &U, const MessageInstances &Instances,
             GuardWriter &Guards) {
  const SmallVector<Line> Lines = asLines(Instances);
  if (const std::string Obstacle = obstacleToGuard(U, Lines.front());
      !Obstacle.empty())
    return Fix::blocked(Obstacle);
  const Keys Needed = keysOf(Guards.printer(), Lines);
  Fix Keyed = Needed.Safety;
  Keyed.add(Needed.Expressions.empty()
                ? Fix::blocked("the line has nothing to key on")
                : addKeys(U, *Instances.front(), Needed));
  // The once macro's own flag is the only test that is known to be no level.
  const LogSite &First = Lines.front().Sites.front();
  if (Keyed && Keyed.Doubt.empty() && !Needed.LazyKey.empty() &&
      (First.Limited == Limit::None || Needed.Does.TestsLevel))
    Keyed.Doubt = "the key reads " + Needed.LazyKey +
                  " even while the level is off, and the log did not";
  for (const LogInput &Input : Needed.Does.Inputs) {
    if (Keyed && Keyed.Doubt.empty())
      Keyed.Doubt = doubtAboutLaterPasses(U, *Lines.front().Within, Input);
    Keyed.add(safetyOfOtherPasses(Guards.printer(), Input));
  }
  if (Keyed && Keyed.Doubt.empty() &&
      (Needed.Does.MayStop || Needed.Does.IsFragile))
    Keyed.Doubt = "later passes would run the logger too, which takes a lock, "
                  "may end the program or suits only some values";
  // The old guard let one thread print. With keys, several may at once.
  Keyed.Presumed.HasNoThreads |= Needed.Does.IsInPieces;
  if (Keyed && Keyed.Doubt.empty() && Needed.Does.IsInPieces &&
      U.language().OpenMP)
    Keyed.Doubt = "OpenMP's threads may then mix the pieces of their lines";
  for (UnseenCall &Call : Keyed.Presumed.Calls)
    Call.MayStop = Call.MayBeFragile = false;
  if (Keyed && Keyed.Doubt.empty())
    Keyed.Doubt = Guards.doubtAboutMacro(Lines.front(), Needed);
  return Guards.withRuntime(std::move(Keyed), RuntimeKeys, Lines.front());
}

/// Whether \p Flag serves its guard alone: only that tests it, and all else
/// that names it sets it.
static bool servesOnlyGuard(const Message &M, const VarDecl &Flag) {
  const OnceGuard &Guard = *M.Limit.Once;
  const Body &B = *Guard.Within;
  const auto *If = dyn_cast<IfStmt>(Guard.Owner);
  return If && !If->getElse() && llvm::all_of(B.nodes(), [&](const Stmt *S) {
           if (!isa<DeclRefExpr>(S) || referencedDecl(cast<Expr>(S)) != &Flag)
             return true;
           const auto *Store = dyn_cast<BinaryOperator>(B.writtenParent(S));
           return B.contains(If->getCond(), S) ||
                  (B.contains(If, S) && Store &&
                   Store->getOpcode() == BO_Assign &&
                   B.contains(Store->getLHS(), S));
         });
}

Fix makeFlagStatic(PrintAnalysis &Printer, const MessageInstances &Instances) {
  const LogUnit &U = Printer.unit();
  const Message &M = *Instances.front();
  const auto &State = *cast<VarDecl>(M.Limit.Once->State.Variable);
  const auto &Declaration =
      *cast<DeclStmt>(M.Limit.Once->Within->declaration(&State));
  if (State.getLocation().isMacroID())
    return Fix::blocked(
        "the flag is in the body of a macro; make it 'static' there");
  if (!Declaration.isSingleDecl() ||
      !isa<CompoundStmt>(M.Limit.Once->Within->parent(&Declaration)) ||
      State.hasAttrs() || State.getStorageClass() != SC_None)
    return Fix::blocked("the flag needs a declaration of its own");
  if (!M.Limit.Once->State.IsOneShot || isDeviceCode(M.Within->function()))
    return Fix::blocked(
        "once it is static, the guard needs to be safe between threads");
  const SmallVector<Line> Lines = asLines(Instances);
  if (const std::string Obstacle = obstacleToGuard(U, Lines.front());
      !Obstacle.empty())
    return Fix::blocked(Obstacle);
  const Keys Needed = keysOf(Printer, Lines);
  const size_t Logs =
      llvm::count_if(U.sites(*M.Within), [&](const LogSite &Site) {
        return M.Within->contains(M.Limit.Once->Owner, Site.First);
      });
  const Scope *Within = M.Within->scope(M.Sites.front().First);
  if (!Needed.Expressions.empty() || !mayBeRewritten(U, M) ||
      guardsAny(U, M, llvm::IsaPred<ReturnStmt>) || Logs != M.Sites.size() ||
      !Within || Within->Owner != M.Limit.Once->Owner ||
      M.Sites.front().Condition)
    return Fix::blocked(
        "a static flag would hold back more than repeats of one line");
  if (!servesOnlyGuard(M, State) ||
      (State.hasInit() && !constantOf(State.getInit(), U.context())))
    return Fix::blocked(quoted(&State) + " does more than guard the message");
  // Whatever else the guard tests is no longer evaluated once the flag is set.
  Fix Result = Needed.Safety;
  for (UnseenCall &Call : Result.Presumed.Calls)
    Call.MayBeBelowInfo = false;
  Result.RestsOnInstantiation = isInstantiation(*M.Within);
  Result.Presumed.HasOneThread |= State.getType()->isScalarType();
  if (Result.Doubt.empty() && Result.Presumed.HasOneThread &&
      U.language().OpenMP)
    Result.Doubt = "OpenMP's threads may then share the flag";
  if (Result.Doubt.empty() &&
      !llvm::all_of(
          M.Within->nodes(cast<IfStmt>(M.Limit.Once->Owner)->getCond()),
          [&](const Stmt *S) { return isInert(U, S); }))
    Result.Doubt = "the guard's condition may have a side effect";
  if (Result.Doubt.empty() && mayBeBelowInfo(Lines.front(), Needed.Does) &&
      (M.Sites.front().Severity <= Level::Debug || Needed.Does.TestsLevel ||
       !Needed.Does.Unseen.empty() || !Needed.Does.LibraryLogs.empty()))
    Result.Doubt = "the flag would be spent while the level is off";
  Result.add(
      {{FixItHint::CreateInsertion(
           U.sources().getExpansionLoc(Declaration.getBeginLoc()), "static ")},
       {},
       {}});
  return Result;
}

} // namespace clang::tidy::logtidy
