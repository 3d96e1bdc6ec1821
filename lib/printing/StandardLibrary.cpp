//===--- StandardLibrary.cpp - What standard functions do -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Interpreter.h"
#include "printing/Streams.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

namespace {

/// What a function of the C library does.
enum class CFunction : uint8_t {
  /// Each of these three writes to a stream, or to its first argument.
  Formats,
  WritesText,
  WritesBytes,
  /// Its result depends on numbers and C strings alone.
  Computes,
  /// It may also store to the pointers that it is given.
  TellsTime,
  /// It converts the time that it is given, which may be data.
  ConvertsTime,
  Allocates,
  /// It makes no difference to what is printed.
  Tidies,
  Stops,
  Other
};

} // namespace

/// `__builtin___vsnprintf_chk` and `fputs_unlocked` are like their plain forms.
static StringRef plainName(const FunctionDecl &Function) {
  StringRef Name = nameOf(&Function);
  Name.consume_front("__builtin_");
  Name.consume_back("_chk");
  Name.consume_back("_unlocked");
  return Name.ltrim('_');
}

static bool isAmong(StringRef Name, StringRef Names) {
  return Names.contains(Name) &&
         llvm::is_contained(llvm::split(Names, ' '), Name);
}

static CFunction kindOf(StringRef Name) {
  static constexpr std::pair<CFunction, llvm::StringLiteral> Kinds[] = {
      {CFunction::Formats, "printf vprintf fprintf vfprintf sprintf vsprintf "
                           "snprintf vsnprintf"},
      {CFunction::WritesText, "puts fputs putchar putc fputc strcpy strcat"},
      {CFunction::WritesBytes, "fwrite strncpy strncat memcpy memmove memset"},
      {CFunction::Computes, "strlen strcmp strcasecmp strchr strrchr strstr "
                            "strerror toupper tolower abs expect object_size"},
      {CFunction::TellsTime,
       "time clock clock_gettime gettimeofday timespec_get"},
      {CFunction::ConvertsTime,
       "localtime localtime_r gmtime gmtime_r strftime difftime"},
      {CFunction::Allocates, "malloc calloc alloca"},
      {CFunction::Tidies,
       "free fflush va_start va_end va_copy c23_va_start isatty fileno"},
      {CFunction::Stops, "abort exit Exit assert_fail trap unreachable"}};
  static const llvm::StringMap<CFunction> ByName = [] {
    llvm::StringMap<CFunction> Map;
    for (const auto &[Kind, Names] : Kinds)
      for (const StringRef Each : llvm::split(Names, ' '))
        Map[Each] = Kind;
    return Map;
  }();
  const auto Found = ByName.find(Name);
  return Found == ByName.end() ? CFunction::Other : Found->second;
}

bool Interpreter::isWriter(const FunctionDecl &Callee) {
  const StringRef Name = plainName(Callee);
  return kindOf(Name) <= CFunction::WritesBytes && !Name.starts_with("s") &&
         !Name.starts_with("vs") && !Name.starts_with("mem");
}

bool Interpreter::isKnown(const FunctionDecl &Callee) {
  return Callee.isExternC() && kindOf(plainName(Callee)) != CFunction::Other;
}

bool isStream(QualType Type) {
  const StringRef Class = classNameOf(Type);
  return Class.contains("FILE") || Class == "basic_ostream" ||
         Class == "basic_streambuf";
}

bool Interpreter::changeLock(StringRef Name) {
  const bool Takes =
      isAmong(Name, "lock flockfile mtx_lock pthread_mutex_lock");
  if (!Takes &&
      !isAmong(Name, "unlock funlockfile mtx_unlock pthread_mutex_unlock"))
    return false;
  Result.IsFragile |= Name != "flockfile" && Takes;
  auto &[Fewest, Most] = Now.Locks;
  Fewest += Takes ? 1 : -1;
  Most += Takes ? 1 : -1;
  if (Fewest < 0)
    object("may release its caller's lock");
  return true;
}

