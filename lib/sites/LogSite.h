//===--- LogSite.h - One log statement, as it was written -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_LOGSITE_H
#define LOGTIDY_SITES_LOGSITE_H

#include "ast/Macros.h"
#include "loggers/Logger.h"
#include "summary/Summary.h"
#include "clang/AST/Expr.h"
#include <string>

namespace clang::tidy::logtidy {

/// A value that a log prints.
struct LogArgument {
  enum Kind : uint8_t {
    /// Printed as its type suggests.
    Value,
    /// `%s`: a pointer that is read up to its terminator.
    String,
    /// `%.*s`: a pointer to characters that need no terminator.
    Slice,
    /// `%p`.
    Address,
    /// `%n`, or a manipulator such as `std::hex`: it changes something.
    Effect
  };

  const Expr *E;
  Kind Use = Value;
  /// It is written in the log macro's body, not at the site.
  bool Hidden = false;
};

/// A log statement. A macro's inner calls and a stream chain are one site.
struct LogSite {
  /// The statement. They differ only for a macro that expands to several.
  const Stmt *First = nullptr;
  const Stmt *Last = nullptr;
  /// The call within it that takes the message.
  const CallExpr *Sink = nullptr;
  /// Where to report: the first token, or the use of the macro that holds it.
  SourceLocation Loc;
  /// The text, without its semicolon. Invalid within a macro's body.
  CharSourceRange Range;

  /// The macro that the user wrote; false for a function or a stream.
  MacroUse Macro;
  /// The name of that macro, function or stream.
  StringRef Name;
  /// Its entry in the catalogue; null for a project's own logger.
  const CallForm *Form = nullptr;

  Level Severity = Level::Unlevelled;
  /// The argument that gave the level, if one did.
  const Expr *LevelArgument = nullptr;
  Destination Output = Destination::Logger;
  Limit Limited = Limit::None;

  /// The literal text, with `{}` in place of each value.
  std::string Text;
  /// The same, with nothing lost.
  std::vector<TextPiece> Template;
  /// The words in it that the macro adds, and the user did not write.
  SmallVector<StringRef, 0> AddedWords;
  SmallVector<LogArgument, 4> Arguments;
  /// The condition of `LOG_IF` and its kin.
  const Expr *Condition = nullptr;
  /// The logger object that the user named.
  const Expr *Receiver = nullptr;

  /// Whether the library ends the line itself.
  bool EndsLine = true;
  bool PrintsErrno = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_LOGSITE_H
