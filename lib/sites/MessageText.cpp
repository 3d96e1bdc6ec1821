//===--- MessageText.cpp - The text and the values of a log ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/MessageText.h"
#include "ast/Expressions.h"
#include "sites/LogCalls.h"
#include "sites/Wrappers.h"
#include "vocabulary/Words.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/FormatString.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

const StringLiteral *literalOf(const Expr *E) {
  E = stripped(E);
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    const StringRef Name = nameOf(Call->getDirectCallee());
    if (Name.ends_with("gettext") || Name == "tr" ||
        isa<UserDefinedLiteral>(Call))
      for (const Expr *Argument : llvm::reverse(argumentsOf(*Call)))
        if (const auto *Literal = dyn_cast<StringLiteral>(stripped(Argument)))
          return Literal;
  } else if (const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(E))) {
    if (!isa<ParmVarDecl>(Var) &&
        Var->getType().isConstant(Var->getASTContext()) &&
        Var->getAnyInitializer())
      E = stripped(Var->getAnyInitializer());
  }
  return dyn_cast<StringLiteral>(E);
}

const Expr *textOwnerOf(const Expr *E) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
  const bool GivesText = Call && Call->getNumArgs() == 0 &&
                         llvm::is_contained({"c_str", "data", "str", "view"},
                                            nameOf(Call->getDirectCallee()));
  return GivesText ? objectOf(*Call) : nullptr;
}

/// The characters of \p Literal. Of a wide one, only ASCII is kept.
static std::string textOf(const StringLiteral &Literal) {
  if (Literal.getCharByteWidth() == 1)
    return Literal.getString().str();
  std::string Text;
  for (unsigned I = 0; I < Literal.getLength(); ++I)
    Text += Literal.getCodeUnit(I) < 0x80
                ? static_cast<char>(Literal.getCodeUnit(I))
                : '?';
  return Text;
}

namespace {

/// A stretch of a format string that stands for a value.
struct Placeholder {
  size_t Begin;
  size_t Length;
  /// The index among the values; none for `%%`, `%m` and named fields.
  std::optional<unsigned> Index;
  LogArgument::Kind Use = LogArgument::Value;
};

class PrintfReader : public analyze_format_string::FormatStringHandler {
public:
  explicit PrintfReader(StringRef Format) : Format(Format) {}

  bool HandlePrintfSpecifier(const analyze_printf::PrintfSpecifier &Specifier,
                             const char *Start, unsigned Length,
                             const TargetInfo &) override {
    using analyze_format_string::ConversionSpecifier;
    Placeholder Found{static_cast<size_t>(Start - Format.data()), Length,
                      std::nullopt};
    if (Specifier.consumesDataArgument())
      Found.Index = Specifier.getArgIndex();
    switch (Specifier.getConversionSpecifier().getKind()) {
    case ConversionSpecifier::sArg:
      Found.Use = Specifier.getPrecision().getHowSpecified() ==
                          analyze_format_string::OptionalAmount::NotSpecified
                      ? LogArgument::String
                      : LogArgument::Slice;
      break;
    case ConversionSpecifier::pArg:
      Found.Use = LogArgument::Address;
      break;
    case ConversionSpecifier::nArg:
      Found.Use = LogArgument::Effect;
      break;
    case ConversionSpecifier::PrintErrno:
      PrintsErrno = true;
      break;
    default:
      break;
    }
    Placeholders.push_back(Found);
    return true;
  }

  StringRef Format;
  SmallVector<Placeholder> Placeholders;
  bool PrintsErrno = false;
};

} // namespace

