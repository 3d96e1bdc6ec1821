//===--- Logger.h - What counts as a log call -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_LOGGER_H
#define LOGTIDY_LOGGERS_LOGGER_H

#include "loggers/Level.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// How a library combines text and values.
enum class FormatStyle : uint8_t {
  /// Told from the text of each call.
  Inferred,
  Printf,
  Braces,
  /// The arguments are printed one after another.
  Plain,
  /// No argument is printed: the message follows, in a chain of `<<`.
  Stream
};

/// Where a log's text goes.
enum class Destination : uint8_t { Logger, Stderr, Stdout };

/// A limit that is part of a call form.
enum class Limit : uint8_t { None, Once, OncePerKey, Rate };

/// What a fix must know of a library's once form.
enum class OnceTrait : uint8_t {
  /// It is one statement, and needs no braces anywhere.
  Statement,
  /// It keeps its shot while its level is off.
  TestsLevel,
  /// It prints exactly once, however many threads run it.
  Exact,
  /// Threads that share it race on its flag.
  Racy,
  /// It moves the message into a lambda, where `__func__` is another.
  Lambda
};

struct Logger;

/// Names that are called alike. docs/loggers.md describes each field, and the
/// placeholders that the rewrites may hold.
struct CallForm {
  std::vector<std::string> Macros;
  std::vector<std::string> Functions;
  std::vector<std::string> Streams;

  /// With neither of these, the name gives the level.
  std::optional<Level> FixedLevel;
  std::optional<unsigned> LevelArgument;
  /// The level if that argument names none, as a number or a variable does.
  std::optional<Level> DefaultLevel;
  /// Below Fatal for a library that only logs at its highest level.
  Level MaxLevel = Level::Fatal;

  std::optional<unsigned> FileArgument;
  std::optional<unsigned> ConditionArgument;
  std::optional<unsigned> MessageArgument;
  std::optional<unsigned> LoggerArgument;
  std::vector<unsigned> TagArguments;

  FormatStyle Style = FormatStyle::Inferred;
  Destination Output = Destination::Logger;
  Limit Limited = Limit::None;
  bool EndsLine = true;
  bool PrintsErrno = false;
  bool AddsSpaces = false;
  /// False for what only looks like a log, such as a program's output.
  bool IsLog = true;

  /// Rewrites of the call: without its condition, once, and at DEBUG.
  std::string Unconditional;
  std::string Once;
  std::string Debug;
  /// What to write as the level argument, for DEBUG.
  std::string DebugLevel;
  std::vector<OnceTrait> OnceTraits;
  /// A name that the once form declares, and so hides from the message.
  std::string OnceDeclares;
  /// Whether the once form keys on its arguments and is an expression.
  bool OnceIsKeyed = false;
  /// An expression that is true while the call's level is on.
  std::string LevelTest;
  /// The same for releases that lack a name in LevelTest.
  std::string OlderLevelTest;
  /// The expressions that tell one logger object from another, with "; "
  /// between them.
  std::string LoggerKey;

  const Logger *Library = nullptr;

  /// Whether the entry says what each argument is. If not, their types tell.
  bool givesRoles() const {
    return MessageArgument || Style == FormatStyle::Stream;
  }
};

/// One logging library.
struct Logger {
  std::string Name;
  /// Part of the path of the header that defines its macros. It tells apart
  /// libraries that use the same names.
  std::string Header;
  /// A macro that the same header defines. It does so wherever that header is.
  std::string Defines;
  std::vector<CallForm> Calls;
};

/// The known libraries, searchable by the name of a call. They are those of
/// libraries/*.yaml, and those that the user adds.
class LoggerCatalogue {
public:
  LoggerCatalogue() : Fallback(&builtIn()) {}
  LoggerCatalogue(const LoggerCatalogue &) = delete;
  LoggerCatalogue &operator=(const LoggerCatalogue &) = delete;

  /// Adds the entries of a YAML list, which take precedence over earlier ones.
  /// Adds none if any is malformed.
  llvm::Error add(llvm::StringRef YAML);

  /// Tells whether the header in question defines the macro with a given name.
  using MacroTest = llvm::function_ref<bool(llvm::StringRef)>;

  /// \p Header is the path of the file that defines the macro.
  const CallForm *findMacro(llvm::StringRef Name, llvm::StringRef Header,
                            MacroTest Defines = {}) const;
  const CallForm *findFunction(llvm::StringRef QualifiedName) const;
  const CallForm *findStream(llvm::StringRef QualifiedName) const;

  /// The entries that were added, and whether a search has found each.
  std::map<std::string, bool> matches() const;

private:
  const CallForm *found(const CallForm *Form) const;
  explicit LoggerCatalogue(llvm::ArrayRef<llvm::StringRef> Files);
  /// Is read once for each process.
  static const LoggerCatalogue &builtIn();

  /// What is searched after this catalogue's own entries.
  const LoggerCatalogue *Fallback = nullptr;
  std::deque<Logger> Loggers;
  mutable llvm::SmallPtrSet<const Logger *, 4> Found;
  /// The forms of each name, in rising precedence.
  llvm::StringMap<llvm::SmallVector<const CallForm *, 1>> Macros;
  llvm::StringMap<const CallForm *> Functions;
  llvm::StringMap<const CallForm *> Streams;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_LOGGER_H
