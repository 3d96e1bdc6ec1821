//===--- Wrappers.cpp - A project's own log functions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/Wrappers.h"
#include "ast/Conditions.h"
#include "ast/Stops.h"
#include "loggers/Conventions.h"
#include "sites/FormatCalls.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::logtidy {

bool takesFormat(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const ArrayRef<ParmVarDecl *> Parameters =
      (Pattern ? *Pattern : Function).parameters();
  const ASTContext &Context = Function.getASTContext();
  return Function.isVariadic() ||
         (!Parameters.empty() &&
          (Parameters.back()->isParameterPack() ||
           Context.hasSameType(Parameters.back()->getOriginalType(),
                               Context.getBuiltinVaListType())));
}

bool consumesInput(const FunctionDecl &Function) {
  const auto IsSource = [](const ParmVarDecl *Parameter) {
    const QualType Target = Parameter->getType()->getPointeeType();
    return !Target.isNull() && Target->isRecordType() &&
           !Target.isConstQualified() &&
           !names().Logging.occursIn(classNameOf(Target));
  };
  return Function.getReturnType()->isArithmeticType() &&
         !takesFormat(Function) && !isInSystemHeader(Function) &&
         llvm::any_of(Function.parameters(), IsSource);
}

bool isDeclaredAsLogger(const FunctionDecl &Function) {
  const Words Name(nameOf(&Function));
  const QualType Result = Function.getReturnType();
  if (Name.empty() || names().NotLogging.occursIn(Name) ||
      consumesInput(Function) ||
      !(Result->isVoidType() || Result->isIntegerType()))
    return false;
  // `uint8_t *` is data to print, and `char *` a buffer to print into.
  const auto IsSink = [](const ParmVarDecl *Parameter) {
    const QualType Type = Parameter->getType();
    return classNameOf(Type).contains("FILE") ||
           classNameOf(Type) == "basic_ostream" ||
           (Type->isPointerType() && isText(Type) &&
            !Type->getPointeeType()->isSpecificBuiltinType(
                BuiltinType::UChar) &&
            !Type->getPointeeType().isConstQualified());
  };
  // Old code does not make its format const.
  if (llvm::any_of(Function.parameters().drop_back(Function.isVariadic() &&
                                                   !Function.param_empty()),
                   IsSink))
    return false;
  if (names().Logging.occursIn(Name))
    return true;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Method && names().Writer.contains(Name.front()) &&
      nameOf(Method->getParent()).ends_with_insensitive("logger"))
    return true;
  // `logerr` is one word. So is `login`, but that takes no format.
  if (Name.front().starts_with("log") &&
      (Function.hasAttr<FormatAttr>() ||
       (Function.isVariadic() && levelInName(Words(Name.front().substr(3))))))
    return true;

  // `error` alone may just as well store its message.
  return levelInName(Name) &&
         (takesFormat(Function) ||
          names().Logging.occursIn(qualifiedNameOf(Function)));
}

/// Whether \p Site prints a text parameter of \p B with at most a short prefix.
static bool relaysParameter(const Body &B, const LogSite &Site) {
  constexpr size_t MaxPrefixWords = 3;
  const StringRef Prefix = StringRef(Site.Text).rsplit("{}").first.rtrim("{} ");
  const size_t OwnWords = Words(Site.Text).size();
  if (OwnWords > MaxPrefixWords || OwnWords != Words(Prefix).size() ||
      (OwnWords > 0 && !StringRef(":]-|>").contains(Prefix.back()) &&
       !(OwnWords == 1 && Prefix.upper() == Prefix &&
         (levelInName(Words(Prefix)) || Words(Prefix).front().size() == 1))))
    return false;
  return B.function()->isVariadic() ||
         llvm::any_of(Site.Arguments, [&](const LogArgument &Argument) {
           // `fmt::format(Text, Values...)` is still its caller's text.
           if (const auto *Call = dyn_cast<CallExpr>(stripped(Argument.E));
               Call && Call->getNumArgs() > 0 &&
               nameOf(Call->getDirectCallee()).ends_with("format"))
             return isa_and_nonnull<ParmVarDecl>(placeOf(Call->getArg(0)).Root);
           const auto *Parameter =
               dyn_cast_or_null<ParmVarDecl>(placeOf(Argument.E).Root);
           if (const auto *Call =
                   dyn_cast<CXXMemberCallExpr>(stripped(Argument.E)))
             Parameter = dyn_cast_or_null<ParmVarDecl>(
                 referencedDecl(Call->getImplicitObjectArgument()));
           return Parameter && isText(Parameter->getType());
         });
}

/// Whether \p B keeps state or uses a limited log, and so may hold lines back.
static bool mayLimit(const LogUnit &U, const Body &B) {
  for (const auto &[Target, Writes] : B.allWrites())
    if (const auto *Var = dyn_cast<VarDecl>(Target);
        Var && Var->isStaticLocal() &&
        !classNameOf(Var->getType()).contains("mutex") &&
        !isText(Var->getType()))
      return true;
  return llvm::any_of(U.sites(B), [&](const LogSite &Site) {
    return Site.Limited != Limit::None ||
           limitAround(B.parent(Site.First)->getBeginLoc(), U.sources(),
                       U.language()) != Limit::None;
  });
}

