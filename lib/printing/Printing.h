//===--- Printing.h - Whether a log only prints -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_PRINTING_H
#define LOGTIDY_PRINTING_PRINTING_H

#include "ast/Identifiers.h"
#include "ast/Stops.h"
#include "facts/Message.h"
#include "printing/Globals.h"
#include "printing/Value.h"
#include <map>

namespace clang::tidy::logtidy {

/// An expression that the user wrote in a log, and that is not a constant.
struct LogInput {
  const Expr *E = nullptr;
  const LogSite *Site = nullptr;
  LogArgument::Kind Use = LogArgument::Value;
  /// The recogniser found it in the message. Any other object is a logger.
  bool IsInMessage = false;
  bool IsText = false;
  /// It can make a difference to what is printed.
  bool IsRead = false;
  /// What it points to is read, other than as a C string.
  bool IsLookedInto = false;
  bool IsChanged = false;
  /// The log evaluates it only behind a test of its own.
  bool IsLazy = false;
  /// It is seen to throw for some values.
  bool MayThrow = false;
};

/// The answer to "does this do nothing but test a level, format, and write
/// whole lines, and from which values?".
struct Printing {
  /// What else it is seen to do; or "".
  std::string Effect;
  /// The first thing that keeps the answer from being yes; or "".
  std::string Doubt;
  /// It runs code that was not followed, which may write anything.
  bool IsPartial = false;
  /// The answer also rests on these functions of other units.
  std::vector<UnseenCall> Unseen;
  /// All that can tell one of its lines from another.
  SmallVector<LogInput, 4> Inputs;

  /// How it leaves each Destination.
  std::array<Endings, StreamCount> Output = {NoText, NoText, NoText};
  /// It tests a level in the project's own code.
  bool TestsLevel = false;
  /// It does so in the condition right around its message, which a guard can
  /// copy.
  bool TestsLevelInFront = false;
  /// It does so elsewhere.
  bool TestsLevelWithin = false;
  /// Its first pass initialises a static, with code that is not followed and
  /// may well set the level. A guard lets that pass through.
  bool SetsUp = false;
  /// It does so elsewhere than in the test that a guard can copy.
  bool SetsUpWithin = false;
  bool MayStop = false;
  /// The libraries' logs that it comes down to.
  SmallVector<LogSite, 1> LibraryLogs;

  StreamSet streamsWith(Endings Ends) const;
};

/// Output that begins or ends a line.
struct LineEvent {
  const Stmt *At;
  StreamSet Opens;
  StreamSet Closes;
  /// Its branch ends the program.
  bool IsLastWord = false;
  /// The streams that are open at some time while it runs.
  StreamSet Meanwhile = 0;
  /// The block at whose end it prints, if it is a variable's destructor.
  const Stmt *Within = nullptr;
};

/// Follows logs through their macros and wrappers.
class PrintAnalysis {
public:
  explicit PrintAnalysis(const LogUnit &U) : U(U), Fixed(U), Unwinding(U) {}

  const LogUnit &unit() const { return U; }

  /// What the adjacent statements of \p L do.
  Printing of(const Line &L);
  /// What the functions do that a log in another unit may call.
  std::vector<Conduct> conducts();
  /// The streams on which \p B may have left a line open at \p S or, if that is
  /// null, at its end.
  StreamSet openLinesAt(const Body &B, const Stmt *S);
  /// Those on which the functions that \p Call runs may find a line open.
  StreamSet openLinesWithin(const Body &B, const Expr &Call);
  UnseenCall callOf(const FunctionDecl &Function);

private:
  friend class Interpreter;

  Printing interpret(const Line &L);

  // LineEvents.cpp.
  std::vector<LineEvent> eventsOf(const Body &B);
  LineEvent eventOfLog(const Body &B, const LogSite &Site);
  LineEvent eventAt(const Body &B, const Expr &Call);
  LineEvent eventOfCallee(const Body &B, const Expr &Call,
                          const FunctionDecl *Callee);
  LineEvent eventOfWriting(const Body &B, const Expr &Call, StreamSet Given,
                           bool IsWriter);
  StreamSet leftOpenIndirectly(const Expr &Call, const FunctionDecl *Callee);
  /// What the lambdas, and the functions whose address is taken, leave open.
  StreamSet leftOpenByCallables();
  /// What the constructors, destructors and operators of \p Class and its parts
  /// leave open.
  StreamSet leftOpenByClass(const CXXRecordDecl &Class);
  StreamSet leftOpenByLibrary(const FunctionDecl &Callee);

  // OpenLines.cpp.
  /// As openLinesAt(), but with the stream that \p B is given kept apart.
  StreamSet leftOpenAt(const Body &B, const Stmt *S);
  /// What a function does to the lines of its caller.
  struct LineFlow {
    std::vector<LineEvent> Events;
    /// The streams that are open after one of its events, within any, and at
    /// its end.
    StreamSet Ever = 0;
    StreamSet Meanwhile = 0;
    StreamSet AtEnd = 0;
    /// Those on which it is sure to end a line.
    StreamSet Closes = 0;
    /// From here on, a `goto` may come from anywhere.
    const Stmt *FirstLabel = nullptr;
  };
  const LineFlow &flowOf(const Body &B);
  /// Works out the flow of every function.
  void settleFlows();

  const LogUnit &U;
  Constants Fixed;
  UnwindFinder Unwinding;
  Identifiers Ids;
  std::map<const Body *, std::vector<LogSite>> LibraryLogs;
  std::map<const Body *, LineFlow> Flows;
  llvm::DenseMap<const CXXRecordDecl *, StreamSet> ClassFlows;
  /// What stands in for a flow that is needed while it is being worked out. The
  /// null body stands for all callables.
  std::map<const Body *, LineFlow> Assumed;
  llvm::SmallPtrSet<const Body *, 8> Unfinished;
  bool AreFlowsSettled = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_PRINTING_H
