//===--- Keys.cpp - The keys that keep messages apart ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Keys.h"
#include "ast/Conditions.h"
#include "ast/LibraryCalls.h"
#include "ast/Purity.h"
#include "facts/Values.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "fixes/RuntimeCopy.h"
#include "printing/Interpreter.h"
#include "printing/Twins.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/SiteFinder.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

static bool isNarrowText(QualType Type) {
  if (const auto *String = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl())) {
    const TemplateArgument &Character = String->getTemplateArgs()[0];
    return isText(Type) && isInSystemHeader(*String) &&
           Character.getKind() == TemplateArgument::Type &&
           Character.getAsType()->isCharType();
  }
  if (Type->isPointerType() ? Type->getPointeeType().isVolatileQualified()
                            : Type.isVolatileQualified())
    return false;
  if (!isText(Type) || Type->isRecordType())
    return isText(Type) && isInSystemHeader(*Type->getAsRecordDecl());
  const clang::Type *Element = Type->getPointeeOrArrayElementType();
  return Element->isSpecificBuiltinType(BuiltinType::Char_S) ||
         Element->isSpecificBuiltinType(BuiltinType::Char_U);
}

static std::string castTo(const LogUnit &U, StringRef Type, StringRef Text) {
  return U.language().CPlusPlus
             ? ("static_cast<" + Type + ">(" + Text + ")").str()
             : ("(" + Type + ")(" + Text + ")").str();
}

/// Whether \p E, which is written as \p Text, may have a comma that only braces
/// or angle brackets enclose.
static bool mayHaveBareComma(const Stmt *E, StringRef Text) {
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  return (Text.contains(',') && Text.find_first_of("<[{") != StringRef::npos) ||
         (E->getBeginLoc().isMacroID() &&
          (isa<InitListExpr>(E) || (Name && Name->getNumTemplateArgs() > 1))) ||
         llvm::any_of(E->children(), [](const Stmt *Child) {
           return Child && mayHaveBareComma(Child, "");
         });
}

/// How to write \p Argument as a key, if the runtime compares its type as the
/// log prints it.
static std::optional<std::string>
spellKey(const LogUnit &U, const LogInput &Argument, StringRef Text) {
  const QualType Type = stripped(Argument.E)->getType();
  const bool IsPointer = (Type->isPointerType() || Type->isArrayType()) &&
                         !Type->isFunctionPointerType();
  if (Argument.Use == LogArgument::Slice || Text.starts_with("{"))
    return std::nullopt;
  if (Argument.Use == LogArgument::Address && IsPointer) {
    const bool IsVolatile =
        (Type->isPointerType() ? Type->getPointeeType() : Type)
            .isVolatileQualified();
    return Type->isVoidPointerType()
               ? Text.str()
               : castTo(U,
                        IsVolatile ? "const volatile void *" : "const void *",
                        Text);
  }
  const bool IsNumber =
      (Type->isIntegralOrEnumerationType() && !Type->isBitIntType() &&
       U.context().getTypeSize(Type) <= 64) ||
      Type->isSpecificBuiltinType(BuiltinType::Float) ||
      Type->isSpecificBuiltinType(BuiltinType::Double) ||
      Type->isSpecificBuiltinType(BuiltinType::LongDouble);
  // A stream prints any pointer but one to characters as an address.
  const bool IsAddress =
      Type->isPointerType() && IsPointer && !isText(Type) &&
      Argument.Use != LogArgument::String &&
      (Type->isVoidPointerType() || Type->getPointeeType()->isArithmeticType());
  if (!IsNumber && !IsAddress && !isNarrowText(Type) && !isIntegerRange(Type))
    return std::nullopt;
  // Only parentheses keep a comma from splitting a macro's argument.
  return mayHaveBareComma(Argument.E, Text) ? ("(" + Text + ")").str()
                                            : Text.str();
}

bool mayBeNull(const Expr *Text) {
  Text = Text->IgnoreParenCasts();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Text))
    return mayBeNull(Choice->getTrueExpr()) ||
           mayBeNull(Choice->getFalseExpr());
  const auto *Call = dyn_cast<CXXMemberCallExpr>(Text);
  return !Text->getType()->isArrayType() && !literalOf(Text) &&
         !(Call && classNameOf(objectOf(*Call)->getType()) == "basic_string");
}