/// Whether the project says how \p Enum is printed.
static bool hasFormatter(const Unit &U, const EnumDecl &Enum) {
  const auto Takes = [&](const Decl *D, unsigned Index) {
    const FunctionDecl *Function = D->getAsFunction();
    return Function && Index < Function->getNumParams() &&
           Function->getParamDecl(Index)
                   ->getType()
                   .getNonReferenceType()
                   ->getAsTagDecl() == &Enum;
  };
  return llvm::any_of(
             Enum.getEnclosingNamespaceContext()->lookup(
                 U.context().DeclarationNames.getCXXOperatorName(OO_LessLess)),
             [&](const Decl *D) { return Takes(D, 1); }) ||
         llvm::any_of(U.allBodies(), [&](const Body &B) {
           return nameOf(B.function()).starts_with("format") &&
                  Takes(B.function(), 0);
         });
}

void Interpreter::doubtFormatter(const Expr *Printed) {
  const auto *Enum =
      dyn_cast_or_null<EnumDecl>(stripped(Printed)->getType()->getAsTagDecl());
  if (Enum && (Enum->isScoped() || hasFormatter(U, *Enum)))
    doubt("prints an enumerator through a formatter, which is not followed");
}

static bool choosesLiteral(const LogInput &Input) {
  const auto *Choice =
      Input.E ? dyn_cast<ConditionalOperator>(stripped(Input.E)) : nullptr;
  return Choice && literalOf(Choice->getTrueExpr()) &&
         literalOf(Choice->getFalseExpr());
}

Value Interpreter::formatAll(Operands FormatAndValues, FormatStyle Style) {
  LogSite Read;
  const auto Pieces = llvm::to_vector<8>(
      llvm::map_range(FormatAndValues,
                      [](const Operand &Next) { return LogArgument{Next.E}; }));
  const StringLiteral *Format = literalOf(Pieces.front().E);
  if (Format)
    readMessage(Read, Pieces, Style, U.context());
  if (Format && Style == FormatStyle::Printf) {
    Result.PrintsNumbers |= Format->getBytes().contains("%'");
    if (Format->getBytes().contains("%1$"))
      object("may print one argument in several ways");
  }
  if (Style == FormatStyle::Braces) {
    // One that is computed may be malformed, and throw.
    Result.IsFragile |= !Format;
    Result.PrintsNumbers |= Format && (Format->getBytes().contains("L}") ||
                                       Format->getBytes().contains("Ld}"));
  }
  if (Read.PrintsErrno)
    object("prints 'errno', which is no key");

  // A format may ask for `errno`, and a key holds only its characters.
  if (!Format && Style == FormatStyle::Printf)
    markInputs(FormatAndValues.front().Is.Inputs & ~inputsWhere(choosesLiteral),
               &LogInput::IsLookedInto);
  // fmt's own class for a format is made from the text.
  Value Message = textOf(FormatAndValues.front().Is);
  Endings Last = AnyEnding;
  for (const Operand &Next : FormatAndValues.drop_front()) {
    // What a `va_list` holds was seen where it was passed.
    if (const ValueDecl *Named = referencedDecl(Next.E);
        Named && isArgumentList(*Named)) {
      if (!Variables.contains(Named))
        object("prints a 'va_list', which is no key");
      continue;
    }
    if (Style == FormatStyle::Braces)
      doubtFormatter(Next.E);
    const auto *Hole = llvm::find_if(
        Read.Arguments, [&](const LogArgument &A) { return A.E == Next.E; });
    const LogArgument::Kind Use =
        Hole == Read.Arguments.end() ? LogArgument::Value : Hole->Use;
    const Value Piece = Style == FormatStyle::Printf
                            ? formatPrintfArgument(Next, Use)
                            : format(Next, Use);
    Message.dependOn(Piece);
    Last = Piece.Ends;
  }
  if (Format && Format->getCharByteWidth() == 1 &&
      Format->getString().ends_with(Style == FormatStyle::Printf ? "%s" : "{}"))
    Message.Ends = concatenate(OpenLine, Last);
  return Message;
}

