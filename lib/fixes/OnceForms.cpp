//===--- OnceForms.cpp - Once forms that exist already --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/OnceForms.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "printing/Twins.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include <set>

namespace clang::tidy::logtidy {

/// Whether \p L holds `__func__` or its kin, which a lambda would change.
/// \p OwnAside leaves out those of the log's macro, which its library's once
/// form looks after.
static bool namesFunction(const Line &L, bool OwnAside = false) {
  const LogSite &Site = L.Sites.front();
  return llvm::any_of(L.Within->nodes(Site.First), [&](const Stmt *S) {
    return givesOwnPlace(S) &&
           !(OwnAside && comesFrom(cast<Expr>(S)->getExprLoc(), Site.Macro,
                                   L.Within->context().getSourceManager()));
  });
}

/// The body of \p Macro, with a space around each token and its parameters by
/// their numbers.
static std::string shapeOf(const LogUnit &U, const MacroInfo &Macro) {
  std::string Shape = " ";
  for (const Token &T : Macro.tokens()) {
    const int Number = T.is(tok::identifier)
                           ? Macro.getParameterNum(T.getIdentifierInfo())
                           : -1;
    Shape += (Number < 0 ? U.preprocessor().getSpelling(T)
                         : "$" + std::to_string(Number)) +
             " ";
  }
  return Shape;
}

/// Whether it matters that the arguments of \p Site are expanded before they
/// reach \p Own: they name a macro, and `#` or `##` takes them as written.
static bool needsWrittenArguments(const LogUnit &U, const LogSite &Site,
                                  const MacroInfo &Own) {
  return llvm::any_of(Own.tokens(),
                      [](const Token &T) {
                        return T.isOneOf(tok::hash, tok::hashhash);
                      }) &&
         llvm::any_of(macroArguments(Site.Macro, U.sources(), U.language()),
                      [&](CharSourceRange Argument) {
                        return !allNamesIn(U, U.text(Argument).str(),
                                           [&](StringRef Name) {
                                             return !macroAt(U, Name, Site.Loc);
                                           });
                      });
}

/// Whether \p Twin passes the arguments of \p Site on as they are to the macro
/// \p Plain, or holds a copy of that macro.
static bool printsTheSame(const LogUnit &U, const LogSite &Site,
                          StringRef Plain, const MacroInfo &Twin) {
  const MacroInfo &Own = *macroAt(U, Plain, Site.Loc);
  const std::string Text = shapeOf(U, Twin);
  const StringRef Shape = Text;
  if (Twin.isFunctionLike() != Own.isFunctionLike())
    return false;
  const std::string OwnText = shapeOf(U, Own);
  StringRef Copy = OwnText;
  if (Copy.consume_front(" do {"))
    Copy = Copy.rsplit("}").first;
  if (Twin.getNumParams() == Own.getNumParams() &&
      Twin.isVariadic() == Own.isVariadic() && Shape.contains(Copy))
    return true;
  if (needsWrittenArguments(U, Site, Own))
    return false;

  const size_t Given =
      macroArguments(Site.Macro, U.sources(), U.language()).size();
  const auto Relay = [&](StringRef BeforeLast) {
    std::string Call =
        (" " + Plain + (Twin.isFunctionLike() ? " (" : "")).str();
    for (unsigned Number = 0; Number < Twin.getNumParams(); ++Number)
      Call += (Number == 0 ? "" : " ,") +
              (Number + 1 == Twin.getNumParams() ? BeforeLast.str() : "") +
              " $" + std::to_string(Number);
    return Shape.contains(Call + (Twin.isFunctionLike() ? " ) " : " "));
  };
  // Only `, ##__VA_ARGS__` can be left empty. That is an extension, which the
  // log must use already.
  if (Twin.isVariadic())
    return Given >= Twin.getNumParams()
               ? Relay("") || Relay(" ##")
               : Given + 1 == Twin.getNumParams() &&
                     Given + 1 == Own.getNumParams() && Relay(" ##");
  return Given == Twin.getNumParams() && Relay("");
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

/// Whether a local called \p Name would hide a member or a global, or a
/// variable around a lambda.
static bool wouldHide(const Body &B, const IdentifierInfo &Name) {
  for (const DeclContext *Around = B.function(); Around;
       Around = Around->getParent()) {
    const auto *Class = dyn_cast<CXXRecordDecl>(Around);
    const auto Lacks = [&](const DeclContext *Within) {
      return Within->lookup(&Name).empty();
    };
    if ((Class || Around->isFileContext()) &&
        (!Lacks(Around) || (Class && !Class->forallBases(Lacks))))
      return true;
  }
  return B.enclosing() && B.enclosing()->function() &&
         (hasVariableAmong(*B.enclosing(), {Name.getName().str()}) ||
          wouldHide(*B.enclosing(), Name));
}

/// Whether all that \p Twin names, beyond \p Own, is the `static` that it
/// declares and the standard means to test and set that, or the runtime's
/// guard. Any other name may be a switch, or print more.
static bool onlyAddsFlag(const LogUnit &U, const Body &B, const MacroInfo &Twin,
                         std::set<std::string> Own) {
  static constexpr StringRef Means[] = {"std",
                                        "bool",
                                        "true",
                                        "false",
                                        "exchange",
                                        "load",
                                        "store",
                                        "test_and_set",
                                        "call_once",
                                        "once_flag",
                                        "maybe_unused",
                                        "unused",
                                        "__builtin_expect"};
  const std::string Text = shapeOf(U, Twin);
  bool IsInDeclaration = false;
  bool KeepsState = false;
  for (const auto [T, Next] :
       llvm::zip(Twin.tokens(), llvm::drop_begin(Twin.tokens()))) {
    IsInDeclaration |= T.is(tok::kw_static);
    if (IsInDeclaration &&
        Next.isOneOf(tok::semi, tok::equal, tok::l_brace, tok::l_paren)) {
      // Compilers warn of a flag that is never read, once the macro is used.
      const StringRef Shape = Text;
      if (T.is(tok::identifier) &&
          (wouldHide(B, *T.getIdentifierInfo()) ||
           (Shape.count(" " + U.preprocessor().getSpelling(T) + " ") == 1 &&
            !Shape.contains("unused"))))
        return false;
      Own.insert(U.preprocessor().getSpelling(T));
      IsInDeclaration = false;
      KeepsState = true;
    }
  }
  for (const std::string &Name : wordsOf(U, Twin)) {
    const StringRef Word = Name;
    if (Own.count(Name) != 0 || llvm::is_contained(Means, Word) ||
        Word.contains_insensitive("atomic") || Word.starts_with("memory_order"))
      continue;
    if (Word != "LOGTIDY_ONCE")
      return false;
    KeepsState = true;
  }
  return KeepsState;
}

bool isTwin(const LogUnit &U, const Body &B, const LogSite &Site,
            StringRef Plain, const MacroInfo &Twin) {
  const MacroInfo &Own = *macroAt(U, Plain, Site.Loc);
  // A twin that uses the plain macro has no need of the names within that.
  std::set<std::string> OwnWords = wordsOf(U, Twin).count(Plain.str()) != 0
                                       ? std::set<std::string>()
                                       : wordsOf(U, Own);
  const std::string Shapes[] = {shapeOf(U, Own), shapeOf(U, Twin)};
  if (llvm::any_of(OwnWords, [&](const std::string &Word) {
        return StringRef(Shapes[0]).count(" " + Word + " ") !=
               StringRef(Shapes[1]).count(" " + Word + " ");
      }))
    return false;
  OwnWords.insert(Plain.str());
  return printsTheSame(U, Site, Plain, Twin) &&
         onlyAddsFlag(U, B, Twin, std::move(OwnWords));
}

/// Whether \p Word, in a macro, needs a standard header that is not included
/// before \p Loc.
static bool lacksHeader(const LogUnit &U, StringRef Word, SourceLocation Loc) {
  if (!Word.starts_with_insensitive("atomic") &&
      !Word.starts_with("memory_order") &&
      !llvm::is_contained({"bool", "true", "false", "exchange", "call_once",
                           "once_flag", "LOGTIDY_ONCE"},
                          Word))
    return false;
  const auto Declares = [&](const DeclContext *Within) {
    return llvm::any_of(
        Within->lookup(&U.context().Idents.get(Word)), [&](const NamedDecl *D) {
          if (const auto *Template = dyn_cast<ClassTemplateDecl>(D))
            D = Template->getTemplatedDecl()->getDefinition();
          return D &&
                 U.sources().isBeforeInTranslationUnit(D->getLocation(), Loc);
        });
  };
  const DeclContext *Global = U.context().getTranslationUnitDecl();
  const auto *Std = Global->lookup(&U.context().Idents.get("std"))
                        .find_first<NamespaceDecl>();
  return !macroAt(U, Word, Loc) && !Declares(Global) && !(Std && Declares(Std));
}

/// Whether each file that includes \p Site, and has the logger that is declared
/// at \p Own, has what is declared at \p Twin.
static bool comesWith(const LogUnit &U, const LogSite &Site,
                      SourceLocation Twin, SourceLocation Own) {
  const SourceManager &SM = U.sources();
  const auto FileOf = [&](SourceLocation Loc) {
    return SM.getFileID(SM.getExpansionLoc(Loc));
  };
  return SM.isInMainFile(Site.Loc) || FileOf(Twin) == FileOf(Site.Loc) ||
         FileOf(Twin) == FileOf(Own);
}

std::optional<Wrapping> macroTwin(const LogUnit &U, const Line &L,
                                  Conditionals &Builds) {
  const LogSite &Site = L.Sites.front();
  const std::string Name = (Site.Name + "_ONCE").str();
  const MacroInfo *Own =
      Site.Macro && !Site.Condition ? macroAt(U, Site.Name, Site.Loc) : nullptr;
  const MacroInfo *Twin = Own ? macroAt(U, Name, Site.Loc) : nullptr;
  if (!Twin || Twin->tokens_empty() ||
      !isTwin(U, *L.Within, Site, Site.Name, *Twin) ||
      Builds.mayLack(Twin->getDefinitionLoc(), Site.Loc) ||
      (Site.Form && expandRewrite(U, Site, Site.Form->Once) == Name))
    return std::nullopt;
  if (!comesWith(U, Site, Twin->getDefinitionLoc(), Own->getDefinitionLoc()))
    return std::nullopt;

  const std::set<std::string> TwinWords = wordsOf(U, *Twin);
  const auto Has = [&](tok::TokenKind Kind) {
    return llvm::any_of(Twin->tokens(),
                        [&](const Token &T) { return T.is(Kind); });
  };
  const auto Mentions = [&](llvm::function_ref<bool(StringRef)> Matches) {
    return llvm::any_of(TwinWords, Matches);
  };
  const bool UsesLambda = Has(tok::l_square) && Has(tok::l_brace);
  const bool IsRacy = !UsesLambda && !Mentions([](StringRef Word) {
    return (Word.contains("atomic") && Word != "sig_atomic_t") ||
           Word.contains("once_flag") || isRuntimeGuard(Word);
  });
  const bool Jumps = Has(tok::kw_continue) || Has(tok::kw_goto) ||
                     Has(tok::kw_throw) || (Has(tok::kw_return) && !UsesLambda);
  // A pedantic compiler warns of `({ ... })` only where it is used.
  const bool IsExtension = Twin->tokens().front().is(tok::l_paren) &&
                           Has(tok::l_brace) && !UsesLambda;
  if (Jumps || IsExtension || (UsesLambda && namesFunction(L)) ||
      hasVariableAmong(*L.Within, TwinWords) || Mentions([&](StringRef Word) {
        // An atomic has a method of that name.
        return (Word != "exchange" || IsRacy) && lacksHeader(U, Word, Site.Loc);
      }))
    return std::nullopt;
  Wrapping Rename;
  Rename.Head = Name;
  Rename.IsRacy = IsRacy;
  Rename.NeedsBlock = Twin->tokens().front().isNot(tok::kw_do) ||
                      Twin->tokens().back().isNot(tok::r_paren);
  return Rename;
}

/// Whether the name of \p Twin means that function at \p L, in every file that
/// includes the log and has \p Own.
static bool isInReach(const LogUnit &U, const Line &L, const FunctionDecl &Own,
                      const FunctionDecl &Twin) {
  for (const DeclContext *Within = L.Within->function();
       Within && !Within->Encloses(Twin.getDeclContext());
       Within = Within->getParent())
    if (Within->isLookupContext() && !Within->isFunctionOrMethod() &&
        !Within->lookup(Twin.getDeclName()).empty())
      return false;
  return !hasVariableAmong(*L.Within, {nameOf(&Twin).str()}) &&
         comesWith(U, L.Sites.front(), Twin.getCanonicalDecl()->getLocation(),
                   Own.getCanonicalDecl()->getLocation());
}

/// Whether no class can put another method in the place of \p Twin at \p L.
static bool isInReach(const LogUnit &U, const Line &L,
                      const CXXMethodDecl &Twin) {
  const CallExpr &Call = *L.Sites.front().Sink;
  const CXXRecordDecl *Class = nullptr;
  if (const auto *Member =
          dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParenImpCasts())) {
    const QualType Type = Member->getBase()->IgnoreParenImpCasts()->getType();
    Class = Type->isPointerType() ? Type->getPointeeCXXRecordDecl()
                                  : Type->getAsCXXRecordDecl();
  } else if (const StringRef Name = U.text(Call.getCallee());
             Name.contains("::")) {
    return Name.rsplit("::").first.ends_with(nameOf(Twin.getParent()));
  } else {
    const Body *Outermost = L.Within;
    while (Outermost->enclosing())
      Outermost = Outermost->enclosing();
    Class = dyn_cast<CXXRecordDecl>(Outermost->owner().getDeclContext());
  }
  const auto Lacks = [&](const CXXRecordDecl *Other) {
    return declaresSameEntity(Other, Twin.getParent()) ||
           Other->lookup(Twin.getDeclName()).empty();
  };
  return !Twin.isVirtual() &&
         (!Class || (Lacks(Class) && Class->forallBases(Lacks)));
}

/// Whether a call of \p Twin with one argument may pick another overload.
static bool hasRival(const FunctionDecl &Twin) {
  return llvm::any_of(
      Twin.getDeclContext()->getRedeclContext()->lookup(Twin.getDeclName()),
      [&](const NamedDecl *D) {
        const FunctionDecl *Other = D->getAsFunction();
        return !Other ||
               (Other->getCanonicalDecl() != Twin.getCanonicalDecl() &&
                Other->getMinRequiredArguments() <= 1);
      });
}

std::optional<Wrapping> functionTwin(PrintAnalysis &Printer, const Line &L,
                                     Conditionals &Builds,
                                     std::vector<UnseenCall> &Unseen) {
  const LogSite &Site = L.Sites.front();
  const FunctionDecl *Own = Site.Sink->getDirectCallee();
  // The twin tells its messages apart by their one text.
  if (Site.Macro || !Own || !Own->getIdentifier() ||
      argumentsOf(*Site.Sink).size() != 1)
    return std::nullopt;
  // `using logging::warn;` does not bring the twin along.
  const Expr *Callee = Site.Sink->getCallee()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(Callee);
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  if ((Name && isa<UsingShadowDecl>(Name->getFoundDecl())) ||
      (Member && isa<UsingShadowDecl>(Member->getFoundDecl().getDecl())))
    return std::nullopt;
  // `log<Warn>` prints another line than `log<Info>`, for the same text.
  if (Name ? Name->hasExplicitTemplateArgs()
           : Member && Member->hasExplicitTemplateArgs())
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
        Twin->isStatic() != Own->isStatic() || Twin->isDeprecated() ||
        Twin->hasAttr<WarnUnusedResultAttr>() || Twin->isDeleted() ||
        Builds.mayLack(Twin->getLocation(), Site.Loc) ||
        (!isa<CXXMethodDecl>(Twin) &&
         !SM.isBeforeInTranslationUnit(Twin->getLocation(), Site.Loc)))
      continue;
    const auto *Method = dyn_cast<CXXMethodDecl>(Twin);
    if (hasRival(*Twin) ||
        !(Method ? isInReach(Printer.unit(), L, *Method)
                 : isInReach(Printer.unit(), L, *Own, *Twin)))
      continue;
    if (Twin->isDefined() &&
        !printsEachTextOnce(Printer.unit(), *Twin->getDefinition()))
      continue;
    if (!Twin->isDefined()) {
      Unseen.push_back(Printer.callOf(*Twin));
      Unseen.back().Is = UnseenCall::Twin;
    }
    Wrapping Rename{"", "", nameOf(Twin).str(), /*IsExpression=*/true};
    Rename.IsRacy = !Twin->isDefined() || !takesLock(Twin->getBody());
    return Rename;
  }
  return std::nullopt;
}

