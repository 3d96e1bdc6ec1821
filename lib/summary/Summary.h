//===--- Summary.h - What a translation unit says, as data ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_SUMMARY_H
#define LOGTIDY_SUMMARY_SUMMARY_H

#include "loggers/Cadence.h"
#include "loggers/Logger.h"
#include "summary/Conduct.h"
#include <array>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace clang::tidy::logtidy {

struct Location {
  /// Absolute, with links resolved.
  std::string File;
  unsigned Line = 0;
  unsigned Column = 0;

  auto tie() const { return std::tie(Line, Column, File); }
  bool operator==(const Location &Other) const { return tie() == Other.tie(); }
  bool operator!=(const Location &Other) const { return tie() != Other.tie(); }
};

/// How much a value changes from one repetition to the next.
enum class Variation : uint8_t {
  Constant,
  /// It stays the same.
  Fixed,
  /// It changes among a few values, as a shape does from layer to layer.
  Steady,
  /// It may take many values, as data and the result of an unseen call may.
  Unknown,
  /// It is an index, an address, a counter, a timing or an element's name.
  Varies
};

/// What a value is computed from. It varies if any of these does.
struct Dependence {
  Variation Own = Variation::Constant;
  ParameterSet Parameters = 0;
  /// Those that it is data of, as `Packet` in `Packet.Length`. They make it
  /// Unknown at most.
  ParameterSet Holders = 0;
  /// Those that only select among a few values, as `Tensor` in `Tensor.Type`.
  ParameterSet Selectors = 0;
  /// Members and globals, which vary if hot code stores varying values there.
  /// The result of a function in another unit is such state too.
  std::vector<std::string> State;
  /// Those that hold a shape or a type, which vary only if hot code counts in
  /// them.
  std::vector<std::string> Shapes;
  /// Those that only select among a few values.
  std::vector<std::string> SelectingState;
  /// It reads `getenv` or an unseen query, which are presumed not to change.
  bool IsPresumed = false;

  Dependence(Variation Own = Variation::Constant) : Own(Own) {}
};

/// What a function tells its caller, by its result or an out-parameter.
enum class Signal : uint8_t {
  /// Nothing, or an ordinary value.
  None,
  /// `0`, `false`, null or empty.
  Zero,
  /// `true`, or a small positive number.
  One,
  /// A negative number, or an error code or object.
  Failure,
  /// A value that may be any of the others.
  Unknown
};
/// Those that a caller can be asked about.
constexpr std::array<Signal, 4> AllSignals = {Signal::None, Signal::Zero,
                                              Signal::One, Signal::Failure};

/// A set of signals, with one bit for each.
using SignalSet = uint8_t;
constexpr SignalSet setOf(Signal S) { return 1U << static_cast<unsigned>(S); }

/// The signals that mean that all went well, for a function whose own is \p S.
constexpr SignalSet successes(Signal S) {
  return setOf(Signal::None) | setOf(S);
}

/// Where control can go after a statement. With neither a repeat nor an exit,
/// the program stops, throws or pauses.
struct Continuation {
  /// A loop in the same function runs the statement again.
  bool Repeats = false;
  /// The signals with which the function can return.
  SignalSet Exits = 0;
  /// The search met its work limit, a test that it could not decide, or a sleep
  /// of unknown length, so the above is only what may happen.
  bool IsUnsure = false;
};

/// What limits how often a statement runs.
enum class GuardKind : uint8_t {
  None,
  /// A flag, a counter, a clock or a first-pass test.
  Limiter,
  /// An option by which the user asks for the output.
  Switch,
  /// A test whose state is changed behind it, but only on some paths.
  Possible
};

/// Whether a guard of this kind is known to hold a statement back.
constexpr bool limits(GuardKind Guard) {
  return Guard == GuardKind::Limiter || Guard == GuardKind::Switch;
}

/// What a loop goes over.
enum class LoopKind : uint8_t {
  Other,
  /// Layers, experts or steps, going by its names.
  Layers,
  /// Records, which it fetches one after another.
  Records,
  /// A graph's nodes or a model's layers, each of which it is seen to run.
  Nodes,
  /// A list, a count of something other than pieces of work, or the phases of a
  /// program. It may be short.
  List
};

constexpr bool isPerLayer(LoopKind Kind) {
  return Kind == LoopKind::Layers || Kind == LoopKind::Nodes;
}

/// The place of a log or a call within its function.
struct Context {
  Location Where;
  /// The loop or algorithm that can repeat it; the line is 0 if there is none.
  Location Loop;
  LoopKind LoopIs = LoopKind::Other;
  GuardKind Guard = GuardKind::None;
  bool Conditional = false;
  /// What the conditions around it, and the exits before it, test.
  Dependence Condition;
};

