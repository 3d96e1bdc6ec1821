//===--- BuiltText.cpp - Text that is put together before its log ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/BuiltText.h"
#include "ast/Expressions.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include "sites/Wrappers.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::logtidy {

/// The local whose text \p E is, as in `Line` or `Stream.str().c_str()`.
static const VarDecl *holderOf(const Body &B, const Expr *E) {
  E = stripped(E);
  if (!isText(E->getType()))
    return nullptr;
  while (const Expr *Object = textOwnerOf(E))
    E = stripped(Object);
  const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(E));
  if (!Var || !Var->hasLocalStorage() || !B.declaration(Var))
    return nullptr;
  return Var->getType()->isArrayType() || Var->getType()->isRecordType()
             ? Var
             : nullptr;
}

/// Whether \p Earlier has run, in the same pass, whenever \p Log does.
static bool alwaysRunsBefore(const Body &B, const Stmt *Earlier,
                             const Stmt *Log) {
  const Scope *Around = B.scope(Log);
  while (Around && Around != B.scope(Earlier))
    Around = Around->Parent;
  return Around == B.scope(Earlier) && B.loop(Earlier) == B.loop(Log);
}

/// What \p Change adds to the end of a string or a stream, if that is all it
/// does.
static SmallVector<const Expr *, 8> appendedBy(const Body &B,
                                               const Write &Change) {
  const auto *Call = dyn_cast<CallExpr>(Change.At);
  if (!Call)
    return {};
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Call);
  if (Operator && Operator->getOperator() == OO_PlusEqual)
    return {Operator->getArg(1)};
  while (const auto *Link =
             dyn_cast_or_null<CXXOperatorCallExpr>(B.writtenParent(Call)))
    Call = Link;
  return streamChainOf(Call).Operands;
}

/// Reads into \p Built the text that \p Change stores in place of any other.
/// False if it does something else.
static bool readStored(const Body &B, const Write &Change, LogSite &Built) {
  if (Change.Is == Write::Initialize || Change.Is == Write::Assign) {
    const Expr *Value = Change.Value ? stripped(Change.Value) : nullptr;
    const auto *Construction = dyn_cast_or_null<CXXConstructExpr>(Value);
    if (!Value || (Construction && Construction->getNumArgs() == 0))
      return true;
    readMessage(Built, LogArgument{Value}, FormatStyle::Plain, B.context());
    return !Change.Target.Element;
  }
  const auto *Call = dyn_cast<CallExpr>(Change.At);
  const StringRef Name = Call ? nameOf(Call->getDirectCallee()) : "";
  if (Name != "sprintf" && Name != "snprintf")
    return false;
  const ArrayRef<const Expr *> Arguments = argumentsOf(*Call);
  const size_t Format = Name == "sprintf" ? 1 : 2;
  if (Arguments.size() <= Format || !literalOf(Arguments[Format]) ||
      referencedDecl(Arguments.front()) != Change.Target.Leaf)
    return false;
  readMessage(Built, asPieces(Arguments.drop_front(Format)),
              FormatStyle::Printf, B.context());
  return true;
}

/// The template of what \p Holder holds at \p Log; empty if that is unknown.
static std::vector<TextPiece> contentsAt(const Body &B, const VarDecl &Holder,
                                         const Stmt *Log) {
  std::optional<LogSite> Built;
  for (const Write &Change : B.writes(&Holder)) {
    if (!B.precedes(Change.At, Log))
      break;
    const bool IsSure = alwaysRunsBefore(B, Change.At, Log);
    const SmallVector<const Expr *, 8> Appended = appendedBy(B, Change);
    if (Appended.empty()) {
      if (!IsSure || !readStored(B, Change, Built.emplace()))
        Built.reset();
    } else if (Built && IsSure) {
      readMessage(*Built, asPieces(Appended), FormatStyle::Plain, B.context());
    } else if (Built) {
      Built->Template.push_back({TextPiece::Other, {}});
    }
  }
  return Built ? std::move(Built->Template) : std::vector<TextPiece>();
}

void readBuiltText(const Body &B, LogSite &Site) {
  const auto IsValue = [](const TextPiece &Piece) {
    return Piece.Is != TextPiece::Literal && !Piece.IsDecoration;
  };
  // What a logger builds is the prefix of its callers' messages.
  if (Site.Arguments.size() != 1 ||
      llvm::count_if(Site.Template, IsValue) != 1 || !B.function() ||
      takesFormat(*B.function()) || isDeclaredAsLogger(*B.function()))
    return;
  const auto Hole = llvm::find_if(Site.Template, IsValue);
  const VarDecl *Holder = holderOf(B, Site.Arguments.front().E);
  const size_t Mark = Site.Text.rfind("{}");
  if (!Holder || Mark == std::string::npos ||
      !llvm::is_contained({"", "%s", "{}"}, Hole->Text))
    return;
  const std::vector<TextPiece> Contents = contentsAt(B, *Holder, Site.First);
  std::string Literals;
  for (const TextPiece &Piece : Contents)
    if (Piece.Is == TextPiece::Literal)
      Literals += StringRef(Piece.Text).rtrim('\n').str() + ' ';
  if (Literals.empty())
    return;
  // The text keeps one `{}` for each argument.
  const bool EndsLine = StringRef(Contents.back().Text).ends_with("\n");
  Site.Text.replace(Mark, 2, Literals + (EndsLine ? "{}\n" : "{}"));
  Site.Template.insert(Site.Template.erase(Hole), Contents.begin(),
                       Contents.end());
}

} // namespace clang::tidy::logtidy
