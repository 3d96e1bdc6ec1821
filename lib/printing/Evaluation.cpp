//===--- Evaluation.cpp - The interpreter's expressions and memory --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/LibraryCalls.h"
#include "loggers/Conventions.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"

namespace clang::tidy::logtidy {

static bool isErrno(const Value &Is) {
  return isa_and_nonnull<FunctionDecl>(Is.Source) &&
         nameOf(Is.Source).contains("errno");
}

bool isArgumentList(const ValueDecl &D) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(&D);
  // On some targets only its name tells it from `char *`.
  QualType Type = Parameter ? Parameter->getOriginalType() : D.getType();
  for (; const auto *Alias = Type->getAs<TypedefType>();
       Type = Alias->desugar())
    if (nameOf(Alias->getDecl()) == "__builtin_va_list")
      return true;
  return false;
}

Value Interpreter::newCell(const Value &Content) {
  Value Cell = Value::text(0);
  Cell.Cell = CellCount++;
  Now.Cells.resize(CellCount);
  Now.Cells[Cell.Cell] = Content;
  return Cell;
}

Value Interpreter::fieldOf(const Value &Whole, const FieldDecl &Field) {
  Value Part = Whole;
  Part.Ends = AnyEnding;
  if (Whole.Cell != 0) {
    const auto [Entry, IsNew] = Fields[Whole.Cell].insert({&Field, CellCount});
    Part.Cell = Entry->second;
    Part.Ends = 0;
    if (IsNew)
      Owners[newCell({}).Cell] = Whole.Cell;
  }
  // A global object has but one value for a `const` member.
  const auto *Global = dyn_cast_or_null<VarDecl>(Whole.Source);
  if (Global && Global->hasGlobalStorage() && Whole.Origins == 0 &&
      Global->getTLSKind() == VarDecl::TLS_None &&
      Global->getType()->isRecordType() && Field.getType().isConstQualified() &&
      !holdsPointers(Field.getType()))
    Part.IsOutside = false;
  if (Whole.Origins == 0)
    Part.Source = &Field;
  return Part;
}

void Interpreter::initialize(const Value &Whole, const FieldDecl &Field,
                             Value Initial) {
  if (!Field.getType()->isRecordType())
    store(fieldOf(Whole, Field), Initial, /*IsEvident=*/false);
  else if (Whole.Cell != 0 && Initial.Cell != 0 && !Initial.IsOutside &&
           Initial.Inputs == 0)
    Owners[Fields[Whole.Cell][&Field] = Initial.Cell] = Whole.Cell;
  else
    store(fieldOf(Whole, Field), load(Initial, Field.getType()), false);
}

bool Interpreter::isPartOfMerged(unsigned Cell) const {
  llvm::SmallDenseSet<unsigned> Seen;
  while (Cell != 0 && !Merged.contains(Cell) && Seen.insert(Cell).second)
    Cell = Owners.lookup(Cell);
  return Cell != 0 && Merged.contains(Cell);
}

Value Interpreter::load(const Value &From, QualType Type) {
  if (From.Streams != 0)
    return From;
  Value Loaded = Value::text(From.Ends);
  Loaded.Source = From.Source;
  if (From.Cell != 0) {
    Now.Cells.resize(CellCount);
    Loaded = Now.Cells[From.Cell];
    Loaded.Ends |= From.Ends;
    // What is stored to a whole object reaches each member, and the reverse.
    const auto Include = [&](const Value &Other) {
      Loaded.dependOn(Other).Inputs |= Other.Inputs;
      Loaded.IsOutside |= Other.IsOutside;
    };
    llvm::SmallDenseSet<unsigned> Seen;
    for (unsigned Owner = Owners.lookup(From.Cell);
         Owner != 0 && Seen.insert(Owner).second; Owner = Owners.lookup(Owner))
      Include(Now.Cells[Owner]);
    if (Type->isRecordType() && Fields.count(From.Cell) != 0)
      Include(contentOf(From));
  } else if (Type->isPointerType() || Type->isReferenceType()) {
    Loaded.IsOutside = !Type->getPointeeType().isConstQualified();
    Loaded.IsGlobal = From.IsGlobal || !From.IsOutside;
  }
  Loaded.dependOn(From);
  if (!From.IsOutside && From.Inputs == 0)
    return Loaded;

  Loaded.Number.reset();
  // An object's own level counts only if that object is a key.
  if (From.Source && !From.isUnkeyed() &&
      Shared.Fixed.holdsLogLevel(*From.Source) &&
      (From.Inputs == 0 || belongsToLogger(*From.Source))) {
    markInputs(From.Inputs, &LogInput::IsRead);
    // A switch such as `verbose` is off unless it is asked for.
    Result.NamesLowLevel |=
        Type->isBooleanType() &&
        levelInName(Words(nameOf(From.Source))).value_or(Level::Info) <=
            Level::Debug;
    Loaded.Origins = Value::FromLevel;
    Loaded.Source = From.Source;
    return Loaded;
  }
  markInputs(From.Inputs, &LogInput::IsLookedInto);
  if (!Type->isArithmeticType() && !Type->isEnumeralType()) {
    Loaded.Inputs |= From.Inputs;
    Loaded.IsOutside = From.IsOutside;
  }
  if (From.IsOutside) {
    Loaded.Origins |= Value::FromState;
    Loaded.Source = From.Source;
    if (StateRead.empty() && Now.IsReached && !isErrno(From))
      StateRead = frame().Name + " reads " +
                  (From.Source ? quoted(From.Source) : "memory") +
                  ", which may change between lines";
  }
  return Loaded;
}