enum class CallKind : uint8_t {
  Direct,
  Virtual,
  /// Through a pointer or a stored callable.
  Indirect,
  /// By a standard algorithm, once for each element.
  Algorithm,
  /// A kernel launch that may have more than one thread.
  Launch,
  /// The start of a thread.
  Thread
};

struct CallSummary : Context {
  /// A function, or the `From` of some links.
  std::string Target;
  CallKind Kind = CallKind::Direct;
  /// What the conditions around it test, without the exits before it.
  Dependence Enclosing;
  /// What picks the target of a virtual or indirect call.
  Dependence Choice;
  /// In the order of ParameterSet.
  std::vector<Dependence> Arguments;
  /// What follows the call, for each signal that the callee may give.
  std::array<Continuation, AllSignals.size()> After;
  /// The streams on which its function may have left a line open by then.
  StreamSet OpenLines = 0;
  /// It is part of a whole line, by the word of a logger's entry.
  bool IsInWholeLine = false;
  /// It hands a logger a text that ends in a newline.
  bool PassesWholeLine = false;
};

/// What a message's text says. These are bits of a set, and the missing ones
/// had a meaning in version 1.
enum Wording : uint16_t {
  SaysLostCapability = 1U << 0U,
  SaysEvent = 1U << 3U,
  SaysFailure = 1U << 4U,
  /// It marks a point in the code, or shows `name = value`.
  SaysMarker = 1U << 8U,
  /// It opens with "warning", "error" or the like.
  SaysSeverity = 1U << 9U,
  /// It is part of a table, a panel, a prompt or a progress display.
  IsLayout = 1U << 10U,
  SaysAdvice = 1U << 11U
};

/// A stretch of a message: literal text, or a hole that a value fills.
struct TextPiece {
  enum Kind : uint8_t {
    Literal,
    Integer,
    Floating,
    Character,
    Boolean,
    String,
    Address,
    /// A value of any other type, which may print as anything.
    Other
  };

  Kind Is = Literal;
  /// A literal as it is printed, or a hole's format as it is written: `%-8s` or
  /// `{:.2f}`. It is empty for an operand of `<<` or `+`.
  std::string Text;
  /// The value is the log macro's own, as a time stamp is.
  bool IsDecoration = false;
};

/// One log statement, as the user wrote it.
struct StatementSummary {
  Location Where;
  unsigned LastLine = 0;
  /// The library or, for a project's own logger, the macro or function.
  std::string Logger;
  Level Severity = Level::Unlevelled;
  std::vector<TextPiece> Template;
  /// Neither its text nor its logger ends the line.
  bool LeavesLineOpen = false;
  /// Its logger has no entry, and was recognised from the project's code.
  bool HasOwnLogger = false;
};

/// What the logs of a run show of one message.
struct Observation {
  /// How often it was printed, and in how many distinct forms.
  uint64_t Occurrences = 0;
  uint64_t Distinct = 0;
  /// The most times that one process printed one form.
  uint64_t MostCopies = 0;
  /// The most processes that printed one form.
  uint64_t Processes = 0;
  /// MostCopies reaches the number that the user takes for a repeat.
  bool IsRepeat = false;
  /// Its first line in the logs, and the start of that line's text.
  Location FirstAt;
  std::string FirstLine;
  /// Some of the other sites that these lines fit just as well.
  std::vector<Location> Rivals;

  explicit operator bool() const { return Occurrences != 0; }
};

/// An expression that a log prints, or that decides whether it does.
struct ValueSummary {
  Location Where;
  /// Its source, if that is short.
  std::string Text;
  Dependence Value;
};

/// Why a log statement is not judged.
enum class Exemption : uint8_t {
  None,
  /// It is within a logger, whose calls are the sites.
  Plumbing,
  Unreachable,
  /// Its function has a compile error, which may have cost the AST a guard.
  CompileError
};

/// One message: a log statement, or adjacent ones that belong together.
struct SiteSummary : Context {
  std::vector<StatementSummary> Statements;
  Exemption Exempt = Exemption::None;
  Level Severity = Level::Unlevelled;
  Destination Output = Destination::Logger;
  uint16_t Says = 0;
  Dependence Arguments;
  /// The first few parts of Arguments, and of Condition, that are not constant.
  std::vector<ValueSummary> Printed;
  std::vector<ValueSummary> Tested;
  Location GuardAt;
  Continuation After;
  /// The first return, throw or exit that follows it.
  Location LeavesAt;
  /// Its branch tests for `EAGAIN` or sleeps briefly, and its loop goes on.
  bool IsPoll = false;
  /// Its branch adds to a count.
  bool IsCounted = false;
  /// It is within a check macro, or its branch is for a parameter that is null.
  bool IsPrecondition = false;
  /// The members and globals that its conditions test.
  std::vector<std::string> Tests;
  /// Its logger, and the functions that are called in the same block. One of
  /// them may end the program, or clear the condition.
  std::vector<std::string> CallsInSameBlock;
  /// Empty unless a log was given.
  Observation Seen;
};