bool isInstantiation(const Body &B) {
  if (B.enclosing() && isInstantiation(*B.enclosing()))
    return true;
  return B.function() && B.function()->isTemplateInstantiation();
}

bool bringsOwnNames(const Body &B, const LogSite &Site) {
  return llvm::any_of(B.nodes(Site.First), [](const Stmt *S) {
    const auto *Declaration = dyn_cast<DeclStmt>(S);
    return Declaration &&
           !llvm::all_of(
               Declaration->decls(),
               llvm::IsaPred<VarDecl, StaticAssertDecl, CXXRecordDecl>);
  });
}

/// Whether \p Input names a variable that its log declares.
static bool usesLocalOfLog(const Body &B, const LogInput &Input) {
  return llvm::any_of(B.nodes(Input.E), [&](const Stmt *S) {
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    const Stmt *Declaration = Var ? B.declaration(Var) : nullptr;
    return Declaration && B.contains(Input.Site->First, Declaration) &&
           !B.contains(Input.E, Declaration);
  });
}

/// Whether the log reads \p Input behind another test than that of its level:
///   LOG_WARN(Out << "slow path"; if (Plan) Out << Plan->Name);
static bool isBehindOtherTest(const Body &B, const LogInput &Input,
                              const Printing &Does) {
  for (const Scope *Within = B.scope(Input.E);
       Within && Within != B.scope(Input.Site->First); Within = Within->Parent)
    if (!(Does.TestsLevelInFront && Within == B.scope(Input.Site->Sink)) &&
        llvm::none_of(Does.LibraryLogs, [&](const LogSite &Log) {
          return B.has(Log.First) && (B.contains(Log.First, Within->Owner) ||
                                      B.contains(Log.Last, Within->Owner));
        }))
      return true;
  return false;
}

/// Whether the macro of \p Input takes a lock, and \p Input is shared with
/// other threads.
static bool isUnderLock(const Body &B, const LogInput &Input) {
  return Input.Site->Macro && takesLock(Input.Site->First) &&
         !llvm::all_of(valuesReadBy(B, Input.E), [](const Expr *Read) {
           return placeOf(Read).isLocal();
         });
}

/// Whether \p S reads an atomic, itself or in a function that it calls.
static bool readsAtomic(const LogUnit &U, const Body &B, const Stmt *S) {
  SmallVector<ArrayRef<const Stmt *>> Pending = {B.nodes(S)};
  llvm::SmallPtrSet<const Body *, 4> Seen;
  while (!Pending.empty()) {
    for (const Stmt *Node : Pending.pop_back_val()) {
      if (const auto *E = dyn_cast<Expr>(Node);
          E && (isa<AtomicExpr>(E) || E->getType()->isAtomicType() ||
                classNameOf(E->getType()).contains("atomic")))
        return true;
      if (const Body *Callee = U.bodyOf(calleeOf(Node));
          Callee && Seen.insert(Callee).second)
        Pending.push_back(Callee->nodes());
    }
  }
  return false;
}

/// Whether another thread may change \p Input between the key and the log: it
/// is an atomic, or a global text that the logger may read under its lock.
static bool mayChangeMeanwhile(const LogUnit &U, const Body &B,
                               const LogInput &Input, const Printing &Does) {
  const auto *Global = dyn_cast_or_null<VarDecl>(referencedDecl(Input.E));
  return readsAtomic(U, B, Input.E) ||
         (Global && Global->hasGlobalStorage() && isText(Global->getType()) &&
          !Global->getType()->isPointerType() && !Input.Site->Form &&
          (Does.IsFragile || !Does.Unseen.empty()));
}

static std::string nameFor(const LogUnit &U, const Expr *E) {
  return U.text(E).empty() ? "an argument" : quotedList(U.text(E).str());
}

/// A condition stays in front of the guard.
static bool isCondition(const LogInput &Input) {
  const Expr *Condition = Input.Site->Condition;
  return Condition && stripped(Input.E) == stripped(Condition);
}