Value Interpreter::contentOf(const Value &Whole, unsigned Depth) {
  constexpr unsigned MaxDepth = 6;
  Value All = Whole;
  All.IsOutside |= Depth == MaxDepth;
  if (Whole.Cell == 0 || Depth == MaxDepth)
    return All;
  Now.Cells.resize(CellCount);
  SmallVector<Value, 4> Parts = {Now.Cells[Whole.Cell]};
  if (const auto Members = Fields.find(Whole.Cell); Members != Fields.end())
    for (const unsigned Member : llvm::make_second_range(Members->second))
      Parts.emplace_back().Cell = Member;
  for (const Value &Part : Parts) {
    const Value Inner = contentOf(Part, Depth + 1);
    All.dependOn(Inner).Inputs |= Inner.Inputs;
    All.IsOutside |= Inner.IsOutside;
  }
  return All;
}

void Interpreter::store(const Value &To, Value New, bool IsEvident) {
  if (To.Cell != 0 && !To.IsOutside && To.Inputs == 0 &&
      !Borrowed.contains(To.Cell)) {
    Now.Cells.resize(CellCount);
    Now.Cells[To.Cell] = onThisPath(New.dependOn(To));
    return;
  }
  // Whether that matters depends on the caller's argument.
  if (IsSummary && To.Inputs != 0 && !To.IsOutside && !New.IsOutside &&
      (New.Origins & ~Value::FromClock) == 0 && (New.Under | Now.Under) == 0) {
    markInputs(To.Inputs, &LogInput::IsChanged);
    return;
  }
  std::string What =
      nameOf(To.Source).empty() ? "what it is given" : quoted(To.Source);
  if (isErrno(To))
    What = "'errno'";
  if (IsEvident)
    effect("changes " + What + ", and a guard would skip that");
  else
    doubt("may change " + What + ", and a guard would skip that");
}

void Interpreter::readOnThisPath(ParameterSet Inputs) {
  markInputs(Inputs, &LogInput::IsReadAsText);
  // A key reads a C string always, and the log only if another value says so.
  if ((Frames.size() > 1 || IsSummary) && (Now.Tested[0] || Now.Tested[1]))
    markInputs(Inputs, &LogInput::IsLookedInto);
}

Value Interpreter::textOf(const Value &Text) {
  readOnThisPath(Text.Inputs);
  Value Characters = Text;
  // A key holds the characters of a text, but not those of an object's or of a
  // pointer that it compares by address.
  if (!isa_and_nonnull<FieldDecl>(Text.Source))
    Characters.Inputs &= ~inputsWhere([](const LogInput &Input) {
      return Input.IsText && Input.Use != LogArgument::Address;
    });
  const Value Loaded = load(Characters, U.context().CharTy);
  markInputs(Loaded.Inputs, &LogInput::IsRead);
  return Value::text(Loaded.Ends).dependOn(Loaded);
}

/// Whether the project has its own way to print a \p Type.
static bool hasOwnPrinter(const Unit &U, QualType Type) {
  return llvm::any_of(U.allBodies(), [&](const Body &B) {
    const FunctionDecl *Function = B.function();
    return Function &&
           (Function->getOverloadedOperator() == OO_LessLess ||
            nameOf(Function) == "format" || nameOf(Function) == "format_as") &&
           llvm::any_of(Function->parameters(),
                        [&](const ParmVarDecl *Parameter) {
                          return U.context().hasSameUnqualifiedType(
                              Parameter->getType().getNonReferenceType(), Type);
                        });
  });
}