Value Interpreter::computeFrom(Operands Arguments) {
  // With a length, a pointer to characters need be no C string.
  const bool HasLength = llvm::any_of(Arguments, [](const Operand &Next) {
    const QualType Type = Next.E->getType();
    return Type->isUnsignedIntegerType() ||
           Type->isSpecificBuiltinType(BuiltinType::Long) ||
           Type->isSpecificBuiltinType(BuiltinType::LongLong);
  });
  Value Computed;
  for (const Operand &Next : Arguments) {
    if (HasLength || isIntegerRange(Next.E->getType()))
      markInputs(Next.Is.Inputs, &LogInput::IsLookedInto);
    Operand Read = Next;
    Read.Is.MayLackEnd &= !HasLength;
    Computed.dependOn(format(Read, LogArgument::Value));
  }
  return Computed;
}

Value Interpreter::callUnknown(const FunctionDecl &Callee) {
  doubt("calls '" + Callee.getNameAsString() +
        "', which may do more than print");
  return {};
}

Value Interpreter::computeTime(Value Time, Operands Arguments) {
  const auto IsFilled = [](const Operand &Next) {
    const QualType Target = Next.E->getType()->getPointeeType();
    return !Target.isNull() && !Target.isConstQualified() &&
           Next.Is.Number != 0;
  };
  for (const Operand &Next : Arguments)
    if (!IsFilled(Next))
      Time.dependOn(Next.E->getType()->isPointerType()
                        ? load(Next.Is, U.context().IntTy)
                        : Next.Is);
  for (const Operand &Next : llvm::make_filter_range(Arguments, IsFilled))
    store(Next.Is, Time, /*IsEvident=*/false);
  return Time;
}

/// Whether \p Size, in \p B, is what `snprintf` has asked for, or more.
static bool isMeasured(const Body *B, const Expr *Size) {
  Size = Size->IgnoreParenCasts();
  if (const auto *Sum = dyn_cast<BinaryOperator>(Size))
    return Sum->getOpcode() == BO_Add && isMeasured(B, Sum->getLHS());
  if (const auto *Call = dyn_cast<CallExpr>(Size))
    return nameOf(Call->getDirectCallee()).contains("snprintf");
  const ValueDecl *Named = referencedDecl(Size);
  const Expr *Value = B && Named ? B->onlyValue(Named) : nullptr;
  return Value && B->precedes(Value, Size) && !B->contains(Value, Size) &&
         isMeasured(B, Value);
}

