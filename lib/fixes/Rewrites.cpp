//===--- Rewrites.cpp - Changing how a log is called ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Rewrites.h"
#include "ast/Purity.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::logtidy {

const Expr *loggerOf(const LogSite &Site) {
  const Expr *Logger = stripped(Site.Receiver);
  const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Logger);
  return Arrow && Arrow->getOperator() == OO_Arrow ? stripped(Arrow->getArg(0))
                                                   : Logger;
}

namespace {

/// Keeps the names that macros give to values, as in `Level >= LOG_DEBUG`.
struct MacroNames : PrinterHelper {
  explicit MacroNames(const LogUnit &U) : U(U) {}

  bool handledStmt(Stmt *S, raw_ostream &Out) override {
    const SourceManager &SM = U.sources();
    const auto Macros = macrosAround(S->getBeginLoc(), SM, U.language());
    const MacroInfo *Inner =
        Macros.empty()
            ? nullptr
            : macroAt(U, Macros.back().Name, SM.getFileLoc(S->getBeginLoc()));
    if (!Inner || Inner->isFunctionLike() || Inner->tokens_empty() ||
        !comesFrom(S->getEndLoc(), Macros.back(), SM) ||
        SM.getSpellingLoc(S->getBeginLoc()) !=
            Inner->tokens().front().getLocation() ||
        SM.getSpellingLoc(S->getEndLoc()) !=
            Inner->tokens().back().getLocation())
      return false;
    Kept.insert(Macros.back().Name);
    Out << Macros.back().Name;
    return true;
  }

  const LogUnit &U;
  llvm::StringSet<> Kept;
};

} // namespace

/// Whether \p Operand needs no parentheses for a reader, or for a compiler that
/// warns of `A || B && C`.
static bool bindsPlainly(const BinaryOperator &Outer, const Expr *Operand) {
  const auto *Inner = dyn_cast<BinaryOperator>(Operand->IgnoreImpCasts());
  return !Inner || (Outer.isComparisonOp() && Inner->isAdditiveOp()) ||
         (Outer.isLogicalOp() &&
          (!Inner->isLogicalOp() || Inner->getOpcode() == Outer.getOpcode()));
}

/// Whether a compiler knows that \p E, a pointer, is not null.
static bool isNeverNull(const Expr *E) {
  E = stripped(E);
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(referencedDecl(E));
  return (Unary && Unary->getOpcode() == UO_AddrOf) || isa<CXXThisExpr>(E) ||
         E->getType()->isArrayType() || E->getType()->isFunctionType() ||
         (Parameter && E->getType()->isPointerType() &&
          (Parameter->hasAttr<NonNullAttr>() ||
           cast<Decl>(Parameter->getDeclContext())->hasAttr<NonNullAttr>()));
}

bool needsItsMacro(const Stmt *S, const ASTContext &Context) {
  if (const auto *Test = dyn_cast<ImplicitCastExpr>(S);
      Test && Test->getCastKind() == CK_PointerToBoolean &&
      isNeverNull(Test->getSubExpr()))
    return true;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    const auto *Var = dyn_cast<VarDecl>(Name->getDecl());
    return Var && Var->isLocalVarDecl() && Var->getLocation().isMacroID();
  }
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(S);
      Cast &&
      (isa<TypeOfExprType, TypeOfType>(Cast->getTypeAsWritten()) ||
       (Cast->getType()->isPointerType() && constantOf(Cast, Context) != 0)))
    return true;
  if (const auto *Not = dyn_cast<UnaryOperator>(S);
      Not && Not->getOpcode() == UO_LNot && isNeverNull(Not->getSubExpr()))
    return true;
  const auto *Binary = dyn_cast<BinaryOperator>(S);
  if (Binary && (Binary->isComparisonOp() || Binary->isLogicalOp()) &&
      (isNeverNull(Binary->getLHS()) || isNeverNull(Binary->getRHS()) ||
       Expr::isSameComparisonOperand(Binary->getLHS(), Binary->getRHS())))
    return true;
  if (Binary && !(bindsPlainly(*Binary, Binary->getLHS()) &&
                  bindsPlainly(*Binary, Binary->getRHS())))
    return true;
  return llvm::any_of(S->children(), [&](const Stmt *Child) {
    return Child && needsItsMacro(Child, Context);
  });
}

bool allNamesIn(const LogUnit &U, const std::string &Code,
                llvm::function_ref<bool(StringRef)> Holds) {
  Lexer Raw(SourceLocation(), U.language(), Code.data(), Code.data(),
            Code.data() + Code.size());
  Token Next;
  do {
    Raw.LexFromRawLexer(Next);
    if (Next.is(tok::raw_identifier) && !Holds(Next.getRawIdentifier()))
      return false;
  } while (Next.isNot(tok::eof));
  return true;
}