bool Interpreter::isWholeRange(const Value &Is, QualType Type) const {
  if (!isIntegerRange(Type) || IsSummary || Is.IsOutside || Is.Cell != 0 ||
      !llvm::has_single_bit(Is.Inputs))
    return false;
  const LogInput &Input = Result.Inputs[llvm::countr_zero(Is.Inputs)];
  return Input.IsInMessage && isIntegerRange(stripped(Input.E)->getType()) &&
         !hasOwnPrinter(U, Type);
}

Value Interpreter::format(const Operand &Printed, LogArgument::Kind Use) {
  const QualType Type = stripped(Printed.E)->getType();
  const bool IsPointer = Type->isPointerType() || Type->isArrayType();
  if (Use > LogArgument::String)
    markInputs(Printed.Is.Inputs & inputsWhere([&](const LogInput &Input) {
                 return Input.Use != Use;
               }),
               &LogInput::IsLookedInto);
  Value Is = Printed.Is;
  if (Printed.E->isGLValue() && Printed.E->getType()->isScalarType())
    Is = load(Is, Printed.E->getType());
  if (Use == LogArgument::Effect)
    doubt("changes how later output is written");
  if (Is.IsInString && IsPointer &&
      (Use == LogArgument::Address || !isText(Type)))
    object("prints an address");
  else if (Is.MayLackEnd && IsPointer && Use != LogArgument::Slice)
    doubt("may read past the end of a view");
  if (isText(Type) && Use != LogArgument::Address)
    return textOf(Is);
  markInputs(Is.Inputs, &LogInput::IsRead);
  Result.PrintsNumbers |= Type->isFloatingType();
  if (Type->isRecordType() && involvesProject(Type))
    doubt("prints a '" + classNameOf(Type) +
          "' with code that is not followed");
  if (Type->isRecordType() && !isWholeRange(Is, Type))
    Is = load(Is, Type);
  else if (IsPointer &&
           (Is.Cell != 0 || (Is.isUnkeyed() && Is.Origins == 0) ||
            (IsSummary && Is.Inputs != 0 && !Type->isVoidPointerType())))
    object("prints an address");
  if (!Type->isAnyCharacterType() || Is.Number)
    return Value::text(Type->isAnyCharacterType() && Is.Number == '\n'
                           ? WholeLine
                           : OpenLine)
        .dependOn(Is);
  return Value::text(WholeLine | OpenLine).dependOn(Is);
}

Value Interpreter::formatPrintfArgument(const Operand &Printed,
                                        LogArgument::Kind Use) {
  // A format that is not in sight may hold `%.4s` or `%p`.
  if (Use == LogArgument::Value && Printed.E->getType()->isPointerType())
    markInputs(Printed.Is.Inputs & inputsWhere([](const LogInput &Input) {
                 return Input.IsText && Input.Use == LogArgument::Value;
               }),
               &LogInput::IsLookedInto);
  return format(Printed, Use);
}

void Interpreter::append(const Value &To, const Value &Text) {
  if (To.IsOutside && To.Source && isStream(To.Source->getType()))
    doubt("writes to " + quoted(To.Source) +
          ", which may be another stream each time");
  if (To.Streams == 0 || To.IsOutside || To.Cell != 0 || To.Inputs != 0) {
    const Value Old = To.Cell != 0 ? textOf(To) : Value();
    store(To,
          Value::text(concatenate(Old.Ends, Text.Ends))
              .dependOn(Old)
              .dependOn(Text),
          /*IsEvident=*/false);
    return;
  }
  if ((Text.Origins & ~Value::FromClock) != 0)
    object("prints " +
           (Text.Source ? quoted(Text.Source) : "a value of its own") +
           ", which may differ between lines and is no key");
  if (Now.IsReached && To.Streams < (1U << StreamCount)) {
    PrintsUnder = PrintsUnder.value_or(Now.Under);
    ++Outputs;
  }
  if (((Text.Under | To.Under) & ~Now.Under) != 0 ||
      (To.Streams < (1U << StreamCount) && PrintsUnder != Now.Under))
    object(LevelChangesLine);
  for (auto [Index, Output] : llvm::enumerate(Now.Output))
    if (((To.Streams >> Index) & 1U) != 0)
      Output = concatenate(Output, Text.Ends);
}