static bool isLogger(const LogInput &Input) {
  return !Input.IsInMessage && isObject(Input.E->getType());
}

static Fix doubted(const Twine &Why) { return {{}, {}, {}, Why.str()}; }

/// A guard skips \p Input, and a key evaluates it once more.
static Fix safetyOfEvaluating(PrintAnalysis &Printer, const LogInput &Input) {
  const LogUnit &U = Printer.unit();
  SmallVector<const FunctionDecl *, 2> Unseen;
  const Effect Changes = effectOf(U, Input.E, &Unseen);
  if (Changes == Effect::Evident || Input.Use == LogArgument::Effect)
    return Fix::blocked(nameFor(U, Input.E) +
                        " has a side effect, which a guard would skip");
  Fix Safety;
  // A parameter may empty what is moved into it.
  if (Changes == Effect::Unknown ||
      (isa<CallExpr, ExplicitCastExpr>(Input.E) && Input.E->isXValue()))
    Safety.Doubt = nameFor(U, Input.E) + " may have a side effect";
  for (const FunctionDecl *Function : Unseen) {
    Safety.Presumed.Calls.push_back(Printer.callOf(*Function));
    Safety.Presumed.Calls.back().Is = UnseenCall::Key;
  }
  return Safety;
}

/// Another instantiation may make the calls of \p L where they are no logs, as
/// with a policy class that throws.
static Fix safetyAcrossInstantiations(const LogUnit &U, const Line &L) {
  const auto IsNoLog = [&](const Body &Other, const Stmt *S) {
    return isa<CallExpr>(S) &&
           llvm::any_of(L.Sites,
                        [&](const LogSite &Site) {
                          return S->getSourceRange() ==
                                 Site.Sink->getSourceRange();
                        }) &&
           !siteAround(U, Other, S);
  };
  if (isInstantiation(*L.Within))
    for (const Body &Other : U.bodies())
      if (Other.owner().getLocation() == L.Within->owner().getLocation() &&
          llvm::any_of(Other.nodes(),
                       [&](const Stmt *S) { return IsNoLog(Other, S); }))
        return doubted("in another instantiation, this call is no log");
  return {};
}

static Fix safetyOf(PrintAnalysis &Printer, const Line &L,
                    const Printing &Does) {
  Fix Safety{{},
             {},
             Does.Effect,
             Does.Doubt,
             {Does.Unseen, Does.streamsWith(WholeLine), Does.PrintsNumbers}};
  Safety.Presumed.HasOneThread = Does.SetsUpEachThread;
  for (const LogSite &Site : L.Sites) {
    for (const LogArgument &Argument : Site.Arguments)
      if (Argument.Use == LogArgument::Effect)
        Safety.add(
            safetyOfEvaluating(Printer, {Argument.E, &Site, Argument.Use}));
    // `Op.Id` is a constant for one type, and a member of the next.
    Safety.RestsOnInstantiation |=
        isInstantiation(*L.Within) &&
        (Site.Receiver || !Site.Arguments.empty() || !Does.Inputs.empty());
  }
  for (const LogInput &Input : Does.Inputs)
    if (!isCondition(Input))
      Safety.add(safetyOfEvaluating(Printer, Input));
  return Safety;
}

Fix safetyOfOtherPasses(PrintAnalysis &Printer, const LogInput &Input) {
  const LogUnit &U = Printer.unit();
  SmallVector<const FunctionDecl *, 2> Unseen;
  if (!isWhollyInert(U, Input.E, &Unseen))
    return doubted(nameFor(U, Input.E) +
                   " may throw or end the program, and would run on other "
                   "passes than before");
  Fix Safety;
  for (const FunctionDecl *Function : Unseen) {
    Safety.Presumed.Calls.push_back(Printer.callOf(*Function));
    Safety.Presumed.Calls.back().Is = UnseenCall::InertKey;
  }
  return Safety;
}

Fix safetyOfSkipping(PrintAnalysis &Printer, ArrayRef<Line> Instances) {
  Fix Safety;
  for (const Line &Instance : Instances)
    Safety.add(safetyOf(Printer, Instance, Printer.of(Instance)));
  Safety.add(safetyAcrossInstantiations(Printer.unit(), Instances.front()));
  return Safety;
}

