//===--- Vocabulary.h - The word lists, all in one place --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_VOCABULARY_H
#define LOGTIDY_LOGGERS_VOCABULARY_H

#include "loggers/Logger.h"
#include "loggers/Words.h"
#include <optional>

namespace clang::tidy::logtidy {

/// What names suggest. These back up the structural analysis where code is
/// out of sight or its shape is ambiguous.
struct NameVocabulary {
  /// Macros and functions that log.
  PhraseList Logging;
  /// Those that only look like it: checks, setters and string builders.
  PhraseList NotLogging;
  /// Macros and functions that run their argument once.
  PhraseList Once;
  /// Those that run it at a limited rate.
  PhraseList RateLimit;
  /// Flags and counters that record that something was logged.
  PhraseList LoggedFlag;
  /// Functions that answer whether a log's budget allows another line.
  PhraseList Budget;
  /// Options by which a user asks for more output.
  PhraseList Switch;
  /// Operations that test and set in one step.
  PhraseList TestAndSet;
  /// Methods that hand out or measure an object's contents and change nothing.
  PhraseList Accessor;
  /// Library functions whose result depends on their arguments alone.
  PhraseList PureFunction;
  /// Functions that give the time, or a random number.
  PhraseList Clock;
  /// Variables that number the passes of a loop.
  PhraseList Pass;
  /// Values that are a shape, a type or a setting, and so take few values.
  PhraseList Shape;
  /// Those that are one only as a whole name: `n`, but not `n_tokens`.
  PhraseList ShapeSymbol;
  /// Objects that hold settings.
  PhraseList Settings;
  /// Values that tell one object from another.
  PhraseList Identity;
  /// Values that move: positions, counters, timings and error codes.
  PhraseList Moving;
  /// Variables that carry success or failure.
  PhraseList Status;
  /// Enumerators and factories that mean failure.
  PhraseList Failure;
  /// Those that have such a word and mean success, as `NO_ERROR` does.
  PhraseList Success;
  /// Functions that do not return.

  PhraseList Exit;
  /// Functions that do not return when they are given a failure.
  PhraseList Assertion;
  /// Functions that pause for a given time.
  PhraseList Sleep;
  /// Functions that wait for something to happen.
  PhraseList Blocking;
  /// Functions that call their callable argument for each element.
  PhraseList Algorithm;
  /// Functions that answer whether something can be done.
  PhraseList Predicate;
  /// Functions whose purpose is to print.
  PhraseList Printer;
  /// Functions that set a program or an object up.
  PhraseList SetUp;
  /// First words that make such a name a handler or an accessor after all.
  PhraseList Handler;
  /// What a logger calls for its own sake.
  PhraseList LoggingChore;
  /// Files and folders of tests.
  PhraseList Test;
  /// Log macros that go on with the line before them.
  PhraseList Continuation;
  /// Variables, setters and macros for the level below which a logger is quiet.
  PhraseList Threshold;
  /// Values that say where a file is.
  PhraseList Path;
  /// Parameters that hold the whole text of a log.
  PhraseList MessageText;
  /// Functions and classes that take a lock.
  PhraseList Lock;
  /// The last enumerator, when it only counts the others.
  PhraseList EnumeratorCount;
};

/// What the text of a message says.
struct TextVocabulary {
  /// A capability is lost.
  PhraseList LostCapability;
  /// What the program does about a problem.
  PhraseList Remedy;
  /// What the user should change or know.
  PhraseList Advice;
  /// Something is the case, as opposed to having happened.
  PhraseList State;
  /// Something that is needed is not there.
  PhraseList Absence;
  /// Something happened, or somebody did something.
  PhraseList Event;
  /// An operation did not succeed.
  PhraseList Failure;
  /// The things that a program handles one after another, or passes over.
  PhraseList Record;
  /// The reader is told to judge by how often the line appears.
  PhraseList Frequency;
  /// There is nothing to do yet.
  PhraseList Idle;
  /// Execution has reached some point.
  PhraseList Marker;
  /// No more lines like this one will follow.
  PhraseList OnlyOnce;
  /// Words that two unrelated messages may well have in common.
  PhraseList Filler;
  /// What one wants to see at every start: versions, addresses and recoveries.
  PhraseList Essential;
  /// Choices and totals, which are kept unless they are part of a dump.
  PhraseList Outcome;
  /// A default is taken, or a setting overridden.
  PhraseList Default;
  /// Settings are listed.
  PhraseList Configuration;
  /// One of several candidates is tried.
  PhraseList Probing;
  /// A step of setting up begins.
  PhraseList Narration;
  /// A value was measured. These apply to its name as well.
  PhraseList Measurement;
  /// A value counts things that need not happen, so that zero is a result.
  PhraseList Tally;
  /// The reader is told that a value may stand for "none".
  PhraseList Legend;
};

const NameVocabulary &names();
const TextVocabulary &phrases();

/// The level that a name such as `FT_LOG_WARNING`, `LOGE` or `kError` states.
std::optional<Level> levelInName(const Words &Name);

/// The limit that a name such as `WARN_ONCE` or `log_every_n` promises.
Limit limitInName(llvm::StringRef Name);

/// Globs for the functions that run per layer, per step or per request.
llvm::ArrayRef<llvm::StringLiteral> defaultEntryPoints();

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_VOCABULARY_H