bool isUnrelatedCall(const Body &B, const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || isInSystemHeader(*Callee) || Call->getBuiltinCallee() ||
      !B.isDiscarded(Call) || names().LoggingChore.occursIn(nameOf(Callee)))
    return false;
  return llvm::none_of(argumentsOf(*Call), [](const Expr *Argument) {
    return isText(stripped(Argument)->getType()) ||
           isObject(stripped(Argument)->getType());
  });
}

/// Whether \p Condition tests what a caller asserts, and not a level or a name.
static bool testsClaim(const Body &B, const Expr *Condition) {
  return llvm::any_of(valuesReadBy(B, Condition), [](const Expr *Read) {
    const auto *Parameter = dyn_cast<ParmVarDecl>(referencedDecl(Read));
    return Parameter && !isText(Parameter->getType()) &&
           !Parameter->getType()->isEnumeralType() &&
           !Words(nameOf(Parameter)).contains("level");
  });
}

static bool onlyLogs(const Body &B, const Stmt *S, ArrayRef<LogSite> Sites,
                     bool MayTest) {
  if (!S || isa<DeclStmt, NullStmt>(S) || (MayTest && isa<ReturnStmt>(S)))
    return true;
  if (llvm::any_of(Sites, [&](const LogSite &Site) {
        return B.contains(S, Site.First) && B.scope(Site.First) == B.scope(S) &&
               !isa<CompoundStmt>(S);
      }))
    return true;
  const auto Recurse = [&](const Stmt *Part) {
    return onlyLogs(B, Part, Sites, MayTest);
  };
  if (const auto *If = dyn_cast<IfStmt>(S))
    return MayTest && If->getCond() && !testsClaim(B, If->getCond()) &&
           Recurse(If->getThen()) && Recurse(If->getElse());
  if (isa<CompoundStmt>(S))
    return llvm::all_of(S->children(), Recurse);
  const auto *Call = isa<Expr>(S)
                         ? dyn_cast<CallExpr>(cast<Expr>(S)->IgnoreImplicit())
                         : nullptr;
  return Call && Call->getDirectCallee() &&
         (Call->getBuiltinCallee() ||
          isInSystemHeader(*Call->getDirectCallee()));
}

/// The log that makes \p B a wrapper whatever its name, or null.
static const LogSite *relayedSite(const LogUnit &U, const Body &B) {
  constexpr size_t MaxWrapperStatements = 8;
  const FunctionDecl *Function = B.function();
  const auto *Block =
      Function ? dyn_cast<CompoundStmt>(Function->getBody()) : nullptr;
  if (!Block || Block->size() > MaxWrapperStatements ||
      !Function->getReturnType()->isVoidType())
    return nullptr;
  const ArrayRef<LogSite> Sites = U.sites(B);
  // Every statement must be a log, a declaration or a library call. A function
  // that takes a format may also ask whether its level or its channel is on.
  const bool MayTest =
      takesFormat(*Function) && !names().Assertion.occursIn(nameOf(Function));
  if (!llvm::all_of(Block->body(), [&](const Stmt *S) {
        return onlyLogs(B, S, Sites, MayTest);
      }))
    return nullptr;
  const auto *Found = llvm::find_if(
      Sites, [&](const LogSite &Site) { return relaysParameter(B, Site); });
  return Found == Sites.end() ? nullptr : Found;
}

bool isLogWrapper(const LogUnit &U, const Body &B) {
  if (!B.function() || mayLimit(U, B))
    return false;
  return relayedSite(U, B) ||
         (isDeclaredAsLogger(*B.function()) &&
          llvm::any_of(U.sites(B), [&](const LogSite &Site) {
            return relaysParameter(B, Site);
          }));
}

/// The function to which the statement \p S hands a text that is no literal.
static const FunctionDecl *receiverOfText(const Body &B, const Stmt *S) {
  const auto PassesText = [](const Expr *Argument) {
    return isText(stripped(Argument)->getType()) && !literalOf(Argument);
  };
  const auto *Call = dyn_cast<CallExpr>(S);
  return Call && B.isDiscarded(Call) &&
                 llvm::any_of(Call->arguments(), PassesText)
             ? Call->getDirectCallee()
             : nullptr;
}

/// \p Wrapper, and the visible functions that it hands its text on to, such as
/// a twin that takes a `va_list`.
static llvm::SmallSetVector<const Body *, 4>
carriersOfText(const LogUnit &U, const Body *Wrapper) {
  constexpr size_t MaxCarriers = 8;
  llvm::SmallSetVector<const Body *, 4> Carriers;
  if (Wrapper)
    Carriers.insert(Wrapper);
  for (size_t Next = 0; Next < std::min(Carriers.size(), MaxCarriers); ++Next)
    for (const Stmt *S : Carriers[Next]->nodes())
      if (const Body *Callee = U.bodyOf(receiverOfText(*Carriers[Next], S)))
        Carriers.insert(Callee);
  return Carriers;
}