static SmallVector<Placeholder> bracePlaceholders(StringRef Format) {
  SmallVector<Placeholder> Found;
  unsigned NextIndex = 0;
  for (size_t Open = Format.find('{'); Open != StringRef::npos;
       Open = Format.find('{', Open + 1)) {
    if (Format.substr(Open).starts_with("{{")) {
      ++Open;
      continue;
    }
    size_t Close = Format.find('}', Open);
    const StringRef Name = Format.slice(Open + 1, Close).split(':').first;
    unsigned Index = NextIndex++;
    // A width or a precision may be a field of its own, as in `{:.{}f}`.
    for (size_t Inner = Format.find('{', Open + 1);
         Close != StringRef::npos && Inner < Close;
         Inner = Format.find('{', Close), Close = Format.find('}', Close + 1))
      ++NextIndex;
    if (Close == StringRef::npos)
      break;
    const bool Numbered = Name.empty() || llvm::to_integer(Name, Index);
    Found.push_back({Open, Close + 1 - Open,
                     Numbered ? std::optional(Index) : std::nullopt});
    if (Format.slice(Open, Close).split(':').second.ends_with("p"))
      Found.back().Use = LogArgument::Address;
    Open = Close;
  }
  return Found;
}

static FormatStyle styleOf(StringRef Text) {
  if (Text.contains("{}") || Text.contains("{:") || Text.contains("{0"))
    return FormatStyle::Braces;
  return Text.contains('%') ? FormatStyle::Printf : FormatStyle::Plain;
}

/// Appends the literals within a computed piece, such as `"size " + Text`.
static void appendInnerLiterals(std::string &Text, const Stmt *S,
                                unsigned Depth = 0) {
  if (const auto *Literal = dyn_cast<StringLiteral>(S))
    Text += textOf(*Literal) + ' ';
  else if (Depth < 24 && !isa<PredefinedExpr>(S))
    for (const Stmt *Child : S->children())
      if (Child)
        appendInnerLiterals(Text, Child, Depth + 1);
}

bool holdsLiteralText(const Expr *E) {
  std::string Text;
  if (isText(stripped(E)->getType()))
    appendInnerLiterals(Text, E);
  return !Text.empty() || literalOf(E);
}

/// Whether \p E is a stream manipulator whose effect outlasts the statement.
static bool isStickyManipulator(const Expr *E) {
  if (E->getType()->isFunctionType())
    return nameOf(referencedDecl(E)) != "flush";
  const auto *Call = dyn_cast<CallExpr>(E);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && Callee->isInStdNamespace() &&
         nameOf(Callee).starts_with("set") && nameOf(Callee) != "setw";
}

void appendLiteral(LogSite &Site, StringRef Text) {
  if (Text.empty())
    return;
  if (Site.Template.empty() || Site.Template.back().Is != TextPiece::Literal)
    Site.Template.emplace_back();
  Site.Template.back().Text += Text;
}

static TextPiece::Kind holeFor(const LogArgument &Value) {
  const QualType Type = stripped(Value.E)->getType();
  if (Value.Use == LogArgument::Address)
    return TextPiece::Address;
  if (isText(Type))
    return TextPiece::String;
  if (Type->isBooleanType())
    return TextPiece::Boolean;
  if (Type->isAnyCharacterType())
    return TextPiece::Character;
  if (Type->isIntegerType() && !Type->isEnumeralType())
    return TextPiece::Integer;
  if (Type->isFloatingType())
    return TextPiece::Floating;
  return Type->isPointerType() ? TextPiece::Address : TextPiece::Other;
}

/// The template of what \p Call returns, if it formats or joins its arguments
/// as `fmt::format` and `absl::StrCat` do. Otherwise it is empty.
static std::vector<TextPiece> templateOfResult(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (!Callee || Arguments.empty() || objectOf(Call))
    return {};
  const Words Name(nameOf(Callee));
  const StringLiteral *Format = literalOf(Arguments.front());
  LogSite Result;
  if (Name.contains("cat") || Name.contains("concat"))
    readMessage(Result, asPieces(Arguments), FormatStyle::Plain,
                Callee->getASTContext());
  else if (Format && takesFormat(*Callee) &&
           styleOf(textOf(*Format)) != FormatStyle::Plain)
    readMessage(Result, asPieces(Arguments), FormatStyle::Inferred,
                Callee->getASTContext());
  return std::move(Result.Template);
}