Value Interpreter::callC(const FunctionDecl &Callee, Operands Arguments) {
  const StringRef Name = plainName(Callee);
  const CFunction Kind = kindOf(Name);
  if (Name.contains("errno"))
    return Value::outside(&Callee);
  if (changeLock(Name))
    return {};
  // Only these suit any text and any number.
  Result.IsFragile |= Kind != CFunction::Tidies &&
                      Kind != CFunction::TellsTime &&
                      Kind != CFunction::ConvertsTime && !isWriter(Callee) &&
                      !isAmong(Name, "expect snprintf vsnprintf");

  // Output goes to the stream, else to the buffer, else to standard output.
  const auto *Stream = llvm::find_if(Arguments, [](const Operand &Next) {
    return classNameOf(Next.E->getType()).contains("FILE");
  });
  Value To;
  To.Streams = setOf(Destination::Stdout);
  Operands Rest = Arguments;
  if (Kind <= CFunction::WritesBytes && !isWriter(Callee)) {
    To = Rest.front().Is;
    Rest = Rest.drop_front();
  } else if (Stream != Arguments.end()) {
    To = Stream->Is;
  }

  // A size or a count shapes the text too.
  Value Numbers;
  for (const Operand &Next : Arguments)
    if (Next.E->getType()->isIntegerType())
      Numbers.dependOn(Next.Is);

  switch (Kind) {
  case CFunction::Formats: {
    const unsigned Format =
        Callee.getNumParams() - (Callee.isVariadic() ? 1 : 2);
    if (Format >= Arguments.size())
      break;
    Value Text = formatAll(Arguments.drop_front(Format), FormatStyle::Printf)
                     .dependOn(Numbers);
    // A buffer that was not made to measure may cut off the end of the line.
    if (Name.contains("snprintf") &&
        !isMeasured(frame().Within, Arguments[1].E))
      Text.Ends |= OpenLine;
    // `snprintf(nullptr, 0, ...)` only measures.
    if (To.Number != 0)
      append(To, Text);
    return Value().dependOn(Text);
  }
  case CFunction::WritesText: {
    Value Text = format(Rest.front(), LogArgument::Value);
    if (Name == "puts" || (Rest.front().Is.Number == '\n'))
      Text.Ends = WholeLine;
    append(To, Text);
    return isWriter(Callee) ? Value() : To;
  }
  case CFunction::WritesBytes:
    markInputs(Rest.front().Is.Inputs, &LogInput::IsLookedInto);
    append(To, Numbers.dependOn(textOf(Rest.front().Is))
                   .dependOn(contentOf(Rest.front().Is)));
    if (!isWriter(Callee) && To.Cell != 0 &&
        !isText(Arguments.front().E->IgnoreParenCasts()->getType()) &&
        Name != "memset")
      doubt("copies an object, which is not followed");
    return isWriter(Callee) ? Value() : To;
  case CFunction::Computes:
    if (Name == "expect")
      return Arguments.front().Is;
    return Name == "object_size" ? Value() : computeFrom(Arguments);
  case CFunction::TellsTime:
    Numbers.Origins |= Value::FromClock;
    [[fallthrough]];
  case CFunction::ConvertsTime:
    return computeTime(Numbers, Arguments);
  case CFunction::Allocates:
    return newCell({});
  case CFunction::Tidies:
    if (Name == "fflush" && Arguments.front().Is.Streams == 0)
      object("may flush a file, and a guard would skip that");
    if (Name == "free")
      store(Arguments.front().Is, {}, /*IsEvident=*/true);
    return {};
  case CFunction::Stops:
    Result.MayStop = true;
    StopsUnder |= Now.Under;
    Now.IsReached = false;
    return {};
  case CFunction::Other:
    break;
  }
  return callUnknown(Callee);
}

static bool isLock(StringRef Class) {
  return Class.ends_with("mutex") ||
         isAmong(Class, "lock_guard unique_lock scoped_lock");
}

/// Classes that hold a value, and do nothing else.
static bool isPlainValue(StringRef Class) {
  return isAmong(
      Class, "basic_string basic_string_view string_view allocator "
             "basic_ostringstream basic_stringstream basic_ostream basic_ios "
             "ios_base array vector map unordered_map optional pair "
             "initializer_list duration time_point source_location "
             "basic_format_string basic_runtime fstring");
}