static bool hasTrait(const CallForm &Form, OnceTrait Trait) {
  return llvm::is_contained(Form.OnceTraits, Trait);
}

bool isExact(const CallForm &Form) { return hasTrait(Form, OnceTrait::Exact); }

std::optional<Wrapping> libraryOnce(const LogUnit &U, const Line &L) {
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
  if (const MacroInfo *Own =
          Site.Macro ? macroAt(U, Site.Name, Site.Loc) : nullptr;
      Own && needsWrittenArguments(U, Site, *Own))
    return std::nullopt;
  // An entry's rewrite that replaces the arguments may have left the text out.
  if (Site.Macro && StringRef(Guard.Head).contains('('))
    for (const CharSourceRange Argument :
         macroArguments(Site.Macro, U.sources(), U.language()))
      if (const StringRef Text = U.text(Argument);
          Text.contains('"') && !StringRef(Guard.Head).contains(Text))
        return std::nullopt;
  const StringRef Hidden = Form.OnceDeclares;
  if ((!Hidden.empty() &&
       (U.text(Site.Range).contains(Hidden) || macroAt(U, Hidden, Site.Loc))) ||
      (hasTrait(Form, OnceTrait::Lambda) &&
       namesFunction(L, /*OwnAside=*/true)))
    return std::nullopt;

  Guard.IsRacy = hasTrait(Form, OnceTrait::Racy);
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