/// The library's log that a project's macro sends to \p Logger, if its entry
/// says how to tell loggers apart.
static const LogSite *keyedLogTo(const Body &B, const Printing &Does,
                                 const LogInput &Logger) {
  if (!isLogger(Logger) || Logger.Site->Form)
    return nullptr;
  const auto *Found = llvm::find_if(Does.LibraryLogs, [&](const LogSite &Log) {
    return !Log.Form->LoggerKey.empty() && Log.Receiver &&
           B.has(Log.Receiver) && B.contains(Log.Receiver, Logger.E);
  });
  return Found == Does.LibraryLogs.end() ? nullptr : Found;
}

/// One site may serve several loggers, each with output of its own.
static std::optional<std::string>
spellLogger(const LogUnit &U, const LogInput &Logger, LogSite Site) {
  // A library's call may take other objects too, such as a source location.
  const bool IsNamed =
      Site.Form && !Site.Form->LoggerKey.empty() && Site.Receiver &&
      U.context().hasSameUnqualifiedType(loggerOf(Site)->getType(),
                                         stripped(Logger.E)->getType());
  Site.Receiver = Logger.E;
  if (!IsNamed && Logger.E->getType()->isPointerType() &&
      !U.text(Logger.E).empty() && !Logger.E->isImplicitCXXThis())
    return U.text(Logger.E).str();
  if (!IsNamed && !Logger.E->isLValue() && !isa<CXXThisExpr>(Logger.E))
    return std::nullopt;
  return expandRewrite(U, Site,
                       IsNamed ? StringRef(Site.Form->LoggerKey) : "$address");
}

static Fix addKey(const LogUnit &U, const Line &L, const LogInput &Input,
                  Keys &Out) {
  const StringRef Text = U.text(Input.E);
  if (Text.empty() && !Input.E->isImplicitCXXThis())
    return Fix::blocked(
        "a macro supplies a value that may differ between lines");
  if (usesLocalOfLog(*L.Within, Input))
    return Fix::blocked(
        nameFor(U, Input.E) +
        " has no meaning in front of the log, and so cannot be a key");
  const LogSite *Inner = keyedLogTo(*L.Within, Out.Does, Input);
  const bool MayBeNull =
      Inner && !isAlwaysReached(*L.Within, *Inner, *Input.Site);
  std::optional<std::string> Key =
      isLogger(Input)
          ? spellLogger(U, Input, Inner && !MayBeNull ? *Inner : *Input.Site)
          : spellKey(U, Input, Text);
  if (!Key)
    return Fix::blocked(
        nameFor(U, Input.E) +
        " cannot be a key, and a plain once would hide its other values");
  if (isIntegerRange(stripped(Input.E)->getType()))
    if (const RuntimeCopy Runtime = RuntimeCopy::of(U);
        Runtime.HasKeys && !Runtime.TakesRanges)
      return Fix::blocked("the project's <" + RuntimeHeader +
                          "> is too old to key on " + nameFor(U, Input.E) +
                          "; 'logtidy init' says how to update it");
  // The key of a C string follows the pointer.
  const bool IsCString =
      isText(Input.E->getType()) && Input.Use != LogArgument::Address &&
      stripped(Input.E)->getType()->isPointerType() && mayBeNull(Input.E);
  const bool MayLackValue =
      Input.IsLazy && (!isAlwaysDefined(*L.Within, Input.E) ||
                       (IsCString && !Input.Site->Form));
  Out.Safety.Presumed.HasNoThreads |=
      mayChangeMeanwhile(U, *L.Within, Input, Out.Does);
  if (MayLackValue)
    Out.LazyKey = nameFor(U, Input.E);
  SmallVector<StringRef, 2> Parts;
  StringRef(*Key).split(Parts, "; ", /*MaxSplit=*/isLogger(Input) ? -1 : 0);
  for (const StringRef Part : Parts)
    if (!llvm::is_contained(Out.Expressions, Part))
      Out.Expressions.push_back(Part.str());
  if (IsCString && !Input.IsReadAsText && !Input.IsLookedInto)
    return doubted("the key reads " + nameFor(U, Input.E) +
                   " as a string, and the log does not");
  if (Input.IsLookedInto || MayBeNull)
    return doubted("'" + Input.Site->Name + "' reads more of " +
                   (Text.empty() ? "its object" : nameFor(U, Input.E)) +
                   " than a key would");
  if (const auto *Object = dyn_cast_or_null<VarDecl>(referencedDecl(Input.E));
      Object && Object->hasLocalStorage() && isLogger(Input) &&
      Object->getType()->isRecordType() && Parts.size() == 1)
    return doubted(nameFor(U, Input.E) +
                   " may be another logger each time, at the same address");
  if (Input.Site->Form)
    return {};
  if (isUnderLock(*L.Within, Input))
    return doubted("the log reads " + nameFor(U, Input.E) +
                   " under a lock, and the key would not");
  if (MayLackValue && isBehindOtherTest(*L.Within, Input, Out.Does))
    return doubted("the key reads " + nameFor(U, Input.E) +
                   " each time, and the log only behind a test");
  if (bringsOwnNames(*L.Within, *Input.Site))
    return doubted(nameFor(U, Input.E) +
                   " may mean something else in front of '" + Input.Site->Name +
                   "'");
  return {};
}