/// Adds what \p Value prints, with no format, to the template of \p Site.
static void appendOperand(LogSite &Site, const LogArgument &Value,
                          unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 64;
  const Expr *E = stripped(Value.E);
  const auto *Call = dyn_cast<CallExpr>(E);
  const auto *Sum = dyn_cast<CXXOperatorCallExpr>(E);
  const auto *Character = dyn_cast<CharacterLiteral>(E);
  const bool MayDescend = isText(E->getType()) && Depth < MaxDepth;
  if (const StringLiteral *Literal = literalOf(E)) {
    appendLiteral(Site, textOf(*Literal));
  } else if (Character && Character->getValue() < 0x80) {
    appendLiteral(Site,
                  std::string(1, static_cast<char>(Character->getValue())));
  } else if (E->getType()->isFunctionType() || isStickyManipulator(E)) {
    appendLiteral(Site, nameOf(referencedDecl(E)) == "endl" ? "\n" : "");
  } else if (MayDescend && Sum && Sum->getOperator() == OO_Plus) {
    for (const Expr *Operand : Sum->arguments())
      appendOperand(Site, {Operand}, Depth + 1);
  } else if (const Expr *Owner = textOwnerOf(E);
             MayDescend && Owner && isText(stripped(Owner)->getType())) {
    appendOperand(Site, {Owner}, Depth + 1);
  } else if (MayDescend && Call && objectOf(*Call) && Call->getNumArgs() == 1 &&
             nameOf(Call->getDirectCallee()) == "append") {
    appendOperand(Site, {objectOf(*Call)}, Depth + 1);
    appendOperand(Site, {Call->getArg(0)}, Depth + 1);
  } else if (const auto *Cast = dyn_cast<CXXFunctionalCastExpr>(E);
             MayDescend && Cast) {
    appendOperand(Site, {Cast->getSubExpr()}, Depth + 1);
  } else if (const std::vector<TextPiece> Result =
                 MayDescend && Call && !Value.Hidden ? templateOfResult(*Call)
                                                     : std::vector<TextPiece>();
             !Result.empty()) {
    llvm::append_range(Site.Template, Result);
  } else {
    Site.Template.push_back({holeFor(Value), {}, Value.Hidden});
  }
}

/// \p Text, from a brace format, as it is printed.
static std::string withoutEscapes(StringRef Text) {
  std::string Plain;
  for (; !Text.empty();
       Text = Text.drop_front(
           Text.starts_with("{{") || Text.starts_with("}}") ? 2 : 1))
    Plain += Text.front();
  return Plain;
}

static void appendFormat(LogSite &Site, StringRef Format,
                         ArrayRef<Placeholder> Holes,
                         ArrayRef<LogArgument> Values, FormatStyle Style) {
  size_t Done = 0;
  const auto AppendUpTo = [&](size_t End) {
    const StringRef Text = Format.slice(Done, End);
    appendLiteral(Site, Style == FormatStyle::Braces ? withoutEscapes(Text)
                                                     : Text.str());
  };
  for (const Placeholder &Hole : Holes) {
    AppendUpTo(Hole.Begin);
    Done = Hole.Begin + Hole.Length;
    const StringRef Spelling = Format.substr(Hole.Begin, Hole.Length);
    const LogArgument *Value = Hole.Index && *Hole.Index < Values.size()
                                   ? &Values[*Hole.Index]
                                   : nullptr;
    if (Spelling == "%%")
      appendLiteral(Site, "%");
    else if (Value && (Spelling == "%s" || Spelling == "{}") &&
             holdsLiteralText(Value->E))
      appendOperand(Site, *Value);
    else
      Site.Template.push_back({Value ? holeFor(*Value) : TextPiece::Other,
                               Spelling.str(), Value && Value->Hidden});
  }
  AppendUpTo(Format.size());
}

/// Adds one piece to \p Site, and returns the text that stands for it.
static std::string addPiece(LogSite &Site, LogArgument Piece) {
  const Expr *E = stripped(Piece.E);
  if (const StringLiteral *Literal = literalOf(E))
    return textOf(*Literal);
  if (const auto *Character = dyn_cast<CharacterLiteral>(E);
      Character && Character->getValue() < 0x80)
    return {static_cast<char>(Character->getValue())};
  if (E->getType()->isFunctionType() && nameOf(referencedDecl(E)) == "endl")
    return "\n";
  if (isStickyManipulator(E)) {
    // A logger's stream is thrown away with its line.
    if (Site.Output != Destination::Logger)
      Site.Arguments.push_back({Piece.E, LogArgument::Effect, Piece.Hidden});
    return {};
  }
  if (E->getType()->isFunctionType())
    return {};
  Site.Arguments.push_back(Piece);
  std::string Text;
  if (isText(E->getType()))
    appendInnerLiterals(Text, E);
  return Text + "{}";
}

