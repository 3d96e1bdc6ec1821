//===--- Logger.cpp - What counts as a log call ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Logger.h"
#include "loggers/Entries.h"
#include "llvm/ADT/STLExtras.h"

namespace logtidy = clang::tidy::logtidy;

LLVM_YAML_IS_SEQUENCE_VECTOR(logtidy::CallForm)
LLVM_YAML_IS_SEQUENCE_VECTOR(logtidy::Logger)
LLVM_YAML_IS_FLOW_SEQUENCE_VECTOR(logtidy::OnceTrait)

namespace llvm::yaml {

template <> struct ScalarEnumerationTraits<logtidy::Level> {
  static void enumeration(IO &Io, logtidy::Level &Value) {
    using logtidy::Level;
    for (const Level Severity :
         {Level::Trace, Level::Debug, Level::Unlevelled, Level::Info,
          Level::Warning, Level::Error, Level::Fatal})
      Io.enumCase(Value, nameOf(Severity), Severity);
  }
};

template <> struct ScalarEnumerationTraits<logtidy::FormatStyle> {
  static void enumeration(IO &Io, logtidy::FormatStyle &Value) {
    Io.enumCase(Value, "printf", logtidy::FormatStyle::Printf);
    Io.enumCase(Value, "braces", logtidy::FormatStyle::Braces);
    Io.enumCase(Value, "plain", logtidy::FormatStyle::Plain);
    Io.enumCase(Value, "stream", logtidy::FormatStyle::Stream);
  }
};

template <> struct ScalarEnumerationTraits<logtidy::Destination> {
  static void enumeration(IO &Io, logtidy::Destination &Value) {
    Io.enumCase(Value, "logger", logtidy::Destination::Logger);
    Io.enumCase(Value, "stderr", logtidy::Destination::Stderr);
    Io.enumCase(Value, "stdout", logtidy::Destination::Stdout);
  }
};

template <> struct ScalarEnumerationTraits<logtidy::Limit> {
  static void enumeration(IO &Io, logtidy::Limit &Value) {
    Io.enumCase(Value, "once", logtidy::Limit::Once);
    Io.enumCase(Value, "keyed", logtidy::Limit::OncePerKey);
    Io.enumCase(Value, "rate", logtidy::Limit::Rate);
  }
};

template <> struct ScalarEnumerationTraits<logtidy::OnceTrait> {
  static void enumeration(IO &Io, logtidy::OnceTrait &Value) {
    Io.enumCase(Value, "statement", logtidy::OnceTrait::Statement);
    Io.enumCase(Value, "tests-level", logtidy::OnceTrait::TestsLevel);
    Io.enumCase(Value, "exact", logtidy::OnceTrait::Exact);
    Io.enumCase(Value, "racy", logtidy::OnceTrait::Racy);
    Io.enumCase(Value, "lambda", logtidy::OnceTrait::Lambda);
  }
};

template <> struct MappingTraits<logtidy::CallForm> {
  static void mapping(IO &Io, logtidy::CallForm &Form) {
    Io.mapOptional("Macros", Form.Macros);
    Io.mapOptional("Functions", Form.Functions);
    Io.mapOptional("Streams", Form.Streams);
    Io.mapOptional("Level", Form.FixedLevel);
    Io.mapOptional("LevelArgument", Form.LevelArgument);
    Io.mapOptional("DefaultLevel", Form.DefaultLevel);
    Io.mapOptional("MaxLevel", Form.MaxLevel);
    Io.mapOptional("FileArgument", Form.FileArgument);
    Io.mapOptional("ConditionArgument", Form.ConditionArgument);
    Io.mapOptional("MessageArgument", Form.MessageArgument);
    Io.mapOptional("LoggerArgument", Form.LoggerArgument);
    Io.mapOptional("TagArguments", Form.TagArguments);
    Io.mapOptional("Style", Form.Style);
    Io.mapOptional("Output", Form.Output);
    Io.mapOptional("Limit", Form.Limited);
    Io.mapOptional("EndsLine", Form.EndsLine);
    Io.mapOptional("PrintsErrno", Form.PrintsErrno);
    Io.mapOptional("AddsSpaces", Form.AddsSpaces);
    Io.mapOptional("IsLog", Form.IsLog);
    Io.mapOptional("Unconditional", Form.Unconditional);
    Io.mapOptional("Once", Form.Once);
    Io.mapOptional("OnceTraits", Form.OnceTraits);
    Io.mapOptional("OnceDeclares", Form.OnceDeclares);
    Io.mapOptional("OnceIsKeyed", Form.OnceIsKeyed);
    Io.mapOptional("Debug", Form.Debug);
    Io.mapOptional("DebugLevel", Form.DebugLevel);
    Io.mapOptional("LevelTest", Form.LevelTest);
    Io.mapOptional("OlderLevelTest", Form.OlderLevelTest);
    Io.mapOptional("LoggerKey", Form.LoggerKey);
  }

  static std::string validate(IO &, logtidy::CallForm &Form) {
    if (Form.Macros.empty() && Form.Functions.empty() && Form.Streams.empty())
      return "a call form needs 'Macros', 'Functions' or 'Streams'";
    if (Form.FixedLevel && Form.LevelArgument)
      return "'Level' and 'LevelArgument' exclude each other";
    if (!Form.LevelArgument && (Form.DefaultLevel || !Form.DebugLevel.empty()))
      return "'DefaultLevel' and 'DebugLevel' need a 'LevelArgument'";
    if (!Form.givesRoles() &&
        (Form.LoggerArgument || !Form.TagArguments.empty()))
      return "'LoggerArgument' and 'TagArguments' need a 'MessageArgument' or "
             "the style 'stream'";
    for (std::vector<std::string> *Names :
         {&Form.Macros, &Form.Functions, &Form.Streams})
      if (std::string Problem = logtidy::expandNames(*Names); !Problem.empty())
        return Problem;
    return {};
  }
};

template <> struct MappingTraits<logtidy::Logger> {
  static void mapping(IO &Io, logtidy::Logger &Library) {
    Io.mapRequired("Name", Library.Name);
    Io.mapOptional("Header", Library.Header);
    Io.mapOptional("Defines", Library.Defines);
    Io.mapRequired("Calls", Library.Calls);
  }
};

} // namespace llvm::yaml

