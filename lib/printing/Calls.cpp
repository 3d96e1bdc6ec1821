//===--- Calls.cpp - The interpreter's calls ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/LibraryCalls.h"
#include "ast/Purity.h"
#include "loggers/Conventions.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/SiteFinder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::logtidy {

SmallVector<Interpreter::Operand, 8>
Interpreter::evaluateAll(ArrayRef<const Expr *> Arguments) {
  SmallVector<Operand, 8> All;
  for (const Expr *Argument : Arguments)
    All.push_back({Argument, evaluate(Argument)});
  return All;
}

static bool isStandard(const FunctionDecl &Function) {
  return Function.getBuiltinID() != 0 ||
         (Function.isExternC() && Interpreter::isWriter(Function)) ||
         isInSystemHeader(*Function.getCanonicalDecl());
}

Value Interpreter::evaluateCall(const CallExpr &Call) {
  const Expr *Object = objectOf(Call);
  SmallVector<Operand, 8> All =
      evaluateAll(Object ? ArrayRef(Object) : ArrayRef<const Expr *>());
  llvm::append_range(All, evaluateAll(argumentsOf(Call)));
  const FunctionDecl *Callee = certainCallee(Call);
  if (!Callee) {
    doubt(Call.getDirectCallee()
              ? "calls " + quoted(Call.getDirectCallee()) +
                    ", which may be overridden"
              : "calls through a pointer, which may lead anywhere");
    return Value::outside(nullptr);
  }
  if (isStandard(*Callee) && !U.bodyOf(Callee)) {
    if (mayCallBack(&Call))
      doubt("calls '" + Callee->getNameAsString() +
            "', which may run other code of the project's");
    Result.IsPartial |=
        Now.IsReached && llvm::any_of(All, [](const Operand &Next) {
          return isStream(stripped(Next.E)->getType()) &&
                 (Next.Is.IsOutside || Next.Is.Inputs != 0 ||
                  (Next.Is.Streams == 0 && Next.Is.Cell == 0));
        });
    return Callee->isExternC() || Callee->getDeclContext()->isTranslationUnit()
               ? callC(*Callee, All)
               : callCXX(*Callee, All);
  }
  const bool MayPrint = Callee->getReturnType()->isVoidType() ||
                        (frame().Within && frame().Within->has(&Call) &&
                         frame().Within->isDiscarded(&Call));
  const Value Given = call(*Callee, Object ? All.front().Is : Value(),
                           ArrayRef(All).drop_front(Object ? 1 : 0), MayPrint);
  if (Given.Streams != 0 && llvm::none_of(All, [](const Operand &Next) {
        return Next.Is.Streams != 0;
      }))
    Result.Streams.push_back(Call.getCallee()->IgnoreParenImpCasts());
  return Given;
}

Value Interpreter::evaluateConstruction(const CXXConstructExpr &Construct) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  const auto Arguments = evaluateAll(argumentsOf(Construct));
  if (mayCallBack(&Construct))
    doubt("makes a '" + classNameOf(Construct.getType()) +
          "', which may run other code of the project's");
  if (isStandard(Constructor))
    return constructStandard(Construct, Arguments);
  // The copy stands for the original.
  if (Construct.isElidable() ||
      (Constructor.isCopyOrMoveConstructor() && Constructor.isTrivial())) {
    if (Arguments.front().E->isLValue())
      Merged.insert(Arguments.front().Is.Cell);
    return Arguments.front().Is;
  }
  const Value Made = newCell({});
  if (!Constructor.isTrivial())
    call(Constructor, Made, Arguments, /*MayPrint=*/false);
  return Made;
}

void Interpreter::destroy(const Object &Dying) {
  const CXXRecordDecl &Class = *Dying.Class;
  // The only standard objects that the interpreter makes are texts and locks.
  if (!Class.hasDefinition() || Class.hasTrivialDestructor() ||
      isInSystemHeader(Class) || !Class.getDestructor() || Budget == 0)
    return;
  if (!Class.getDestructor()->isDefaulted())
    call(*Class.getDestructor(), Dying.Where, {}, /*MayPrint=*/true);
  for (const FieldDecl *Field : Class.fields())
    if (const CXXRecordDecl *Part =
            Field->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl())
      destroy({fieldOf(Dying.Where, *Field), Part});
  for (const CXXBaseSpecifier &Base : Class.bases())
    destroy({Dying.Where, Base.getType()->getAsCXXRecordDecl()});
}

