//===--- OnceForms.cpp - Once forms that exist already --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/OnceForms.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "loggers/Conventions.h"
#include "printing/Twins.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetOperations.h"
#include <set>

namespace clang::tidy::logtidy {

/// Whether \p L holds `__func__` or its kin, which a lambda would change.
static bool namesFunction(const Line &L) {
  return llvm::any_of(
      L.Within->nodes(L.Sites.front().First), [&](const Stmt *S) {
        return isa<PredefinedExpr>(S) &&
               (!L.Sites.front().Form ||
                !comesFrom(S->getBeginLoc(), L.Sites.front().Macro,
                           L.Within->context().getSourceManager()));
      });
}

/// Whether \p Twin takes all the arguments that \p Own takes, in the same way.
static bool takesSameArguments(const MacroInfo &Own, const MacroInfo &Twin) {
  if (Twin.isFunctionLike() != Own.isFunctionLike() || discardsArguments(Twin))
    return false;
  return Twin.isVariadic()
             ? Twin.getNumParams() <= Own.getNumParams()
             : !Own.isVariadic() && Twin.getNumParams() == Own.getNumParams();
}

/// The names and literals in the body of \p Macro, but for its parameters.
static std::set<std::string> wordsOf(const LogUnit &U, const MacroInfo &Macro) {
  std::set<std::string> Found;
  for (const Token &T : Macro.tokens())
    if (T.isOneOf(tok::identifier, tok::string_literal) &&
        !llvm::is_contained(Macro.params(), T.getIdentifierInfo()))
      Found.insert(U.preprocessor().getSpelling(T));
  return Found;
}

/// Whether a variable of \p B, or one that it uses, has one of \p Names, which
/// a macro may declare again.
static bool hasVariableAmong(const Body &B,
                             const std::set<std::string> &Names) {
  const auto IsAmong = [&](const Decl *D) {
    return isa<VarDecl>(D) && !D->getLocation().isMacroID() &&
           Names.count(nameOf(D).str()) != 0;
  };
  return llvm::any_of(B.function()->parameters(), IsAmong) ||
         llvm::any_of(B.nodes(), [&](const Stmt *S) {
           const auto *Declaration = dyn_cast<DeclStmt>(S);
           return Declaration && llvm::any_of(Declaration->decls(), IsAmong);
         });
}

std::optional<Wrapping> macroTwin(const LogUnit &U, const Line &L,
                                  SharingTest IsShared) {
  const LogSite &Site = L.Sites.front();
  const std::string Name = (Site.Name + "_ONCE").str();
  const MacroInfo *Own =
      Site.Macro && !Site.Condition ? macroAt(U, Site.Name, Site.Loc) : nullptr;
  const MacroInfo *Twin = Own ? macroAt(U, Name, Site.Loc) : nullptr;
  if (!Twin || Twin->tokens_empty() || !takesSameArguments(*Own, *Twin) ||
      (Site.Form && expandRewrite(U, Site, Site.Form->Once) == Name))
    return std::nullopt;
  // Another file that includes this one may not have the twin.
  const SourceManager &SM = U.sources();
  const FileID Home = SM.getFileID(Twin->getDefinitionLoc());
  if (!SM.isInMainFile(Site.Loc) && Home != SM.getFileID(Site.Loc) &&
      Home != SM.getFileID(Own->getDefinitionLoc()))
    return std::nullopt;

  const std::set<std::string> OwnWords = wordsOf(U, *Own);
  const std::set<std::string> TwinWords = wordsOf(U, *Twin);
  const auto Has = [&](tok::TokenKind Kind) {
    return llvm::any_of(Twin->tokens(),
                        [&](const Token &T) { return T.is(Kind); });
  };
  const auto Mentions = [&](llvm::function_ref<bool(StringRef)> Matches) {
    return llvm::any_of(TwinWords, Matches);
  };
  const bool UsesOwn = TwinWords.count(Site.Name.str()) != 0;
  const bool PrintsTheSame = UsesOwn
                                 ? !Has(tok::string_literal)
                                 : llvm::set_is_subset(OwnWords, TwinWords) &&
                                       !Mentions([&](StringRef Word) {
                                         return Word.starts_with("\"") &&
                                                OwnWords.count(Word.str()) == 0;
                                       });
  // It must visibly keep state, or hand over to a macro that does.
  const bool Delegates = Mentions([&](StringRef Word) {
    const MacroInfo *Guard = macroAt(U, Word, Site.Loc);
    return Guard && limitInName(Word) == Limit::Once &&
           (isRuntimeGuard(Word) ||
            llvm::any_of(Guard->tokens(),
                         [](const Token &T) { return T.is(tok::kw_static); }));
  });
  const bool UsesLambda = Has(tok::l_square) && Has(tok::l_brace);
  const bool IsPlainFlag = !UsesLambda && !Mentions([](StringRef Word) {
    return Word.contains("atomic") || Word.contains("once_flag") ||
           isRuntimeGuard(Word);
  });
  if (!PrintsTheSame || (!Has(tok::kw_static) && !Delegates) ||
      (UsesLambda && namesFunction(L)) || (IsPlainFlag && IsShared()) ||
      hasVariableAmong(*L.Within, TwinWords))
    return std::nullopt;
  Wrapping Rename;
  Rename.Head = Name;
  Rename.NeedsBlock = Twin->tokens().front().isNot(tok::kw_do) ||
                      Twin->tokens().back().isNot(tok::r_paren);
  return Rename;
}

std::optional<Wrapping> functionTwin(PrintAnalysis &Printer, const Line &L,
                                     SharingTest IsShared,
                                     std::vector<UnseenCall> &Unseen) {
  const LogSite &Site = L.Sites.front();
  const FunctionDecl *Own = Site.Sink->getDirectCallee();
  // The twin tells its messages apart by their one text.
  if (Site.Macro || !Own || !Own->getIdentifier() ||
      argumentsOf(*Site.Sink).size() != 1)
    return std::nullopt;
  if (const FunctionDecl *Pattern = Own->getTemplateInstantiationPattern())
    Own = Pattern;
  const SourceManager &SM = Printer.unit().sources();
  for (const Decl *Neighbour : Own->getDeclContext()->decls()) {
    const FunctionDecl *Twin = Neighbour->getAsFunction();
    if (!Twin || plainNameOfTwin(*Twin) != nameOf(Own) ||
        Neighbour->getAccess() != Own->getCanonicalDecl()->getAccess() ||
        Twin->getType().getCanonicalType() !=
            Own->getType().getCanonicalType() ||
        Twin->isStatic() != Own->isStatic() ||
        (!isa<CXXMethodDecl>(Twin) &&
         !SM.isBeforeInTranslationUnit(Twin->getLocation(), Site.Loc)))
      continue;
    if (!Twin->isDefined()) {
      Unseen.push_back(Printer.callOf(*Twin));
      Unseen.back().Is = UnseenCall::Twin;
    }
    if ((!Twin->isDefined() || printsEachTextOnce(*Twin->getDefinition())) &&
        (!IsShared() || (Twin->isDefined() && takesLock(Twin->getBody()))))
      return Wrapping{"", "", nameOf(Twin).str(), /*IsExpression=*/true};
    Unseen.clear();
  }
  return std::nullopt;
}

static bool hasTrait(const CallForm &Form, OnceTrait Trait) {
  return llvm::is_contained(Form.OnceTraits, Trait);
}

bool isExact(const CallForm &Form) { return hasTrait(Form, OnceTrait::Exact); }

std::optional<Wrapping> libraryOnce(const LogUnit &U, const Line &L,
                                    SharingTest IsShared) {
  const LogSite &Site = L.Sites.front();
  if (!Site.Form)
    return std::nullopt;
  const CallForm &Form = *Site.Form;
  Wrapping Guard;
  Guard.Head = expandRewrite(U, Site, Form.Once).value_or("");
  if (Guard.Head.empty() ||
      (Site.Macro &&
       !macroAt(U, StringRef(Guard.Head).split('(').first, Site.Loc)))
    return std::nullopt;
  const StringRef Hidden = Form.OnceDeclares;
  if ((!Hidden.empty() &&
       (U.text(Site.Range).contains(Hidden) || macroAt(U, Hidden, Site.Loc))) ||
      (hasTrait(Form, OnceTrait::Lambda) && namesFunction(L)) ||
      (hasTrait(Form, OnceTrait::Racy) && IsShared()))
    return std::nullopt;

  Guard.TestsLevel = hasTrait(Form, OnceTrait::TestsLevel);
  // glog names its counters after the line.
  const StringRef Before = U.sources()
                               .getBufferData(U.sources().getFileID(Site.Loc))
                               .take_front(U.sources().getFileOffset(Site.Loc));
  Guard.NeedsBlock = !hasTrait(Form, OnceTrait::Statement) &&
                     (Site.Condition || !standsInBlock(*L.Within, Site.First) ||
                      !Before.rtrim(" \t").ends_with("\n"));
  return Guard;
}

} // namespace clang::tidy::logtidy
