//===--- ArgumentRoles.cpp - Arguments, as an entry describes them --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/ArgumentRoles.h"
#include "sites/LogCalls.h"
#include "sites/MessageText.h"
#include <set>

namespace clang::tidy::logtidy {
namespace {

struct Operand {
  LogArgument Argument;
  /// The index of the argument that it is, or is part of.
  unsigned Index;
};

/// The index of what follows a macro's invocation.
constexpr unsigned AfterArguments = ~0U;

} // namespace

static bool isInMessage(const CallForm &Form, unsigned Index) {
  return Index >= Form.MessageArgument.value_or(AfterArguments) &&
         Index != Form.LevelArgument && Index != Form.ConditionArgument &&
         Index != Form.LoggerArgument &&
         !llvm::is_contained(Form.TagArguments, Index);
}

/// Whether \p E is the same logger on every pass, as `get_logger("name")` is.
static bool isFixedLogger(const Expr *E) {
  const auto *Call = dyn_cast<CallExpr>(E);
  return E->getType()->isFunctionType() ||
         (Call && !objectOf(*Call) && !isa<CXXOperatorCallExpr>(Call) &&
          llvm::all_of(Call->arguments(), literalOf));
}

/// Reads an argument that is not part of the message.
static void readSetting(const LogUnit &U, LogSite &Site,
                        const Operand &Setting) {
  const CallForm &Form = *Site.Form;
  const Expr *E = stripped(Setting.Argument.E);
  if (Setting.Index == Form.ConditionArgument) {
    Site.Condition = Setting.Argument.E;
  } else if (Setting.Index == Form.LoggerArgument) {
    Site.Receiver = isFixedLogger(E) ? nullptr : E;
  } else if (Setting.Index == Form.LevelArgument) {
    if (constantOf(E, U.context())) {
      Site.LevelArgument = E;
      Site.Severity = levelOfArgument(U, E).value_or(Site.Severity);
    } else {
      Site.Severity = Form.DefaultLevel.value_or(Level::Info);
      Site.Arguments.push_back(Setting.Argument);
    }
  } else if (llvm::is_contained(Form.TagArguments, Setting.Index) &&
             !literalOf(E) && !constantOf(E, U.context())) {
    Site.Arguments.push_back(Setting.Argument);
  }
}

/// \p Streamed tells the operands of a chain of `<<`, which no format covers.
static void readOperands(const LogUnit &U, LogSite &Site,
                         ArrayRef<Operand> Operands,
                         llvm::function_ref<bool(const Expr *)> Streamed) {
  const CallForm &Form = *Site.Form;
  SmallVector<LogArgument, 8> Passed;
  SmallVector<LogArgument, 8> Chained;
  for (const Operand &Next : Operands)
    if (isInMessage(Form, Next.Index))
      (Streamed(Next.Argument.E) ? Chained : Passed).push_back(Next.Argument);
  readMessage(Site, Passed, Form.Style, U.context());
  for (const LogArgument &Piece : Chained) {
    if (Form.AddsSpaces && !Site.Text.empty()) {
      Site.Text += ' ';
      appendLiteral(Site, " ");
    }
    readMessage(Site, Piece, FormatStyle::Plain, U.context());
  }
  for (const Operand &Next : Operands)
    if (!isInMessage(Form, Next.Index))
      readSetting(U, Site, Next);
}

void readRoles(const LogUnit &U, LogSite &Site, const CallExpr &Call) {
  SmallVector<Operand, 8> Operands;
  for (const auto [Index, E] : llvm::enumerate(argumentsOf(Call)))
    if (!isa<CXXDefaultArgExpr>(E))
      Operands.push_back({{E}, static_cast<unsigned>(Index)});
  readOperands(U, Site, Operands, [](const Expr *) { return false; });
}

/// Whether \p E means something else outside the macro, which declares a name
/// in it, such as `COUNTER`.
static bool isCaptured(const Body &B, const Expansion &Nodes, const Expr *E) {
  return llvm::any_of(B.nodes(E), [&](const Stmt *S) {
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    return Reference && Nodes.isOwn(Reference->getDecl()->getLocation());
  });
}

/// What the user wrote, in order. Of an argument that the macro repeats, the
/// last copy counts, since earlier ones may only be tested or type-checked.
static SmallVector<Operand, 8> operandsOf(const LogUnit &U, const Body &B,
                                          const MacroUse &Use,
                                          const Expansion &Nodes) {
  const SourceManager &SM = U.sources();
  const auto Arguments = macroArguments(Use, SM, U.language());
  SmallVector<Operand, 8> Operands;
  std::set<std::tuple<SourceLocation, SourceLocation, SourceLocation>> Seen;
  for (const Expr *E : llvm::reverse(Nodes.written())) {
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(B.parent(E));
    const SourceLocation Position = Nodes.positionOf(E);
    if ((Operator && Operator->getCallee() == E) ||
        !Seen.emplace(Position, SM.getSpellingLoc(E->getBeginLoc()),
                      SM.getSpellingLoc(E->getEndLoc()))
             .second)
      continue;
    const auto *Holder = llvm::find_if(Arguments, [&](CharSourceRange Range) {
      return Position.isValid() && Position < Range.getEnd();
    });
    const unsigned Index =
        Holder == Arguments.end() ? AfterArguments : Holder - Arguments.begin();
    Operands.insert(llvm::partition_point(Operands,
                                          [&](const Operand &Other) {
                                            return Other.Index < Index;
                                          }),
                    {{E, LogArgument::Value, isCaptured(B, Nodes, E)}, Index});
  }
  return Operands;
}

/// The outermost call that is handed \p Piece. A library that stores a constant
/// format beforehand has none, and then any call that is a statement will do.
static const CallExpr *sinkOf(const Body &B, const Expansion &Nodes,
                              const Expr *Piece) {
  const CallExpr *Fallback = nullptr;
  for (const Stmt *S : Nodes.own()) {
    const auto *Call = dyn_cast<CallExpr>(S);
    if (!Call || onlyWrapsChain(*Call))
      continue;
    if (B.contains(Call, Piece))
      return Call;
    if (!Fallback && B.isDiscarded(Call))
      Fallback = Call;
  }
  return Fallback;
}

bool readRoles(const LogUnit &U, const Body &B, LogSite &Site,
               const Expansion &Nodes) {
  const SmallVector<Operand, 8> Operands = operandsOf(U, B, Site.Macro, Nodes);
  for (const Operand &Next : llvm::reverse(Operands))
    if (!Site.Sink && isInMessage(*Site.Form, Next.Index))
      Site.Sink = sinkOf(B, Nodes, Next.Argument.E);
  if (!Site.Sink)
    return false;
  const StreamChain Chain = streamChainOf(Site.Sink);
  readOperands(U, Site, Operands, [&](const Expr *E) {
    return llvm::any_of(Chain.Operands,
                        [&](const Expr *Link) { return B.contains(Link, E); });
  });
  // A form that drops its condition is compiled out.
  return Site.Condition || !Site.Form->ConditionArgument;
}

} // namespace clang::tidy::logtidy