Value Interpreter::evaluateName(const Expr &Name, const ValueDecl &D) {
  if (isArgumentList(D))
    readOnThisPath(VariadicTexts);
  if (const auto Found = Variables.find(&D); Found != Variables.end())
    return Found->second;
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (isa<FunctionDecl, EnumConstantDecl>(D))
    return {};
  if (!Var || !Shared.Fixed.contains(*Var))
    return Value::outside(&D, Var && Var->getStorageDuration() == SD_Static);
  const Expr *Init = Var->getAnyInitializer();
  if (isa_and_nonnull<InitListExpr>(Init) && U.text(Init).contains("%m"))
    object("may print 'errno', which is no key");
  if (Init && standardStream(U, Init))
    Result.Streams.push_back(&Name);
  if (Init && (standardStream(U, Init) || isa<StringLiteral>(stripped(Init))))
    return Var->getType()->isPointerType() ? newCell(evaluate(Init))
                                           : evaluate(stripped(Init));
  return {};
}

Value Interpreter::evaluateCast(const CastExpr &Cast) {
  const Expr *From = Cast.getSubExpr();
  Value Is = evaluate(From);
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    if (!From->getType()->isRecordType())
      return load(Is, From->getType());
    // In C this copies a structure, which then stands for the original.
    Merged.insert(Is.Cell);
    return Is;
  case CK_ArrayToPointerDecay:
    Merged.insert(Is.Cell);
    return Is;
  case CK_PointerToBoolean:
    markInputs(Is.Inputs, &LogInput::IsRead);
    return Value().dependOn(Is);
  case CK_Dynamic:
    return Is.dependOn(load(Is, U.context().IntTy));
  case CK_BitCast:
    // A text's key is its content, and any other pointer's is its address.
    if (isText(Cast.getType()) != isText(From->getType()))
      markInputs(Is.Inputs, &LogInput::IsLookedInto);
    return Is;
  case CK_PointerToIntegral:
  case CK_IntegralToPointer:
    doubt("computes with an address");
    return Is;
  case CK_IntegralCast:
    if (Is.Number &&
        !llvm::isUIntN(
            std::min<unsigned>(U.context().getIntWidth(Cast.getType()), 64) - 1,
            *Is.Number))
      Is.Number.reset();
    return Is;
  case CK_IntegralToBoolean:
    Is.Number =
        Is.Number ? std::optional<int64_t>(*Is.Number != 0) : std::nullopt;
    return Is;
  default:
    return Is;
  }
}

Value Interpreter::evaluateUnary(const UnaryOperator &Unary) {
  Value Is = evaluate(Unary.getSubExpr());
  if (Unary.isIncrementDecrementOp()) {
    Value Old = load(Is, Unary.getSubExpr()->getType());
    Old.Number.reset();
    store(Is, Old, /*IsEvident=*/true);
    return Unary.isGLValue() ? Is : Old;
  }
  if (Unary.getOpcode() == UO_LNot) {
    markInputs(Is.Inputs, &LogInput::IsRead);
    Value Negation = Value().dependOn(Is);
    if (Is.Number)
      Negation.Number = *Is.Number == 0;
    return Negation;
  }
  if (Unary.getOpcode() != UO_Extension)
    Is.Number.reset();
  return Is;
}

static std::optional<int64_t> compare(BinaryOperatorKind Operator, int64_t Left,
                                      int64_t Right) {
  // A negative number may stand for a large unsigned one.
  if (Left < 0 || Right < 0 || !BinaryOperator::isComparisonOp(Operator) ||
      Operator == BO_Cmp)
    return std::nullopt;
  if (Left == Right)
    return Operator == BO_EQ || Operator == BO_LE || Operator == BO_GE;
  return Operator == BO_NE ||
         (Left < Right ? Operator == BO_LT || Operator == BO_LE
                       : Operator == BO_GT || Operator == BO_GE);
}