/// A key of one instantiation may be a constant of class type in \p L.
static Fix obstacleToKeys(const LogUnit &U, const Line &L, const Keys &Needed) {
  for (const LogSite &Site : L.Sites)
    for (const Expr *Operand : operandsOf(U, *L.Within, Site))
      if (const Expr *Written = Operand->IgnoreUnlessSpelledInSource();
          Written->getType()->isRecordType() && !isText(Written->getType()) &&
          !isIntegerRange(Written->getType()) &&
          llvm::is_contained(Needed.Expressions, U.text(Written)))
        return Fix::blocked(nameFor(U, Written) +
                            " cannot be a key in every instantiation");
  return {};
}

Keys keysOf(PrintAnalysis &Printer, ArrayRef<Line> Instances) {
  constexpr size_t MaxKeys = 16;
  const LogUnit &U = Printer.unit();
  Keys Out;
  std::optional<Printing> First;
  for (const Line &L : Instances) {
    Out.Does = Printer.of(L);
    if (!First)
      First = Out.Does;
    Out.Safety.add(safetyOf(Printer, L, Out.Does));
    for (const LogSite &Site : L.Sites) {
      if (Site.PrintsErrno)
        Out.Safety.add(Fix::blocked("the line depends on 'errno'"));
      for (const LogArgument &Argument : Site.Arguments)
        if (Argument.Hidden && Site.Form &&
            !isConstant(Argument.E, U.context()))
          Out.Safety.add(Fix::blocked(
              "a macro supplies a value that may differ between lines"));
    }
    // After a doubt, what the log reads is not known.
    for (const bool Loggers : {false, true})
      for (const LogInput &Input : Out.Does.Inputs)
        if ((Input.IsRead || !Out.Does.Doubt.empty()) && !isCondition(Input) &&
            isLogger(Input) == Loggers)
          Out.Safety.add(addKey(U, L, Input, Out));
  }
  Out.Does = First.value_or(Printing());
  Out.Safety.add(safetyAcrossInstantiations(U, Instances.front()));
  for (const Line &L : Instances)
    Out.Safety.add(obstacleToKeys(U, L, Out));
  if (Out.Expressions.size() > MaxKeys)
    Out.Safety.add(Fix::blocked(
        "it prints more than 16 values, the most that a key holds"));
  return Out;
}

std::string quotedList(ArrayRef<std::string> Expressions) {
  std::string List;
  for (const auto [Index, Expression] : llvm::enumerate(Expressions)) {
    if (Index > 0)
      List += Index + 1 == Expressions.size() ? " and " : ", ";
    SmallVector<StringRef> Parts;
    llvm::SplitString(Expression, Parts);
    List += "'" + llvm::join(Parts, " ") + "'";
  }
  return List;
}

} // namespace clang::tidy::logtidy