Value Interpreter::constructStandard(const CXXConstructExpr &Construct,
                                     Operands Arguments) {
  const StringRef Class = classNameOf(Construct.getType());
  if (isLock(Class)) {
    if (llvm::any_of(Arguments, [](const Operand &Next) {
          return !classNameOf(Next.E->getType()).ends_with("mutex");
        }))
      object("may release its caller's lock");
    Result.IsFragile = true;
    return newCell({});
  }
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  if (Constructor.isCopyOrMoveConstructor() && !isText(Construct.getType()))
    return Arguments.front().Is;
  if (!isPlainValue(Class) && !Constructor.isTrivial())
    doubt("makes a '" + Class + "', which may do more than print");
  Arguments = Arguments.take_until(
      [](const Operand &Next) { return isa<CXXDefaultArgExpr>(Next.E); });
  Result.IsFragile |= Arguments.size() > 1;
  if (!isText(Construct.getType()) &&
      llvm::any_of(Arguments, [](const Operand &Next) {
        return Next.E->getType()->isPointerType() && !isText(Next.E->getType());
      }))
    doubt("keeps a pointer in a '" + Class + "', which is not followed");
  // A range of characters needs no terminator.
  if (Arguments.size() == 2 && Arguments.back().E->getType()->isPointerType())
    markInputs(Arguments.front().Is.Inputs | Arguments.back().Is.Inputs,
               &LogInput::IsLookedInto);
  Value Content = computeFrom(Arguments);
  if (Arguments.size() <= 1)
    Content.Ends = Arguments.empty()
                       ? NoText
                       : format(Arguments.front(), LogArgument::Value).Ends;
  return newCell(Content);
}

void Interpreter::insert(const Value &To, const Operand &Piece) {
  const Expr *Printed = stripped(Piece.E);
  const StringRef Manipulator = Printed->getType()->isFunctionType()
                                    ? nameOf(referencedDecl(Printed))
                                    : classNameOf(Printed->getType());
  const bool Lasts =
      Printed->getType()->isFunctionType() || isLastingManipulator(Printed);
  Result.PrintsNumbers |= Manipulator == "_Setw" ||
                          (Printed->getType()->isArithmeticType() &&
                           !Printed->getType()->isCharType()) ||
                          Printed->getType()->isEnumeralType();
  if (const auto *Enum =
          dyn_cast_or_null<EnumDecl>(Printed->getType()->getAsTagDecl());
      Enum && hasFormatter(U, *Enum))
    doubtFormatter(Printed);
  if (isStream(Printed->getType()))
    doubt("prints what a stream holds");
  if (Manipulator == "endl")
    append(To, Value::text(WholeLine));
  else if (Printed->getType()->isFunctionType() &&
           !(referencedDecl(Printed) &&
             isInSystemHeader(*referencedDecl(Printed))))
    doubt("prints through a manipulator of the project's own");
  // `setw(4) << ""` indents.
  else if (Manipulator == "_Setw")
    append(To, Value::text(NoText | OpenLine).dependOn(Piece.Is));
  else if (Lasts && To.Cell != 0)
    append(To, Value::text(NoText).dependOn(Piece.Is));
  else if (!Lasts)
    append(To, format(Piece, LogArgument::Value));
  else if (Manipulator != "flush")
    doubt("changes how later output is written");
}

Value Interpreter::callOnValues(const FunctionDecl &Callee, Operands All) {
  const StringRef Name = nameOf(&Callee);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const StringRef Class = Method ? nameOf(Method->getParent()) : "";
  const Operand &First = All.front();
  // These neither throw nor tell more than a key holds.
  if (Method && !Name.empty() &&
      !isAmong(Name, "back c_str clear column count data empty ends_with "
                     "file_name find find_first_of find_last_of flush front "
                     "function_name has_value length line pop_back reserve "
                     "resize rfind size starts_with str time_since_epoch "
                     "value_or view"))
    return callUnknown(Callee);
  Result.IsFragile |=
      !isAmong(Name, "c_str data empty flush length size str to_string");
  if (Name == "flush") {
    if (First.Is.Streams == 0 && First.Is.Cell == 0)
      object("may flush a file, and a guard would skip that");
    return First.Is;
  }
  const bool GivesPart = Callee.getReturnType()->isReferenceType() ||
                         Callee.getReturnType()->isPointerType();
  if (Method && All.size() == 1 && isAmong(Name, "c_str data str view")) {
    Value Text = GivesPart ? First.Is : newCell(textOf(First.Is));
    Text.IsInString = Callee.getReturnType()->isPointerType();
    Text.MayLackEnd = Text.IsInString && Class != "basic_string";
    return Text;
  }
  if (!Method && GivesPart &&
      Callee.getReturnType().getNonReferenceType()->isPointerType())
    doubt("chooses between pointers");
  const Value Computed = computeFrom(All);
  if (!Method || !Method->isInstance())
    return Computed;
  const bool OnlyFinds = Method->isConst() || isAmong(Name, "at front back") ||
                         (Callee.getOverloadedOperator() == OO_Subscript &&
                          !Class.ends_with("map"));
  if (!OnlyFinds)
    store(First.Is, Computed, /*IsEvident=*/First.Is.Streams == 0);
  if (GivesPart && Fields.count(First.Is.Cell) != 0)
    doubt("keeps values in a '" + Class + "', which is not followed");
  Value Part = First.Is;
  Part.Ends = AnyEnding;
  return GivesPart ? Part.dependOn(Computed) : Computed;
}

