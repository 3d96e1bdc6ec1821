//===--- ConfigFile.cpp - Reads one .clang-tidy file ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/ConfigFile.h"
#include "support/Input.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace clang::tidy::logtidy::cli {

namespace yaml = llvm::yaml;

namespace {

/// A key at the top of a file.
struct Setting {
  std::string Key;
  /// The key and its value, as a document of their own.
  std::string Text;
};

} // namespace

/// Counts open brackets, and the dashes that open lists within a line. Nesting
/// by indentation takes so much room that the limit on size bounds it.
static bool nestsTooDeeply(StringRef YAML) {
  size_t Depth = 0;
  for (StringRef Line : llvm::split(YAML, '\n')) {
    if (Line.take_front(Line.find_first_not_of("-?: \t")).count('-') +
            Line.count("? ") >
        MaxNesting)
      return true;
    for (const char C : Line) {
      Depth += C == '[' || C == '{';
      Depth -= Depth > 0 && (C == ']' || C == '}');
      if (Depth > MaxNesting)
        return true;
    }
  }
  return false;
}

static std::string toFlowStyle(yaml::Node *Node) {
  SmallString<64> Storage;
  std::vector<std::string> Parts;
  if (auto *Scalar = dyn_cast_or_null<yaml::ScalarNode>(Node))
    return '"' + yaml::escape(Scalar->getValue(Storage)) + '"';
  if (auto *Block = dyn_cast_or_null<yaml::BlockScalarNode>(Node))
    return '"' + yaml::escape(Block->getValue()) + '"';
  // clang-tidy refuses an alias, which must not pass for an empty value.
  if (auto *Alias = dyn_cast_or_null<yaml::AliasNode>(Node))
    return "*" + Alias->getName().str();
  if (auto *Sequence = dyn_cast_or_null<yaml::SequenceNode>(Node)) {
    for (yaml::Node &Item : *Sequence)
      Parts.push_back(toFlowStyle(&Item));
    return "[" + llvm::join(Parts, ", ") + "]";
  }
  if (auto *Mapping = dyn_cast_or_null<yaml::MappingNode>(Node)) {
    for (yaml::KeyValueNode &Pair : *Mapping) {
      // The parser reads on demand, so the key must be asked for first.
      const std::string Key = toFlowStyle(Pair.getKey());
      Parts.push_back(Key + ": " + toFlowStyle(Pair.getValue()));
    }
    return "{" + llvm::join(Parts, ", ") + "}";
  }
  return "\"\"";
}

/// The settings of \p Text. If it is malformed, they are those before the
/// fault, which \p Fault then tells.
static std::vector<Setting> splitSettings(StringRef Text, std::string &Fault) {
  llvm::SourceMgr Sources;
  Sources.setDiagHandler(
      [](const llvm::SMDiagnostic &D, void *Context) {
        const StringRef Cause = llvm::json::isUTF8(D.getLineContents())
                                    ? D.getMessage()
                                    : "not valid UTF-8";
        if (auto &First = *static_cast<std::string *>(Context); First.empty())
          First = ("line " + Twine(D.getLineNo()) + ": " + Cause).str();
      },
      &Fault);
  yaml::Stream Documents(Text, Sources);
  std::vector<Setting> Settings;
  bool IsFirst = true;
  for (yaml::Document &Document : Documents) {
    yaml::Node *Root = Document.getRoot();
    if (!Root || isa<yaml::NullNode>(Root))
      continue;
    // clang-tidy reads one document, and `--dump-config` ends it with "...".
    if (!std::exchange(IsFirst, false)) {
      Documents.printError(Root, "'...' or '---' has ended the settings");
      break;
    }
    auto *Mapping = dyn_cast<yaml::MappingNode>(Root);
    if (!Mapping) {
      Documents.printError(Root, "not a mapping");
      break;
    }
    for (yaml::KeyValueNode &Pair : *Mapping) {
      const std::string Key = toFlowStyle(Pair.getKey());
      yaml::Node *Value = Pair.getValue();
      const std::string Flow = toFlowStyle(Value);
      if (Fault.empty() && !isa_and_nonnull<yaml::NullNode>(Value))
        Settings.push_back({StringRef(Key).trim('"').str(),
                            (Twine("{") + Key + ": " + Flow + "}").str()});
    }
  }
  return Settings;
}

/// The options in \p Text, or else the first thing that is wrong with it.
static Expected<ClangTidyOptions> parseOptions(StringRef Text) {
  std::string Fault;
  llvm::ErrorOr<ClangTidyOptions> Options = parseConfigurationWithDiags(
      llvm::MemoryBufferRef(Text, ""), [&](const llvm::SMDiagnostic &D) {
        if (Fault.empty())
          Fault = D.getMessage();
      });
  if (Options)
    for (const std::optional<std::string> &Pattern :
         {Options->HeaderFilterRegex, Options->ExcludeHeaderFilterRegex})
      if (Pattern && Fault.empty())
        Fault = faultOfFilter(*Pattern);
  if (!Options || !Fault.empty())
    return llvm::createStringError(Fault);
  return std::move(*Options);
}

std::string faultOfFilter(StringRef Pattern) {
  std::string Fault;
  if (Pattern.empty() || llvm::Regex(Pattern).isValid(Fault))
    return {};
  return "invalid header filter '" + Pattern.str() + "': " + Fault;
}

Expected<std::optional<ClangTidyOptions>>
readConfigFile(StringRef Path, bool Named, std::set<std::string> &Warnings) {
  const Input In("configuration", Path, /*MaxMiB=*/1);
  Expected<std::string> Text = In.readText(/*MayBeEmpty=*/!Named);
  if (!Text)
    return Text.takeError();
  if (Text->empty())
    return std::nullopt;
  if (nestsTooDeeply(*Text))
    return In.error("nests deeper than the limit of " + Twine(MaxNesting));

  std::string Fault;
  const std::vector<Setting> Settings = splitSettings(*Text, Fault);
  if (!Fault.empty()) {
    if (Named || StringRef(*Text).contains("logtidy"))
      return In.error("is malformed: " + Fault);
    Warnings.insert(
        toString(In.error("is malformed, and is used only up to " + Fault)));
  } else if (std::optional<ClangTidyOptions> Whole =
                 llvm::expectedToOptional(parseOptions(*Text))) {
    return Whole;
  }
  ClangTidyOptions Result;
  for (const Setting &S : Settings) {
    Expected<ClangTidyOptions> Part = parseOptions(S.Text);
    if (Part) {
      Result.mergeWith(*Part, /*Order=*/0);
      if (Part->InheritParentConfig)
        Result.InheritParentConfig = Part->InheritParentConfig;
      continue;
    }
    Fault = toString(Part.takeError());
    if (!StringRef(S.Key).ends_with("Regex") &&
        StringRef(S.Text).contains("logtidy"))
      return In.error("is malformed: " + Fault);
    Warnings.insert(toString(
        In.error("has a setting '" + S.Key + "' that is ignored: " + Fault)));
  }
  return Result;
}

} // namespace clang::tidy::logtidy::cli