Value Interpreter::evaluateBinary(const BinaryOperator &Binary) {
  const Expr *Left = Binary.getLHS();
  if (Binary.isLogicalOp()) {
    std::optional<Value> Either;
    branch(Left, [&](bool Holds) {
      Value Arm;
      Arm.Number = Holds;
      if (Holds == (Binary.getOpcode() == BO_LAnd))
        Arm = evaluate(Binary.getRHS());
      if (Arm.Number)
        Arm.Number = *Arm.Number != 0;
      Arm = onThisPath(Arm);
      Either = Either.value_or(Arm);
      Either->join(Arm);
    });
    return Either.value_or(Value());
  }
  const Value First = evaluate(Left);
  const Value Second = evaluate(Binary.getRHS());
  if (Binary.isCommaOp())
    return Second;
  if (Binary.isAssignmentOp()) {
    Value New = Second;
    if (Left->getType()->isRecordType()) {
      // Its members are told apart no longer.
      doubt("assigns a whole object, which is not followed");
      return First;
    }
    // One element of an array is stored, and the others stay.
    const bool IsElement =
        !isa<DeclRefExpr, MemberExpr>(Left->IgnoreParens()) ||
        isPartOfMerged(First.Cell);
    if (Binary.isCompoundAssignmentOp() || IsElement) {
      New.join(First.Cell != 0 ? load(First, Left->getType()) : Value());
      New.Number.reset();
      New.Ends = Left->getType()->isPointerType() ? New.Ends : AnyEnding;
    }
    // A logger restores `errno`, so that it has no effect.
    if (!isErrno(First) || !isErrno(New) ||
        !isa<DeclRefExpr>(stripped(Binary.getRHS())))
      store(First, New, /*IsEvident=*/true);
    return Binary.isGLValue() ? First : New;
  }
  if (Binary.getType()->isPointerType() || Binary.isPtrMemOp()) {
    Value Within = Binary.getRHS()->getType()->isPointerType() ? Second : First;
    // It may lead past the end of a C string.
    Result.IsFragile = true;
    markInputs(Within.Inputs, &LogInput::IsLookedInto);
    Within.Ends |= Within.Cell != 0 ? 0 : NoText;
    return Within.dependOn(First).dependOn(Second);
  }
  Result.IsFragile |=
      !Second.Number && Binary.getType()->isIntegerType() &&
      (Binary.getOpcode() == BO_Div || Binary.getOpcode() == BO_Rem);
  if (((First.Origins | Second.Origins) & Value::FromLevel) != 0) {
    noteLevel(levelOfArgument(U, Left));
    noteLevel(levelOfArgument(U, Binary.getRHS()));
  }
  const bool ReadsAddresses =
      Left->getType()->isPointerType() &&
      (Binary.isComparisonOp() || Binary.isAdditiveOp()) && First.Number != 0 &&
      Second.Number != 0;
  markInputs(First.Inputs | Second.Inputs,
             ReadsAddresses ? &LogInput::IsLookedInto : &LogInput::IsRead);
  Value Computed = Value().dependOn(First).dependOn(Second);
  if (First.Number && Second.Number)
    Computed.Number =
        compare(Binary.getOpcode(), *First.Number, *Second.Number);
  return Computed;
}

Value Interpreter::evaluateList(const InitListExpr &List) {
  if (List.isTransparent() || List.isStringLiteralInit())
    return evaluate(List.getInit(0));
  if (const RecordDecl *Record = List.getType()->getAsRecordDecl()) {
    const Value Whole = newCell({});
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Record);
        Record->isUnion() ||
        llvm::any_of(Record->fields(),
                     std::mem_fn(&FieldDecl::isUnnamedBitField)) ||
        (Class && Class->getNumBases() != 0))
      doubt("builds an object that is not followed");
    for (const auto [Field, Init] : llvm::zip(Record->fields(), List.inits()))
      initialize(Whole, *Field, evaluate(Init));
    return Whole;
  }
  Value Elements;
  for (const Expr *Init : List.inits())
    Elements.join(evaluate(Init));
  if (List.hasArrayFiller())
    Elements.join(evaluate(List.getArrayFiller()));
  return Elements;
}

Value Interpreter::evaluateMember(const MemberExpr &Member) {
  const Value Whole = evaluate(Member.getBase());
  const auto *Field = dyn_cast<FieldDecl>(Member.getMemberDecl());
  if (!Field)
    return evaluateName(Member, *Member.getMemberDecl());
  const Value Part = fieldOf(Whole, *Field);
  return Field->getType()->isReferenceType() ? load(Part, Field->getType())
                                             : Part;
}

Value Interpreter::evaluateChoice(const ConditionalOperator &Choice) {
  std::optional<Value> Either;
  branch(Choice.getCond(), [&](bool Holds) {
    const size_t Live = frame().Live.size();
    const Value Arm = onThisPath(
        evaluate(Holds ? Choice.getTrueExpr() : Choice.getFalseExpr()));
    destroyDownTo(Live);
    Either = Either.value_or(Arm);
    Either->join(Arm);
  });
  return Either.value_or(Value());
}