static void readFormat(LogSite &Site, StringRef Format,
                       ArrayRef<LogArgument> Values, FormatStyle Style,
                       const ASTContext &Context) {
  PrintfReader Reader(Format);
  if (Style == FormatStyle::Printf)
    analyze_format_string::ParsePrintfString(
        Reader, Format.begin(), Format.end(), Context.getLangOpts(),
        Context.getTargetInfo(), /*isFreeBSDKPrintf=*/false);
  else
    Reader.Placeholders = bracePlaceholders(Format);
  Site.PrintsErrno |= Reader.PrintsErrno;

  SmallVector<LogArgument> Used(Values);
  for (const Placeholder &Hole : Reader.Placeholders)
    if (Hole.Index && *Hole.Index < Used.size())
      Used[*Hole.Index].Use = Hole.Use;
  appendFormat(Site, Format, Reader.Placeholders, Used, Style);
  SmallVector<std::string> Texts;
  for (const LogArgument &Value : Used)
    Texts.push_back(addPiece(Site, Value));

  size_t Done = 0;
  for (const Placeholder &Hole : Reader.Placeholders) {
    Site.Text += Format.slice(Done, Hole.Begin);
    if (Hole.Index && *Hole.Index < Texts.size())
      Site.Text += Texts[*Hole.Index];
    else
      Site.Text += Format.substr(Hole.Begin, Hole.Length) == "%%" ? "%" : "{}";
    Done = Hole.Begin + Hole.Length;
  }
  Site.Text += Format.substr(Done);
}

/// Takes the pieces that \p Site has so far for settings, as in
/// `log(Level, "net", "link down")`. They are printed in some other way or not
/// at all, so a literal is dropped, and a value may be any text.
static void loosenSettings(LogSite &Site) {
  llvm::erase_if(Site.Template, [](const TextPiece &Piece) {
    return Piece.Is == TextPiece::Literal;
  });
  for (TextPiece &Piece : Site.Template)
    Piece.Is = TextPiece::Other;
}

/// Whether the words of \p Text would run into what \p Site has so far, with no
/// space anywhere, were the pieces printed one after another.
static bool wouldRunOn(const LogSite &Site, StringRef Text) {
  if (Site.Template.empty() || Text.empty() || !llvm::isAlpha(Text.front()))
    return false;
  return llvm::none_of(Site.Template, [](const TextPiece &Piece) {
    return StringRef(Piece.Text).contains(' ');
  });
}

void readMessage(LogSite &Site, ArrayRef<LogArgument> Pieces, FormatStyle Style,
                 const ASTContext &Context) {
  if (Style == FormatStyle::Stream)
    Style = FormatStyle::Plain;
  for (const auto [Index, Piece] : llvm::enumerate(Pieces)) {
    // A channel or a tag is a piece of its own, and must not run into the text.
    if (Style != FormatStyle::Plain && !Site.Text.empty())
      Site.Text += ' ';
    if (const StringLiteral *Literal = literalOf(Piece.E);
        Literal && Style != FormatStyle::Plain) {
      const std::string Text = textOf(*Literal);
      const FormatStyle Found =
          Style == FormatStyle::Inferred ? styleOf(Text) : Style;
      if (Found != FormatStyle::Plain || wouldRunOn(Site, Text))
        loosenSettings(Site);
      if (Found != FormatStyle::Plain) {
        readFormat(Site, Text, Pieces.drop_front(Index + 1), Found, Context);
        return;
      }
    }
    Site.Text += addPiece(Site, Piece);
    appendOperand(Site, Piece);
  }
}

} // namespace clang::tidy::logtidy
