//===--- Printing.h - Whether a log only prints -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_PRINTING_H
#define LOGTIDY_PRINTING_PRINTING_H

#include "ast/Identifiers.h"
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
  bool IsReadAsText = false;
  bool IsChanged = false;
  /// The log evaluates it only behind a test of its own.
  bool IsLazy = false;
};

/// The answer to "does this do nothing but test a level, format, and write
/// whole lines, and from which values?".
struct Printing {
  /// What else it is seen to do; or "".
  std::string Effect;
  /// The first thing that keeps the answer from being yes; or "".
  std::string Doubt;
  /// It runs code that was not followed exactly, so Output tells nothing.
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
  /// So does the first pass of each thread, which a guard holds back.
  bool SetsUpEachThread = false;
  /// On its way to the output it passes or tests a level below INFO, whatever
  /// its own name says.
  bool NamesLowLevel = false;
  /// It writes more than once, so another thread can get in between.
  bool IsInPieces = false;
  bool MayStop = false;
  bool Returns = true;
  /// It takes a lock, or is defined for only some values. That matters if it is
  /// to run on more passes than before.
  bool IsFragile = false;
  /// It prints a number in a style that a stream's flags or the locale decide.
  bool PrintsNumbers = false;
  /// The functions that it was followed into, and where it names a standard
  /// stream, or a constant or a function that gives one.
  SmallVector<const Body *, 2> Entered;
  SmallVector<const Stmt *, 2> Streams;
  /// The libraries' logs that it comes down to.
  SmallVector<LogSite, 1> LibraryLogs;

  StreamSet streamsWith(Endings Ends) const;
};

/// Whether other units can call \p Definition without seeing it.
bool isForOtherUnits(const FunctionDecl &Definition);

class LineTracker;

/// Follows logs through their macros and wrappers.
class PrintAnalysis {
public:
  explicit PrintAnalysis(const LogUnit &U);
  ~PrintAnalysis();

  const LogUnit &unit() const { return U; }
  LineTracker &lines() { return *Lines; }

  /// What the adjacent statements of \p L do.
  Printing of(const Line &L);
  /// The same, whatever other code has printed before.
  Printing interpret(const Line &L);
  /// What \p Function does for any arguments.
  const Printing &interpret(const Body &Function);
  /// What the functions do that a log in another unit may call.
  std::vector<Conduct> conducts();
  UnseenCall callOf(const FunctionDecl &Function);

private:
  friend class Interpreter;

  const LogUnit &U;
  Constants Fixed;
  Identifiers Ids;
  std::map<const Body *, std::vector<LogSite>> LibraryLogs;
  std::map<const Body *, Printing> Functions;
  const std::unique_ptr<LineTracker> Lines;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_PRINTING_H