/// Whether \p B neither logs, nor writes to a log file, nor hands a text to a
/// printer out of sight.
static bool keepsText(const LogUnit &U, const Body &B) {
  return U.sites(B).empty() && llvm::none_of(B.nodes(), [&](const Stmt *S) {
           if (const auto *Call = dyn_cast<CallExpr>(S);
               Call && Call->getNumArgs() > 0 &&
               nameOf(Call->getDirectCallee()).ends_with("fprintf"))
             return names().LogFile.occursIn(U.text(Call->getArg(0)));
           const FunctionDecl *Callee = receiverOfText(B, S);
           return Callee && !isInSystemHeader(*Callee) && !U.bodyOf(Callee) &&
                  names().Printer.occursIn(nameOf(Callee));
         });
}

/// Whether \p Call gives a bare number as its level, as `VLOG(2)` does. Such a
/// log waits for a verbosity.
static bool hasNumberedLevel(const CallExpr &Call) {
  for (const auto [Parameter, Argument] :
       llvm::zip(Call.getDirectCallee()->parameters(), argumentsOf(Call))) {
    const auto *Number = dyn_cast<IntegerLiteral>(stripped(Argument));
    if (Number && Number->getLocation().isFileID() &&
        !Number->getValue().isZero() &&
        names().LogLevel.occursIn(nameOf(Parameter)))
      return true;
  }
  return false;
}

std::optional<LogSite> readWrapperCall(const LogUnit &U, const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const Body *Definition = U.bodyOf(&Callee);
  // A wrapper hands its format on to a twin that takes a `va_list`.
  const bool HandsOn = Definition && takesFormat(Callee) &&
                       llvm::any_of(argumentsOf(Call), [](const Expr *E) {
                         return isText(stripped(E)->getType()) &&
                                isa_and_nonnull<ParmVarDecl>(referencedDecl(E));
                       });
  if (Call.getBuiltinCallee() ||
      (!HandsOn && llvm::none_of(argumentsOf(Call), holdsLiteralText)))
    return std::nullopt;
  // `start_timer_dbg(Timer, __FILE__, __LINE__)` has no message.
  if (llvm::none_of(argumentsOf(Call), [&](const Expr *E) {
        return isText(stripped(E)->getType()) && !isFileName(U, E);
      }))
    return std::nullopt;
  // An empty body is how some builds compile a level out.
  if (Definition && Definition->nodes().size() == 1)
    return std::nullopt;
  const LogSite *Inner = Definition ? relayedSite(U, *Definition) : nullptr;
  const FormatCall Form = formatCallOf(U, Call);
  const bool Logs =
      Inner || isDeclaredAsLogger(Callee) || Form >= FormatCall::Levelled;
  if (!Logs && Form == FormatCall::None)
    return std::nullopt;
  const auto Carriers = carriersOfText(U, Definition);
  if (!Logs && Definition && llvm::all_of(Carriers, [&](const Body *Carrier) {
        return keepsText(U, *Carrier);
      }))
    return std::nullopt;
  // A function that logs a text of its own is judged where it does so.
  if (Definition && !Inner && !U.sites(*Definition).empty() &&
      !Callee.isVariadic() && !Callee.isTemplateInstantiation() &&
      !isLogWrapper(U, *Definition))
    return std::nullopt;

  LogSite Site;
  Site.Name = nameOf(&Callee);
  // A wrapper that picks among levels has none of its own.
  const bool HasOneLevel =
      Inner && llvm::all_of(U.sites(*Definition), [&](const LogSite &Log) {
        return Log.Severity == Inner->Severity;
      });
  if (const std::optional<Level> Named = levelInName(Words(Site.Name)))
    Site.Severity = *Named;
  else if (!Logs)
    Site.Severity = Level::Unlevelled;
  else if (Form == FormatCall::Channelled || hasNumberedLevel(Call))
    Site.Severity = Level::Debug;
  else
    Site.Severity = HasOneLevel ? Inner->Severity : Level::Info;
  if (!Logs) {
    Site.Output =
        standardStream(U, Call.getArg(0)).value_or(Destination::Stdout);
    Site.EndsLine = false;
  }
  Site.Limited =
      limitInName(Site.Name) == Limit::None ? Limit::None : Limit::OncePerKey;
  Site.Receiver = objectOf(Call);
  if (Definition && mayLimit(U, *Definition))
    Site.Limited = Limit::OncePerKey;
  for (const Body *Carrier : Carriers)
    for (const LogSite &Log : U.sites(*Carrier))
      Site.PrintsErrno |= Log.PrintsErrno;
  readArguments(U, Site, asPieces(argumentsOf(Call)), FormatStyle::Inferred);
  if (!Site.LevelArgument)
    Site.Severity = logLevelGivenTo(U, Call).value_or(Site.Severity);
  if (Inner && Site.Severity == Level::Unlevelled) {
    Site.Output = Inner->Output;
    Site.Severity = levelInName(Words(Inner->Text)).value_or(Level::Unlevelled);
  }
  if (Callee.isNoReturn() || (Definition && neverReturns(U, &Callee)))
    Site.Severity = Level::Fatal;
  return Site;
}

} // namespace clang::tidy::logtidy
