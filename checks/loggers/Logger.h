//===--- Logger.h - What counts as a log call -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_LOGGER_H
#define LOGTIDY_LOGGERS_LOGGER_H

#include "loggers/Level.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <deque>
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
  Plain
};

/// Where a log's text goes.
enum class Destination : uint8_t { Logger, Stderr, Stdout };

/// A limit that is part of a call form.
enum class Limit : uint8_t { None, Once, OncePerKey, Rate };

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
  std::optional<unsigned> FileArgument;
  std::optional<unsigned> ConditionArgument;

  FormatStyle Style = FormatStyle::Inferred;
  Destination Output = Destination::Logger;
  Limit Limited = Limit::None;
  bool EndsLine = true;
  bool PrintsErrno = false;

  /// Rewrites of the call: without its condition, once, and at DEBUG.
  std::string Unconditional;
  std::string Once;
  std::string Debug;
  /// Whether the once form keys on its arguments and is an expression.
  bool OnceIsKeyed = false;
  /// An expression that is true while the call's level is on.
  std::string LevelTest;
  /// An expression that tells one logger object from another.
  std::string LoggerKey;

  const Logger *Library = nullptr;
};

/// One logging library.
struct Logger {
  std::string Name;
  /// Part of the path of the header that defines its macros. It tells apart
  /// libraries that use the same names.
  std::string Header;
  std::vector<CallForm> Calls;
};

/// The known libraries, searchable by the name of a call.
class LoggerCatalogue {
public:
  /// Holds the built-in libraries.
  LoggerCatalogue();
  LoggerCatalogue(const LoggerCatalogue &) = delete;
  LoggerCatalogue &operator=(const LoggerCatalogue &) = delete;

  /// Adds the entries of a YAML list, which take precedence over earlier ones.
  /// Adds none if any is malformed.
  llvm::Error add(llvm::StringRef YAML);

  const CallForm *findMacro(llvm::StringRef Name, llvm::StringRef Header) const;
  const CallForm *findFunction(llvm::StringRef QualifiedName) const;
  const CallForm *findStream(llvm::StringRef QualifiedName) const;

private:
  std::deque<Logger> Loggers;
  llvm::StringMap<std::vector<const CallForm *>> Macros;
  llvm::StringMap<const CallForm *> Functions;
  llvm::StringMap<const CallForm *> Streams;
};

/// The built-in entries, in the schema of the `Loggers` option.
llvm::StringRef builtinLoggers();

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_LOGGER_H