/// A store to a member, a global or a captured variable, or a function's
/// result.
struct WriteSummary {
  std::string State;
  Dependence Value;
  bool InLoop = false;
  /// The new value is computed from the old one.
  bool Counts = false;
};

/// What a function is. These are bits of a set.
enum Role : uint16_t {
  /// It runs per layer or per step, by its name, an annotation or a
  /// registration.
  IsEntryPoint = 1U << 0U,
  /// It is annotated as cold, or is test code.
  IsCold = 1U << 1U,
  IsKernel = 1U << 2U,
  /// It is a constructor, or named for set-up.
  IsSetUp = 1U << 3U,
  IsMain = 1U << 4U,
  IsPredicate = 1U << 5U,
  IsPrinter = 1U << 6U,
  /// Every path through it ends the program or throws.
  NeverReturns = 1U << 7U,
  /// It was stored in version 1, which lacks facts that the rules now ask for.
  IsFromVersion1 = 1U << 8U,
  /// A framework calls it for each message, request, tick or event.
  IsCallback = 1U << 9U,
  /// The user has taken its name off the entry points, whatever registers it.
  IsNoEntryPoint = 1U << 10U,
  /// It is a logger that prints only behind a verbose switch.
  IsVerboseLogger = 1U << 11U,
  /// It is a virtual method that does nothing but log.
  IsVirtualStub = 1U << 12U,
  /// The compiler or a library calls it, at places that are not in sight.
  IsCalledImplicitly = 1U << 13U,
  /// It runs code that the call graph may lack.
  RunsUntracedCode = 1U << 14U,
  /// It may go on after an exception or a `longjmp`.
  Catches = 1U << 15U
};

/// A call that only open lines follow. That of a function's own parameter
/// spreads no heat, since it is charged to the caller which passes the
/// callable. Nor does that of a destructor.
struct UncountedCall {
  /// The `From` of some links.
  std::string Target;
  /// The streams on which the function may have left a line open by then.
  StreamSet OpenLines = 0;
};

struct FunctionSummary {
  std::string Id;
  std::string Name;
  /// Is cleared once EntryPoints has given the function its role.
  std::string QualifiedName;
  Location Where;
  uint16_t Roles = 0;
  /// What it returns when all went well.
  Signal Success = Signal::None;
  /// The parameters that are taken as steady when no caller is in sight.
  ParameterSet SteadyParameters = 0;
  /// Those that are so too if it is an entry point.
  ParameterSet ScalarParameters = 0;
  /// The functions that it always calls. It never returns if one of them never
  /// does.
  std::vector<std::string> AlwaysCalls;
  /// How it may leave the output.
  Disturbances OpenLines = 0;
  std::vector<SiteSummary> Sites;
  std::vector<CallSummary> Calls;
  std::vector<WriteSummary> Writes;
  std::vector<UncountedCall> UncountedCalls;
  /// The streams on which it may have a line open when it runs untraced code.
  StreamSet OpenAtUntraced = 0;
  /// Those on which it has one open while any other code may run, or throw.
  StreamSet OpenIfInterrupted = 0;
  /// It leaves a line open only if the text that it is given does.
  bool EndsAsItsText = false;
  /// One of the writes that begin those lines, for a note to name.
  Location BeginsLineAt;
};

/// A call to `From`, which is a virtual method or something that stores
/// callables, may run `To`.
struct Link {
  std::string From;
  std::string To;
};

/// A framework calls `Target`, which is a function or the `From` of some links.
struct Registration {
  std::string Target;
  std::string Framework;
  Cadence Runs = Cadence::Layer;
  /// Where it is handed over. The line is 0 if its declaration is enough, as an
  /// override's is.
  Location Where;
};

struct UnitSummary {
  std::string MainFile;
  std::vector<FunctionSummary> Functions;
  std::vector<Link> Links;
  std::vector<Registration> Registrations;
  std::vector<Conduct> Conducts;
  /// It logs through a logger that has a DEBUG level.
  bool HasLevelledLogger = false;
  /// It sets the default level above INFO.
  bool InfoIsOptIn = false;
  /// The qualified names of the functions that were not worth a summary. Like
  /// the others', they are only for EntryPoints.
  std::vector<std::string> InertNames = {};
  /// The functions that it hands to code which the call graph may lack.
  std::vector<std::string> Escaped = {};
  /// What the initialisers of its globals do to the output.
  Disturbances BeforeMain = 0;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_SUMMARY_H