std::optional<std::string> spellInFront(const LogUnit &U, const Expr *E) {
  if (needsItsMacro(E, U.context()) || effectOf(U, E) == Effect::Evident)
    return std::nullopt;
  std::string Code;
  llvm::raw_string_ostream Out(Code);
  MacroNames Helper(U);
  PrintingPolicy Style = U.context().getPrintingPolicy();
  Style.SuppressImplicitBase = true;
  E->IgnoreParenImpCasts()->printPretty(Out, &Helper, Style);
  // `#define level (options.level)` would expand again in `options.level`.
  const SourceLocation Loc = U.sources().getFileLoc(E->getBeginLoc());
  const auto StaysAsItIs = [&](StringRef Name) {
    return Helper.Kept.contains(Name) || !macroAt(U, Name, Loc);
  };
  return allNamesIn(U, Code, StaysAsItIs) ? std::optional(Code) : std::nullopt;
}

static bool isPointerLike(QualType Type) {
  return Type->isPointerType() || classNameOf(Type).ends_with("_ptr");
}

/// Whether the logger's class offers only those of its base's methods that it
/// has picked with `using`.
static bool picksMethods(const LogSite &Site) {
  const auto *Method =
      dyn_cast<MemberExpr>(Site.Sink->getCallee()->IgnoreParenImpCasts());
  return Method && isa<UsingShadowDecl>(Method->getFoundDecl().getDecl());
}

/// The text of the logger, in parentheses unless it binds tightly already.
static std::string loggerText(const LogUnit &U, const LogSite &Site) {
  const Expr *Logger = Site.Receiver ? loggerOf(Site) : nullptr;
  if (Logger && Logger->isImplicitCXXThis())
    return "this";
  if (!Logger)
    return {};
  const std::string Text = U.text(Logger).empty()
                               ? spellInFront(U, Logger).value_or("")
                               : U.text(Logger).str();
  const bool IsPostfix =
      Text.empty() || (isa<DeclRefExpr, MemberExpr, CallExpr>(Logger) &&
                       !isa<CXXOperatorCallExpr>(Logger));
  return IsPostfix ? Text : "(" + Text + ")";
}

static SmallVector<CharSourceRange, 4> argumentRanges(const LogUnit &U,
                                                      const LogSite &Site) {
  if (Site.Macro)
    return macroArguments(Site.Macro, U.sources(), U.language());
  SmallVector<CharSourceRange, 4> Ranges;
  for (const Expr *Argument : argumentsOf(*Site.Sink))
    Ranges.push_back(
        CharSourceRange::getTokenRange(Argument->getSourceRange()));
  return Ranges;
}

/// The text from the first of \p Arguments to the last, as it is laid out.
static StringRef textOf(const LogUnit &U, ArrayRef<CharSourceRange> Arguments) {
  if (Arguments.empty())
    return {};
  CharSourceRange All = Arguments.back();
  All.setBegin(Arguments.front().getBegin());
  return U.text(All);
}

std::string asOperand(StringRef Code) {
  unsigned Depth = 0;
  for (StringRef Rest = Code; !Rest.empty(); Rest = Rest.drop_front()) {
    if (Rest.starts_with("->"))
      Rest = Rest.drop_front();
    else if (Rest.front() == '(' && Rest.size() != Code.size())
      ++Depth;
    else if (Rest.front() == ')')
      --Depth;
    else if (Depth == 0 && !llvm::isAlnum(Rest.front()) &&
             !StringRef("_:.").contains(Rest.front()))
      return ("(" + Code + ")").str();
  }
  return Code.str();
}

/// Takes a placeholder for one or several arguments off \p Pattern.
static std::optional<std::string>
takeArguments(const LogUnit &U, const LogSite &Site, StringRef &Pattern) {
  const auto Ranges = argumentRanges(U, Site);
  const auto From = [&](size_t Index) {
    return ArrayRef(Ranges).drop_front(std::min(Index, Ranges.size()));
  };
  if (Site.Form && Site.Form->MessageArgument &&
      Pattern.consume_front("message"))
    return textOf(U, From(*Site.Form->MessageArgument)).str();
  if (Site.Form && Site.Form->ConditionArgument &&
      Pattern.consume_front("others")) {
    const size_t Condition = *Site.Form->ConditionArgument;
    const StringRef Before = textOf(U, From(0).take_front(Condition));
    const StringRef After = textOf(U, From(Condition + 1));
    return (Before + (Before.empty() || After.empty() ? "" : ", ") + After)
        .str();
  }
  const bool IsOperand = Pattern.consume_front("(");
  if (Pattern.empty() || !llvm::isDigit(Pattern.front()))
    return std::nullopt;
  const StringRef Text = textOf(U, From(Pattern.front() - '0').take_front());
  Pattern = Pattern.drop_front();
  if (Text.empty() || (IsOperand && !Pattern.consume_front(")")))
    return std::nullopt;
  return IsOperand ? asOperand(Text) : Text.str();
}