/// \p All begins with the object, if there is one.
Value Interpreter::callCXX(const FunctionDecl &Callee, Operands All) {
  const StringRef Name = nameOf(&Callee);
  const OverloadedOperatorKind Operator = Callee.getOverloadedOperator();
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const StringRef Class = Method ? nameOf(Method->getParent()) : "";
  if (Name == "now" && Class.ends_with("clock")) {
    Value Time;
    Time.Origins = Value::FromClock;
    return Time;
  }
  if ((isLock(Class) && ((All.front().Is.Cell != 0 && Name.ends_with("lock")) ||
                         changeLock(Name))) ||
      (Class == "source_location" && Name == "current"))
    return {};
  if (All.empty())
    return callUnknown(Callee);

  const Operand &First = All.front();
  if (isAmong(Name, "move forward runtime") && All.size() == 1) {
    if (Name == "move" && First.E->getType()->isRecordType() &&
        First.Is.Cell == 0)
      doubt("may empty what it is given");
    return First.Is;
  }
  // Not `use_count()`, which the pointer alone does not decide.
  if (Class.contains("_ptr") && Method->isConst() &&
      (Name.empty() || Name == "get"))
    return First.Is.Inputs != 0 && !First.Is.Source
               ? First.Is
               : load(First.Is, U.context().VoidPtrTy);
  if (Class.contains("atomic") && Method->isConst())
    return load(First.Is, U.context().IntTy);
  if (!Method && isAmong(Name, "format print println")) {
    const bool HasStream = classNameOf(First.E->getType()).contains("FILE");
    Value Text =
        formatAll(All.drop_front(HasStream ? 1 : 0), FormatStyle::Braces);
    if (Name == "format")
      return newCell(Text);
    Value Stream;
    Stream.Streams = setOf(Destination::Stdout);
    Text.Ends = Name == "println" ? WholeLine : Text.Ends;
    append(HasStream ? First.Is : Stream, Text);
    return {};
  }
  if (All.size() == 2 && (Operator == OO_LessLess || Operator == OO_PlusEqual ||
                          isAmong(Name, "append push_back put"))) {
    insert(First.Is, All.back());
    return First.Is;
  }
  if (Operator == OO_Plus && All.size() == 2 &&
      isText(Callee.getReturnType())) {
    const Value Left = format(First, LogArgument::Value);
    const Value Right = format(All.back(), LogArgument::Value);
    return newCell(Value::text(concatenate(Left.Ends, Right.Ends))
                       .dependOn(Left)
                       .dependOn(Right));
  }

  if (Method ? !isPlainValue(Class)
             : !CXXOperatorCallExpr::isComparisonOp(Operator) &&
                   Operator != OO_Plus && Operator != OO_Minus &&
                   Operator != OO_Percent && Operator != OO_Slash &&
                   !isAmong(Name, "to_string min max setw setfill setprecision "
                                  "put_time duration_cast time_point_cast"))
    return callUnknown(Callee);
  return callOnValues(Callee, All);
}

} // namespace clang::tidy::logtidy