void Interpreter::evaluateCaptures(const LambdaExpr &Lambda) {
  if (Lambda.isMutable())
    doubt("keeps a copy of a value that changes");
  for (const Expr *Captured : Lambda.capture_inits()) {
    if (!Captured)
      continue;
    evaluate(Captured);
    // Its body is run on the variables, and not on its copies of them.
    const Body *B = frame().Within;
    if (const ValueDecl *Copied = referencedDecl(Captured);
        Copied && B && Captured->isPRValue() &&
        llvm::any_of(B->writes(Copied), [&](const Write &W) {
          return B->precedes(&Lambda, W.At);
        }))
      doubt("keeps a copy of a value that changes");
  }
}

Value Interpreter::evaluate(const Expr *E) {
  if (Budget <= 1) {
    doubt("is too long to follow");
    Budget = 0;
    return {};
  }
  --Budget;
  if (const auto Input = Written.find(E); Input != Written.end()) {
    // The log may read this variable, and must not change it.
    if (!E->isGLValue() || !E->getType()->isScalarType())
      return Input->second;
    Value Variable = newCell(Input->second);
    Borrowed.insert(Variable.Cell);
    return Variable;
  }
  if (!Now.IsReached || runLibraryLog(E))
    return {};
  if (const std::optional<int64_t> Constant =
          E->isPRValue() ? constantOf(E, U.context()) : std::nullopt) {
    Value Number = Value::text(E->getType()->isPointerType() ? 0 : AnyEnding);
    Number.Number = Constant;
    return Number;
  }
  if (isa<DeclRefExpr>(E))
    if (const std::optional<Destination> Stream = standardStream(U, E)) {
      Result.Streams.push_back(E);
      Value Sink;
      Sink.Streams = setOf(*Stream);
      return Sink;
    }
  return evaluateNode(E);
}

/// Whether \p Literal, in \p B, is given to a function for which `%m` is the
/// month.
static bool formatsTime(const Body *B, const Expr *Literal) {
  const auto *Call =
      B ? dyn_cast_or_null<CallExpr>(B->writtenParent(Literal)) : nullptr;
  return Call && llvm::is_contained({"put_time", "strftime"},
                                    nameOf(Call->getDirectCallee()));
}

Value Interpreter::evaluateNode(const Expr *E) {
  if (const auto *Literal = dyn_cast<StringLiteral>(E)) {
    if (Literal->getBytes().contains("%m") &&
        !formatsTime(frame().Within, Literal))
      object("may print 'errno', which is no key");
    return Value::text(endingOf(Literal));
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return evaluateName(*Name, *Name->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return evaluateMember(*Member);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return evaluateChoice(*Choice);
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return evaluateCast(*Cast);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return evaluateUnary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return evaluateBinary(*Binary);
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return evaluateCall(*Call);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return evaluateConstruction(*Construct);
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return evaluateList(*List);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    Value Array = evaluate(Subscript->getBase());
    const Value Index = evaluate(Subscript->getIdx());
    Result.IsFragile |= !Index.Number;
    return Array.dependOn(Index);
  }
  if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(E)) {
    const Value Where = evaluate(Temporary->getSubExpr());
    if (const CXXRecordDecl *Class = E->getType()->getAsCXXRecordDecl())
      frame().Live.push_back({Where, Class});
    return Where;
  }
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E)) {
    const Value Is = evaluate(Temporary->getSubExpr());
    return E->getType()->isRecordType() ? Is : newCell(Is);
  }
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return evaluate(Default->getExpr());
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E))
    return evaluate(Default->getExpr());
  if (const auto *Block = dyn_cast<StmtExpr>(E);
      Block && E->getType()->isVoidType()) {
    run(Block->getSubStmt());
    return {};
  }
  if (isa<CXXThisExpr>(E))
    return frame().This;
  if (isa<ParenExpr, FullExpr, CompoundLiteralExpr, CXXStdInitializerListExpr,
          SubstNonTypeTemplateParmExpr, CXXRewrittenBinaryOperator>(E))
    return evaluate(cast<Expr>(*E->child_begin()));
  if (isa<PredefinedExpr, SourceLocExpr, FloatingLiteral>(E))
    return Value::text(OpenLine);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E))
    evaluateCaptures(*Lambda);
  else if (isa<CXXThrowExpr>(E))
    effect("may throw");
  else if (!isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(E))
    doubt("does something that is neither formatting nor writing");
  return {};
}

} // namespace clang::tidy::logtidy