namespace clang::tidy::logtidy {

using llvm::StringRef;

LoggerCatalogue::LoggerCatalogue(llvm::ArrayRef<StringRef> Files) {
  for (const StringRef YAML : Files)
    llvm::cantFail(add(YAML));
}

const LoggerCatalogue &LoggerCatalogue::builtIn() {
  static constexpr StringRef Files[] = {
#include "Libraries.inc"
  };
  static const LoggerCatalogue Catalogue(Files);
  return Catalogue;
}

llvm::Error LoggerCatalogue::add(StringRef YAML) {
  std::vector<Logger> Parsed;
  if (llvm::Error Problem =
          readEntries(YAML, [&](llvm::yaml::Input &In) { In >> Parsed; }))
    return Problem;

  for (Logger &Entry : Parsed) {
    Logger &Library = Loggers.emplace_back(std::move(Entry));
    for (CallForm &Form : Library.Calls) {
      Form.Library = &Library;
      for (const std::string &Name : Form.Macros)
        Macros[Name].push_back(&Form);
      for (const StringRef Name : Form.Functions)
        Functions[Name.ltrim(':')] = &Form;
      for (const StringRef Name : Form.Streams)
        Streams[Name.ltrim(':')] = &Form;
    }
  }
  return llvm::Error::success();
}

const CallForm *LoggerCatalogue::found(const CallForm *Form) const {
  // Threads share the built-in catalogue, so that must not change.
  if (Form && Fallback)
    Found.insert(Form->Library);
  return Form;
}

std::map<std::string, bool> LoggerCatalogue::matches() const {
  std::map<std::string, bool> Matches;
  for (const Logger &Library : Loggers)
    Matches[Library.Name] |= Found.contains(&Library);
  return Matches;
}

const CallForm *LoggerCatalogue::findMacro(StringRef Name, StringRef Header,
                                           MacroTest Defines) const {
  if (const auto Forms = Macros.find(Name); Forms != Macros.end())
    for (const CallForm *Form : llvm::reverse(Forms->second))
      if (const Logger &Library = *Form->Library;
          Header.contains(Library.Header) &&
          (Library.Defines.empty() || (Defines && Defines(Library.Defines))))
        return found(Form);
  return Fallback ? Fallback->findMacro(Name, Header, Defines) : nullptr;
}

const CallForm *LoggerCatalogue::findFunction(StringRef QualifiedName) const {
  const CallForm *Own = found(Functions.lookup(QualifiedName));
  return Own || !Fallback ? Own : Fallback->findFunction(QualifiedName);
}

const CallForm *LoggerCatalogue::findStream(StringRef QualifiedName) const {
  const CallForm *Own = found(Streams.lookup(QualifiedName));
  return Own || !Fallback ? Own : Fallback->findStream(QualifiedName);
}

} // namespace clang::tidy::logtidy