Value Interpreter::call(const FunctionDecl &Callee, const Value &This,
                        Operands Arguments, bool MayPrint) {
  noteLevel(levelInName(Words(nameOf(&Callee))));
  for (const Operand &Argument : Arguments)
    noteLevel(levelOfArgument(U, Argument.E));
  // What a format asks for is printed, however it is passed on.
  Value Nowhere;
  Nowhere.Streams = 1U << StreamCount;
  const size_t Named =
      std::min<size_t>(Callee.getNumParams(), Arguments.size());
  if (Named > 0 && Named < Arguments.size() &&
      literalOf(Arguments[Named - 1].E)) {
    append(Nowhere,
           formatAll(Arguments.drop_front(Named - 1), FormatStyle::Printf));
  } else {
    for (const Operand &Rest : Arguments.drop_front(Named)) {
      const auto *Input =
          llvm::find_if(Result.Inputs, [&](const LogInput &Next) {
            return Next.E && stripped(Next.E) == stripped(Rest.E);
          });
      append(Nowhere, formatPrintfArgument(Rest, Input == Result.Inputs.end()
                                                     ? LogArgument::Value
                                                     : Input->Use));
    }
  }
  ParameterSet Texts = 0;
  for (const Operand &Rest : Arguments.drop_front(Named))
    Texts |= isText(Rest.E->getType()) ? Rest.Is.Inputs : 0;
  const llvm::SaveAndRestore Outer(VariadicTexts,
                                   Callee.isVariadic() ? Texts : VariadicTexts);
  if (const Body *Definition = U.bodyOf(&Callee))
    return enter(*Definition, This, Arguments);
  // A constructor that the compiler writes only initialises the members.
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee);
      Constructor && Constructor->isDefaulted() &&
      Constructor->isDefaultConstructor() && Constructor->hasBody())
    return enter(Body(*Constructor->getDefinition(), nullptr, nullptr), This,
                 {});
  return callUnseen(Callee, This, Arguments, MayPrint);
}

Value Interpreter::enter(const Body &Definition, const Value &This,
                         Operands Arguments) {
  constexpr size_t MaxDepth = 24;
  const FunctionDecl &Function = *Definition.function();
  if (Frames.size() > MaxDepth ||
      llvm::any_of(llvm::drop_begin(Frames), [&](const Frame &Caller) {
        return Caller.Within == &Definition;
      })) {
    doubt("is too deep to follow");
    return {};
  }
  Frame Callee{nameOf(&Function).empty() ? frame().Name : quoted(&Function),
               Definition.lambda() ? frame().This : This};
  Callee.Within = &Definition;
  Callee.Serial = ++FrameCount;
  if (U.bodyOf(&Function)) {
    const auto [Logs, IsNew] = Shared.LibraryLogs.try_emplace(&Definition);
    if (IsNew)
      Logs->second = findLibraryLogs(U, Definition, Definition.nodes());
    Callee.LibraryLogs = Logs->second;
  }
  Frames.push_back(std::move(Callee));
  if (U.bodyOf(&Function))
    Result.Entered.push_back(&Definition);
  for (const auto [Parameter, Argument] :
       llvm::zip(Function.parameters(), Arguments))
    declare(*Parameter, Argument.Is);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function)) {
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      const Value Initial = evaluate(Init->getInit());
      if (const FieldDecl *Field = Init->getAnyMember())
        initialize(This, *Field, Initial);
      else if (!Init->getInit()->getType()->getAsCXXRecordDecl() ||
               !Init->getInit()->getType()->getAsCXXRecordDecl()->isEmpty())
        doubt("builds an object that is not followed");
      destroyDownTo(0);
    }
  }
  run(Function.getBody());
  Now.join(frame().Returned);
  const Value Given = frame().Yield.value_or(Value());
  Frames.pop_back();
  return Given;
}

UnseenCall PrintAnalysis::callOf(const FunctionDecl &Function) {
  UnseenCall Call;
  Call.Id = Ids.of(Function);
  Call.Name = Function.getNameAsString();
  return Call;
}

