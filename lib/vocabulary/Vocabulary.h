//===--- Vocabulary.h - The word lists --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_VOCABULARY_VOCABULARY_H
#define LOGTIDY_VOCABULARY_VOCABULARY_H

#include "vocabulary/Words.h"
#include <map>

namespace clang::tidy::logtidy {

/// A YAML file that maps names to lists of phrases.
class WordFile {
public:
  explicit WordFile(llvm::StringRef YAML);

protected:
  /// The file must have a list of that name.
  PhraseList list(llvm::StringRef Name) const;

private:
  std::map<std::string, std::string> Lists;
};

/// What names suggest. names.yaml describes each list.
struct NameVocabulary : WordFile {
  using WordFile::WordFile;

  PhraseList Logging = list("Logging");
  PhraseList NotLogging = list("NotLogging");
  PhraseList Once = list("Once");
  PhraseList RateLimit = list("RateLimit");
  PhraseList LoggedFlag = list("LoggedFlag");
  PhraseList Budget = list("Budget");
  PhraseList Switch = list("Switch");
  PhraseList TestAndSet = list("TestAndSet");
  PhraseList Presence = list("Presence");
  PhraseList Accessor = list("Accessor");
  PhraseList PureFunction = list("PureFunction");
  PhraseList Query = list("Query");
  PhraseList Question = list("Question");
  PhraseList Clock = list("Clock");
  PhraseList Pass = list("Pass");
  PhraseList Shape = list("Shape");
  PhraseList ShapeSymbol = list("ShapeSymbol");
  PhraseList Settings = list("Settings");
  PhraseList Identity = list("Identity");
  PhraseList Moving = list("Moving");
  PhraseList Status = list("Status");
  PhraseList Failure = list("Failure");
  PhraseList Success = list("Success");
  PhraseList Exit = list("Exit");
  PhraseList Assertion = list("Assertion");
  PhraseList Sleep = list("Sleep");
  PhraseList Rate = list("Rate");
  PhraseList Blocking = list("Blocking");
  PhraseList Algorithm = list("Algorithm");
  PhraseList Predicate = list("Predicate");
  PhraseList Printer = list("Printer");
  PhraseList Writer = list("Writer");
  PhraseList Unwinding = list("Unwinding");
  PhraseList CheckedAccess = list("CheckedAccess");
  PhraseList SetUp = list("SetUp");
  PhraseList Handler = list("Handler");
  PhraseList LoggingChore = list("LoggingChore");
  PhraseList Test = list("Test");
  PhraseList Continuation = list("Continuation");
  PhraseList Threshold = list("Threshold");
  PhraseList Path = list("Path");
  PhraseList MessageText = list("MessageText");
  PhraseList Lock = list("Lock");
  PhraseList EnumeratorCount = list("EnumeratorCount");
  PhraseList Unset = list("Unset");
  PhraseList TraceLevel = list("TraceLevel");
  PhraseList DebugLevel = list("DebugLevel");
  PhraseList InfoLevel = list("InfoLevel");
  PhraseList WarningLevel = list("WarningLevel");
  PhraseList ErrorLevel = list("ErrorLevel");
  PhraseList FatalLevel = list("FatalLevel");
  PhraseList Nanoseconds = list("Nanoseconds");
  PhraseList Microseconds = list("Microseconds");
  PhraseList Milliseconds = list("Milliseconds");
  PhraseList Quiet = list("Quiet");
  PhraseList Tensor = list("Tensor");
  PhraseList Extent = list("Extent");
  PhraseList Action = list("Action");
  PhraseList Fetch = list("Fetch");
  PhraseList Layer = list("Layer");
  PhraseList Work = list("Work");
  PhraseList GraphNode = list("GraphNode");
  PhraseList Run = list("Run");
  PhraseList Count = list("Count");
  PhraseList Busy = list("Busy");
  PhraseList OptionParsing = list("OptionParsing");
  PhraseList Recording = list("Recording");
  PhraseList LogFile = list("LogFile");
  PhraseList LogLevel = list("LogLevel");
  PhraseList VagueLevel = list("VagueLevel");
  PhraseList LevelQualifier = list("LevelQualifier");
};

/// What the text of a message says. phrases.yaml describes each list.
struct TextVocabulary : WordFile {
  using WordFile::WordFile;

  PhraseList LostCapability = list("LostCapability");
  PhraseList Advice = list("Advice");
  PhraseList Event = list("Event");
  PhraseList Denial = list("Denial");
  PhraseList Failure = list("Failure");
  PhraseList Marker = list("Marker");
  PhraseList OnlyOnce = list("OnlyOnce");
  PhraseList Filler = list("Filler");
  PhraseList Essential = list("Essential");
  PhraseList Outcome = list("Outcome");
  PhraseList Default = list("Default");
  PhraseList Configuration = list("Configuration");
  PhraseList Probing = list("Probing");
  PhraseList Narration = list("Narration");
  PhraseList Measurement = list("Measurement");
  PhraseList Tally = list("Tally");
  PhraseList Legend = list("Legend");
};

const NameVocabulary &names();
const TextVocabulary &phrases();

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_VOCABULARY_VOCABULARY_H