/// Takes the placeholder that \p Pattern begins with, after its `$`, off it.
static std::optional<std::string>
takePlaceholder(const LogUnit &U, const LogSite &Site, StringRef &Pattern) {
  if (Pattern.consume_front("name"))
    return Site.Name.str();
  if (Pattern.consume_front("{name/")) {
    const auto [Old, New] = Pattern.split('}').first.split('/');
    Pattern = Pattern.split('}').second;
    const size_t At = Site.Name.find(Old);
    if (At == StringRef::npos)
      return std::nullopt;
    return (Site.Name.take_front(At) + New + Site.Name.substr(At + Old.size()))
        .str();
  }
  // Only the two lowest levels are spelled.
  if (Site.Severity > Level::Debug && Pattern.starts_with_insensitive("level"))
    return std::nullopt;
  const bool IsTrace = Site.Severity == Level::Trace;
  if (Pattern.consume_front("level"))
    return IsTrace ? "trace" : "debug";
  if (Pattern.consume_front("Level"))
    return IsTrace ? "Trace" : "Debug";
  if (Pattern.consume_front("LEVEL"))
    return IsTrace ? "TRACE" : "DEBUG";

  std::string Logger = loggerText(U, Site);
  if (!Logger.empty() && !picksMethods(Site) &&
      Pattern.consume_front("logger."))
    return Logger + (isPointerLike(loggerOf(Site)->getType()) ? "->" : ".");
  if (!Logger.empty() && Pattern.consume_front("address")) {
    const QualType Type = loggerOf(Site)->getType();
    if (Type->isPointerType())
      return Logger;
    return isPointerLike(Type) ? Logger + ".get()" : "&" + Logger;
  }
  return takeArguments(U, Site, Pattern);
}

std::optional<std::string> expandRewrite(const LogUnit &U, const LogSite &Site,
                                         StringRef Pattern) {
  std::string Result;
  while (true) {
    const size_t Dollar = Pattern.find('$');
    Result += Pattern.take_front(Dollar);
    if (Dollar == StringRef::npos)
      return Result;
    Pattern = Pattern.drop_front(Dollar + 1);
    const std::optional<std::string> Value = takePlaceholder(U, Site, Pattern);
    if (!Value)
      return std::nullopt;
    // An empty list of arguments takes its comma with it.
    if (Value->empty())
      Result.resize(StringRef(Result).rtrim(", ").size());
    Result += *Value;
  }
}

bool knowsAllNames(const LogUnit &U, const std::string &Code) {
  const IdentifierTable &Names = U.preprocessor().getIdentifierTable();
  IdentifierInfoLookup *Precompiled = Names.getExternalIdentifierLookup();
  return allNamesIn(U, Code, [&](StringRef Name) {
    return Names.find(Name) != Names.end() ||
           (Precompiled && Precompiled->get(Name));
  });
}

FixItHint replaceHead(const LogUnit &U, const LogSite &Site, StringRef Head) {
  const SourceManager &SM = U.sources();
  SourceRange Tokens = Site.Macro.Range;
  if (!Site.Macro)
    Tokens = Site.Sink->getCallee()->IgnoreImpCasts()->getExprLoc();
  if (const auto *Reference =
          dyn_cast<DeclRefExpr>(Site.Sink->getCallee()->IgnoreImpCasts());
      Reference && !Site.Macro)
    Tokens = Reference->getLocation();
  if (!Head.contains('('))
    Tokens.setEnd(Tokens.getBegin());
  return FixItHint::CreateReplacement(
      CharSourceRange::getTokenRange(SM.getFileLoc(Tokens.getBegin()),
                                     SM.getFileLoc(Tokens.getEnd())),
      Head);
}

const MacroInfo *macroAt(const LogUnit &U, StringRef Name, SourceLocation Loc) {
  Preprocessor &PP = U.preprocessor();
  return PP.getMacroDefinitionAtLoc(PP.getIdentifierInfo(Name), Loc)
      .getMacroInfo();
}

bool givesOwnPlace(const Stmt *S) {
  const auto *Default = dyn_cast<CXXDefaultArgExpr>(S);
  return isa<CXXDefaultInitExpr, PredefinedExpr, SourceLocExpr>(S) ||
         (Default && classNameOf(Default->getType()) != "allocator" &&
          !Default->getType()->isArithmeticType());
}

bool holdsPragma(const LogUnit &U, StringRef Name, SourceLocation Loc) {
  llvm::SmallSetVector<StringRef, 8> Names;
  Names.insert(Name);
  for (size_t Next = 0; Next < Names.size(); ++Next)
    if (const MacroInfo *Macro = macroAt(U, Names[Next], Loc))
      for (const Token &T : Macro->tokens())
        if (T.is(tok::identifier))
          Names.insert(T.getIdentifierInfo()->getName());
  return Names.contains("_Pragma");
}

bool discardsArguments(const MacroInfo &Macro) {
  return Macro.isFunctionLike() &&
         llvm::none_of(Macro.tokens(), [&](const Token &T) {
           return llvm::is_contained(Macro.params(), T.getIdentifierInfo());
         });
}

} // namespace clang::tidy::logtidy