Value Interpreter::callUnseen(const FunctionDecl &Callee, const Value &This,
                              Operands Arguments, bool MayPrint) {
  if (!Now.IsReached)
    return {};
  UnseenCall Call = Shared.callOf(Callee);
  Call.MayPrint = MayPrint;
  SmallVector<Value, 8> Given = {This};
  for (const Operand &Argument : Arguments.take_front(
           std::min(Callee.getNumParams(), MaxParameters - 1))) {
    const QualType Type = Argument.E->getType();
    // It may store through a pointer or a reference.
    const QualType Target =
        Argument.E->isGLValue() ? Type : Type->getPointeeType();
    Result.IsPartial |= Argument.Is.Cell != 0 && !Target.isNull() &&
                        !Target.isConstQualified() &&
                        !(referencedDecl(Argument.E) &&
                          isArgumentList(*referencedDecl(Argument.E)));
    Given.push_back(Argument.E->isGLValue() && Type->isScalarType()
                        ? load(Argument.Is, Type)
                        : Argument.Is);
    // Whatever it does with a number or a text, it must be a key.
    const Value Read = isText(Type) ? textOf(Given.back()) : Given.back();
    if (!isObject(Type) && (Read.Origins & ~Value::FromClock) != 0)
      object("passes on " + quoted(Read.Source) +
             ", which may differ between lines and is no key");
    if ((Read.Under & ~Now.Under) != 0)
      object(LevelChangesLine);
    if (Given.back().MayLackEnd)
      doubt("may read past the end of a view");
    Given.back().Ends = Read.Ends;
  }
  for (const auto [Index, Argument] : llvm::enumerate(Given)) {
    const Value Content = contentOf(Argument);
    markInputs(Content.Inputs, &LogInput::IsRead);
    Call.Arguments.push_back(Argument.Ends);
    if (Argument.isUnkeyed() && !IsSummary)
      object("passes on an object that may differ between lines and is no key");
    if (Content.Inputs != 0 || Content.IsOutside ||
        (Argument.Cell != 0 && ((Content.Origins & ~Value::FromClock) != 0 ||
                                (Content.Under & ~Now.Under) != 0)))
      Call.Sealed |= 1U << Index;
    if (Argument.Cell != 0 && Index == 0 && (Call.Sealed & 1U) == 0)
      Call.Scratch |= 1U << Index;
  }
  if (VariadicTexts != 0 && Given.size() < MaxParameters &&
      (Callee.isVariadic() ||
       llvm::any_of(Callee.parameters(), [](const ParmVarDecl *Parameter) {
         return isArgumentList(*Parameter);
       })))
    Call.Sealed |= 1U << Given.size();
  // It may keep a pointer to an object that it is given, for the destructor to
  // read.
  if (Call.Scratch != 0)
    for (const auto [Argument, Is] :
         llvm::zip(Arguments, llvm::drop_begin(Given)))
      if (const Value Content = contentOf(Is);
          isObject(Argument.E->getType()) &&
          (Content.IsOutside || Content.Inputs != 0))
        store(This, Value::outside(Content.Source), /*IsEvident=*/false);
  Result.Unseen.push_back(std::move(Call));
  Result.PrintsNumbers |= llvm::any_of(Arguments, [](const Operand &Next) {
    return Next.E->getType()->isArithmeticType();
  });
  if (MayPrint) {
    Value Logger;
    Logger.Streams = setOf(Destination::Logger);
    append(Logger, Value::text(WholeLine | NoText));
  }
  if (Callee.isNoReturn())
    effect("does not return");
  if (isObject(Callee.getReturnType().getNonReferenceType()))
    return Value::outside(nullptr, This.IsGlobal ||
                                       (This.Inputs == 0 && !This.IsOutside &&
                                        Arguments.empty()));
  // Its conduct lets it give the level, so a number is only for a test.
  Value Answer;
  if (!isText(Callee.getReturnType())) {
    Answer.Origins = Value::FromLevel;
    Answer.Source = &Callee;
  }
  return Answer;
}

/// How the line of \p Log ends, given the text of its first and last operands.
static Endings endingOf(const LogSite &Log, Endings First, Endings Last) {
  if (Log.EndsLine)
    return WholeLine;
  if (Log.Template.empty())
    return NoText;
  const TextPiece &End = Log.Template.back();
  if (End.Is == TextPiece::Literal)
    return StringRef(End.Text).ends_with("\n") ? WholeLine : OpenLine;
  const bool HasFormat = llvm::any_of(
      Log.Template, [](const TextPiece &Piece) { return !Piece.Text.empty(); });
  return concatenate(OpenLine, HasFormat ? Last : First);
}

Value Interpreter::identityOf(const Operand &Given) {
  const QualType Type = Given.E->getType();
  const Value Logger = Given.E->isGLValue() && Type->isPointerType()
                           ? load(Given.Is, Type)
                           : Given.Is;
  // Only a logger that the user names has its entry's key.
  markInputs(Logger.Inputs, Frames.size() > 1 || Logger.Source
                                ? &LogInput::IsLookedInto
                                : &LogInput::IsRead);
  const bool MayBeAnother = Logger.isUnkeyed() ||
                            isa_and_nonnull<FieldDecl>(Logger.Source) ||
                            classNameOf(Type).ends_with("_ptr");
  return Logger.IsOutside && MayBeAnother ? load(Logger, Type) : Logger;
}

