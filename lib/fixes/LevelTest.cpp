//===--- LevelTest.cpp - The test that a log's level is on ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/LevelTest.h"
#include "ast/Purity.h"
#include "fixes/Keys.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "loggers/Conventions.h"
#include "printing/Twins.h"
#include "clang/Lex/MacroInfo.h"

namespace clang::tidy::logtidy {

/// Whether \p E, for a parameter of \p Type, is a level of the library that
/// declares \p Callee. The name of any other constant does not show its value.
static bool isLevelOf(const FunctionDecl &Callee, QualType Type,
                      const Expr *E) {
  E = E->IgnoreParenImpCasts();
  const ValueDecl *Named = isa<DeclRefExpr>(E) ? referencedDecl(E) : nullptr;
  if (const auto *Copy = dyn_cast_or_null<VarDecl>(Named))
    return Copy->getAnyInitializer() &&
           isLevelOf(Callee, Type, Copy->getAnyInitializer());
  if (const auto *Flags = dyn_cast<BinaryOperator>(E);
      Flags && Flags->getOpcode() == BO_Or)
    return isLevelOf(Callee, Type, Flags->getLHS()) &&
           isLevelOf(Callee, Type, Flags->getRHS());
  if (isa<AbstractConditionalOperator, ExplicitCastExpr>(E))
    return false;
  if (Named && declaresSameEntity(Type->getAsTagDecl(),
                                  cast<Decl>(Named->getDeclContext())))
    return true;
  const SourceManager &SM = Callee.getASTContext().getSourceManager();
  const SourceLocation Spelled =
      SM.getSpellingLoc(Named ? Named->getLocation() : E->getExprLoc());
  return isInSystemHeader(Spelled, SM) ||
         SM.isWrittenInSameFile(
             Spelled, SM.getFileLoc(Callee.getFirstDecl()->getLocation()));
}

/// Whether the test in the entry of \p Log is of the level that it has. An
/// entry for several levels may test only DEBUG, as that is the usual need.
static bool testsOwnLevel(const LogSite &Log) {
  const CallForm &Form = *Log.Form;
  const StringRef Test = Form.LevelTest;
  const std::string Index = std::to_string(Form.LevelArgument.value_or(~0U));
  if (Form.FixedLevel || Test.empty() || Test.contains("$" + Index) ||
      Test.contains("$(" + Index))
    return true;
  const FunctionDecl *Callee = Log.Sink->getDirectCallee();
  return Log.Severity <= Level::Debug &&
         (Log.Macro || !Callee ||
          llvm::all_of(argumentsOf(*Log.Sink), [&](const Expr *Argument) {
            return stripped(Argument) != Log.LevelArgument ||
                   isLevelOf(*Callee, Argument->getType(), Argument);
          }));
}

/// Whether the project has its own macro of a name that \p Test takes from the
/// library of \p Log, as with syslog's `LOG_DEBUG`.
static bool redefinesName(const LogUnit &U, const LogSite &Log,
                          const std::string &Test) {
  const FunctionDecl *Callee = Log.Sink->getDirectCallee();
  return Callee && isInSystemHeader(*Callee) &&
         !allNamesIn(U, Test, [&](StringRef Name) {
           const MacroInfo *Macro = macroAt(U, Name, Log.Loc);
           return !Macro ||
                  isInSystemHeader(Macro->getDefinitionLoc(), U.sources());
         });
}

/// The test that the entry of \p Log gives.
static std::optional<std::string> libraryTest(const LogUnit &U,
                                              const LogSite &Log) {
  if (!testsOwnLevel(Log) ||
      (Log.Receiver && effectOf(U, loggerOf(Log)) == Effect::Evident))
    return std::nullopt;
  for (const StringRef Pattern :
       {StringRef(Log.Form->LevelTest), StringRef(Log.Form->OlderLevelTest)})
    if (std::optional<std::string> Test = expandRewrite(U, Log, Pattern);
        !Test || knowsAllNames(U, *Test))
      return Test && redefinesName(U, Log, *Test) ? std::nullopt : Test;
  return "";
}

/// The one test that the project's macro makes on its way to the message.
static std::optional<std::string> macroTest(const LogUnit &U, const Body &B,
                                            const LogSite &Site) {
  const Scope *Within = B.scope(Site.Sink);
  if (Within == B.scope(Site.First) || Within->Parent != B.scope(Site.First) ||
      (Within->Is != Scope::Branch && Within->Is != Scope::AfterExit) ||
      !Within->Condition)
    return std::nullopt;
  if (bringsOwnNames(B, Site))
    return std::nullopt;
  // The copy would read the level without a lock that the macro has by then.
  if (std::any_of(B.nodes(Site.First).begin(),
                  B.nodes(Within->Condition).begin(), [&](const Stmt *S) {
                    return !B.contains(S, Within->Condition) && takesLock(S);
                  }))
    return std::nullopt;
  // The text of one instantiation would be wrong for the next.
  if (isInstantiation(B) &&
      llvm::any_of(B.nodes(Within->Condition), [](const Stmt *S) {
        const auto *Name = dyn_cast<DeclRefExpr>(S);
        return isa<SubstNonTypeTemplateParmExpr, UnaryExprOrTypeTraitExpr,
                   ExplicitCastExpr>(S) ||
               (Name &&
                (Name->hasExplicitTemplateArgs() || Name->getDecl()
                                                        ->getDeclContext()
                                                        ->getRedeclContext()
                                                        ->isRecord()));
      }))
    return std::nullopt;
  std::optional<std::string> Test = spellInFront(U, Within->Condition);
  if (!Test || Within->Holds)
    return Test;
  return "!(" + *Test + ")";
}

std::optional<std::string> levelTestOf(const LogUnit &U, const Line &L,
                                       const Printing &Does) {
  const LogSite &Site = L.Sites.front();
  if (Site.Form)
    return libraryTest(U, Site);
  if (Does.TestsLevel)
    return Does.TestsLevelInFront ? macroTest(U, *L.Within, Site)
                                  : std::nullopt;
  for (const LogSite &Log : Does.LibraryLogs) {
    const StringRef Pattern = Log.Form->LevelTest;
    if (Pattern.empty())
      continue;
    // The arguments of a log within a macro or a wrapper mean nothing here.
    const size_t Usable =
        StringRef(Pattern.lower()).count("$level") +
        (isAlwaysReached(*L.Within, Log, Site) ? Pattern.count("$logger") : 0);
    // The library's level does not govern other output.
    const bool IsAlone =
        Does.LibraryLogs.size() == 1 &&
        Does.streamsWith(WholeLine | OpenLine) == setOf(Log.Output) &&
        llvm::none_of(Does.Unseen, std::mem_fn(&UnseenCall::MayPrint));
    if (!IsAlone || Pattern.count('$') != Usable)
      return std::nullopt;
    return libraryTest(U, Log);
  }
  return "";
}

/// Whether the name of \p L may tell what it prints, and not at which level:
///   #define LOG_KERNEL_INFO(...) LOG_AT(LOG_DEBUG, __VA_ARGS__)
static bool onlySoundsHigher(const Line &L, const Printing &Does) {
  const LogSite &Site = L.Sites.front();
  const auto IsLower = [](StringRef Name) {
    return levelInName(Words(Name)).value_or(Level::Info) < Level::Info;
  };
  return !Site.Form &&
         (Does.NamesLowLevel || llvm::any_of(Words(Site.Name).all(), IsLower));
}

bool mayBeBelowInfo(const Line &L, const Printing &Does) {
  if (onlySoundsHigher(L, Does))
    return true;
  const LogSite &Site = L.Sites.front();
  const SourceManager &SM = L.Within->context().getSourceManager();
  // A number in front of the text may be a level that is chosen at run time.
  const StringRef Written =
      Lexer::getSourceText(Site.Range, SM, L.Within->context().getLangOpts());
  const SourceLocation Text = Site.Range.getBegin().getLocWithOffset(
      static_cast<int>(std::min(Written.find('"'), Written.size())));
  if (Site.Severity <= Level::Debug || Site.LevelArgument ||
      levelInName(Words(Site.Name)))
    return Site.Severity <= Level::Debug;
  return !Site.Form || llvm::any_of(Does.Inputs, [&](const LogInput &Input) {
    return Input.E->getType()->isIntegralOrEnumerationType() &&
           (!Site.Condition || stripped(Input.E) != stripped(Site.Condition)) &&
           !isa_and_nonnull<CXXOperatorCallExpr>(
               L.Within->writtenParent(Input.E)) &&
           SM.getFileLoc(Input.E->getBeginLoc()) < Text;
  });
}

} // namespace clang::tidy::logtidy
