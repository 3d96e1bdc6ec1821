//===--- Logger.cpp - What counts as a log call ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Logger.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLTraits.h"

namespace logtidy = clang::tidy::logtidy;

LLVM_YAML_IS_SEQUENCE_VECTOR(logtidy::CallForm)
LLVM_YAML_IS_SEQUENCE_VECTOR(logtidy::Logger)

namespace llvm::yaml {

template <> struct ScalarEnumerationTraits<logtidy::Level> {
  static void enumeration(IO &Io, logtidy::Level &Value) {
    Io.enumCase(Value, "trace", logtidy::Level::Trace);
    Io.enumCase(Value, "debug", logtidy::Level::Debug);
    Io.enumCase(Value, "none", logtidy::Level::Unlevelled);
    Io.enumCase(Value, "info", logtidy::Level::Info);
    Io.enumCase(Value, "warning", logtidy::Level::Warning);
    Io.enumCase(Value, "error", logtidy::Level::Error);
    Io.enumCase(Value, "fatal", logtidy::Level::Fatal);
  }
};

template <> struct ScalarEnumerationTraits<logtidy::FormatStyle> {
  static void enumeration(IO &Io, logtidy::FormatStyle &Value) {
    Io.enumCase(Value, "printf", logtidy::FormatStyle::Printf);
    Io.enumCase(Value, "braces", logtidy::FormatStyle::Braces);
    Io.enumCase(Value, "plain", logtidy::FormatStyle::Plain);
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

template <> struct MappingTraits<logtidy::CallForm> {
  static void mapping(IO &Io, logtidy::CallForm &Form) {
    Io.mapOptional("Macros", Form.Macros);
    Io.mapOptional("Functions", Form.Functions);
    Io.mapOptional("Streams", Form.Streams);
    Io.mapOptional("Level", Form.FixedLevel);
    Io.mapOptional("LevelArgument", Form.LevelArgument);
    Io.mapOptional("FileArgument", Form.FileArgument);
    Io.mapOptional("ConditionArgument", Form.ConditionArgument);
    Io.mapOptional("Style", Form.Style);
    Io.mapOptional("Output", Form.Output);
    Io.mapOptional("Limit", Form.Limited);
    Io.mapOptional("EndsLine", Form.EndsLine);
    Io.mapOptional("PrintsErrno", Form.PrintsErrno);
    Io.mapOptional("Unconditional", Form.Unconditional);
    Io.mapOptional("Once", Form.Once);
    Io.mapOptional("OnceIsKeyed", Form.OnceIsKeyed);
    Io.mapOptional("Debug", Form.Debug);
    Io.mapOptional("LevelTest", Form.LevelTest);
    Io.mapOptional("LoggerKey", Form.LoggerKey);
  }

  static std::string validate(IO &, logtidy::CallForm &Form) {
    if (Form.Macros.empty() && Form.Functions.empty() && Form.Streams.empty())
      return "a call form needs 'Macros', 'Functions' or 'Streams'";
    if (Form.FixedLevel && Form.LevelArgument)
      return "'Level' and 'LevelArgument' exclude each other";
    const auto IsNameCharacter = [](char C) {
      return isAlnum(C) || C == '_' || C == ':';
    };
    for (const std::string &Name :
         concat<const std::string>(Form.Macros, Form.Functions, Form.Streams))
      if (Name.empty() || !all_of(Name, IsNameCharacter))
        return "'" + Name + "' is not a name";
    return {};
  }
};

template <> struct MappingTraits<logtidy::Logger> {
  static void mapping(IO &Io, logtidy::Logger &Library) {
    Io.mapRequired("Name", Library.Name);
    Io.mapOptional("Header", Library.Header);
    Io.mapRequired("Calls", Library.Calls);
  }
};

} // namespace llvm::yaml

namespace clang::tidy::logtidy {

using llvm::StringRef;

LoggerCatalogue::LoggerCatalogue() { llvm::cantFail(add(builtinLoggers())); }

/// Keeps the first of the parser's complaints; later ones follow from it.
static void recordProblem(const llvm::SMDiagnostic &Problem, void *Context) {
  auto &Message = *static_cast<std::string *>(Context);
  if (Message.empty())
    Message =
        (Problem.getMessage() + " (line " + llvm::Twine(Problem.getLineNo()) +
         ": " + Problem.getLineContents().trim().take_front(120) + ")")
            .str();
}

llvm::Error LoggerCatalogue::add(StringRef YAML) {
  std::string Problem;
  std::vector<Logger> Parsed;
  llvm::yaml::Input Input(YAML, nullptr, recordProblem, &Problem);
  Input >> Parsed;
  if (Input.error())
    return llvm::createStringError(Input.error(), Problem);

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

const CallForm *LoggerCatalogue::findMacro(StringRef Name,
                                           StringRef Header) const {
  const auto Found = Macros.find(Name);
  if (Found == Macros.end())
    return nullptr;
  for (const CallForm *Form : llvm::reverse(Found->second))
    if (Header.contains(Form->Library->Header))
      return Form;
  return nullptr;
}

const CallForm *LoggerCatalogue::findFunction(StringRef QualifiedName) const {
  return Functions.lookup(QualifiedName);
}

const CallForm *LoggerCatalogue::findStream(StringRef QualifiedName) const {
  return Streams.lookup(QualifiedName);
}

} // namespace clang::tidy::logtidy