Value Interpreter::printedByProject(const Operand &Piece) {
  const auto *Shift = dyn_cast_or_null<CXXOperatorCallExpr>(
      frame().Within->writtenParent(Piece.E));
  const FunctionDecl *Printer = Shift ? Shift->getDirectCallee() : nullptr;
  if (!Printer || isStandard(*Printer) || objectOf(*Shift) ||
      isText(Piece.E->getType()))
    return {};
  // That of the log's own stream takes anything, and its entry vouches for it.
  if (const FunctionDecl *Pattern = Printer->getTemplateInstantiationPattern();
      Pattern && !isStream(Pattern->getParamDecl(0)->getType()))
    return {};
  const Value Buffer = newCell({});
  call(*Printer, {}, {{Shift->getArg(0), Buffer}, Piece}, /*MayPrint=*/false);
  return textOf(Buffer);
}

/// The macro that the project has put in the place of one that the library's
/// macro for \p Log expands; or "". The entry does not vouch for that.
static StringRef replacedMacroIn(const LogUnit &U, const LogSite &Log) {
  const SourceManager &SM = U.sources();
  if (Log.Macro && isInSystemHeader(Log.Macro.Definition, SM))
    for (const MacroUse &Use :
         macrosAround(Log.Sink->getRParenLoc(), SM, U.language()))
      if (comesFrom(Use.Range.getBegin(), Log.Macro, SM) &&
          !isInSystemHeader(Use.Definition, SM))
        return Use.Name;
  return "";
}

bool Interpreter::runLibraryLog(const Stmt *S) {
  const Body *B = frame().Within;
  const auto *Log =
      llvm::find_if(frame().LibraryLogs, [&](const LogSite &Candidate) {
        return B->has(S) && !B->precedes(S, Candidate.First) &&
               (S == Candidate.Last || B->precedes(S, Candidate.Last));
      });
  if (Log == frame().LibraryLogs.end() || S != Log->First || !Now.IsReached)
    return Log != frame().LibraryLogs.end();

  // The operands lie within the log, and must not be passed over as its parts.
  const llvm::SaveAndRestore Within(frame().LibraryLogs, ArrayRef<LogSite>());
  // Its library has a stream of its own.
  const llvm::SaveAndRestore Numbers(Result.PrintsNumbers);
  Value Message = Value::text(0);
  std::optional<Endings> First;
  Endings Last = AnyEnding;
  for (const Expr *E : operandsOf(U, *B, *Log)) {
    if (E->getType()->isPlaceholderType())
      continue;
    if (stripped(E)->getType()->isFunctionType()) {
      if (const ValueDecl *Function = referencedDecl(E);
          !Function || !isInSystemHeader(*Function))
        doubt("prints through a manipulator of the project's own");
      continue;
    }
    if (E == Log->Condition) {
      test(E);
      continue;
    }
    const Operand Next{E, evaluate(E)};
    const auto *Argument =
        llvm::find_if(Log->Arguments, [&](const LogArgument &Candidate) {
          return stripped(Candidate.E) == stripped(E);
        });
    const bool IsInMessage = Argument != Log->Arguments.end();
    if (!IsInMessage && isObject(stripped(E)->getType())) {
      Message.dependOn(identityOf(Next));
      continue;
    }
    const LogArgument::Kind Use =
        IsInMessage ? Argument->Use : LogArgument::Value;
    const Value Piece = First && Log->Form->Style == FormatStyle::Printf
                            ? formatPrintfArgument(Next, Use)
                            : format(Next, Use);
    Message.dependOn(Piece);
    Last = Piece.Ends;
    if (isText(stripped(E)->getType()))
      First = First.value_or(Last);
    if (!isa_and_nonnull<CXXOperatorCallExpr>(B->writtenParent(E)) &&
        Log->Form->Style != FormatStyle::Printf)
      doubtFormatter(E);
    Message.dependOn(printedByProject(Next));
  }
  // `LOG(WARNING).WithPerror() << ...` is more than its entry describes.
  if (const auto *Option =
          dyn_cast<CXXMemberCallExpr>(streamChainOf(Log->Sink).Stream);
      Option && Log->Macro &&
      !comesFrom(Option->getExprLoc(), Log->Macro, U.sources()))
    doubt("calls " + quoted(Option->getDirectCallee()) +
          ", which may add to the line");
  if (const StringRef Own = replacedMacroIn(U, *Log); !Own.empty())
    doubt("expands the project's own '" + Own.str() + "'");
  if (Log->PrintsErrno)
    object("prints 'errno', which is no key");
  if (Log->Severity == Level::Fatal) {
    Result.MayStop = true;
    StopsUnder |= Now.Under;
  }
  Result.LibraryLogs.push_back(*Log);
  noteLevel(Log->Severity);
  Value Stream;
  Stream.Streams = setOf(Log->Output);
  Message.Ends = endingOf(*Log, First.value_or(AnyEnding), Last);
  append(Stream, Message);
  return true;
}

} // namespace clang::tidy::logtidy
