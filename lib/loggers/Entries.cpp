//===--- Entries.cpp - Reading the entries of a catalogue -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Entries.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"

namespace clang::tidy::logtidy {

using llvm::StringRef;

/// Keeps the first of the parser's complaints; later ones follow from it.
static void recordProblem(const llvm::SMDiagnostic &Problem, void *Context) {
  auto &Message = *static_cast<std::string *>(Context);
  if (Message.empty())
    Message =
        (Problem.getMessage() + " (line " + llvm::Twine(Problem.getLineNo()) +
         ": " + Problem.getLineContents().trim().take_front(120) + ")")
            .str();
}

static bool nestsDeeper(llvm::yaml::Node *Node, unsigned Levels) {
  using namespace llvm::yaml;
  if (Levels == 0)
    return true;
  if (auto *List = llvm::dyn_cast_or_null<SequenceNode>(Node))
    for (auto &Element : *List)
      if (nestsDeeper(&Element, Levels - 1))
        return true;
  if (auto *Map = llvm::dyn_cast_or_null<MappingNode>(Node))
    for (KeyValueNode &Entry : *Map)
      if (nestsDeeper(Entry.getKey(), Levels - 1) ||
          nestsDeeper(Entry.getValue(), Levels - 1))
        return true;
  return false;
}

/// What in \p YAML would crash LLVM's reader, or null. That recurses with no
/// limit, and takes an alias at the root for a node.
static const char *hazardIn(StringRef YAML) {
  constexpr size_t HarmlessSize = 4096;
  constexpr unsigned MaxLevels = 64;
  // Most texts can do neither, and are spared a second parse.
  if (YAML.size() <= HarmlessSize && !YAML.contains('*'))
    return nullptr;
  llvm::SourceMgr Sources;
  Sources.setDiagHandler([](const llvm::SMDiagnostic &, void *) {});
  llvm::yaml::Stream Documents(YAML, Sources);
  for (llvm::yaml::Document &Document : Documents) {
    llvm::yaml::Node *Root = Document.getRoot();
    if (llvm::isa_and_nonnull<llvm::yaml::AliasNode>(Root))
      return "it starts with '*', which YAML takes for an alias";
    if (nestsDeeper(Root, MaxLevels))
      return "it nests deeper than 64 levels";
  }
  return nullptr;
}

llvm::Error readEntries(StringRef YAML,
                        llvm::function_ref<void(llvm::yaml::Input &)> Read) {
  if (const char *Hazard = hazardIn(YAML))
    return llvm::createStringError(Hazard);
  std::string Problem;
  llvm::yaml::Input Input(YAML, nullptr, recordProblem, &Problem);
  Read(Input);
  if (Input.error())
    return llvm::createStringError(Input.error(), Problem);
  return llvm::Error::success();
}

std::string expandNames(std::vector<std::string> &Names) {
  constexpr size_t MaxNamesPerPattern = 256;
  const auto IsNameCharacter = [](char C) {
    return llvm::isAlnum(C) || C == '_' || C == ':';
  };
  for (const std::string &Pattern : std::exchange(Names, {})) {
    std::vector<std::string> Heads = {""};
    StringRef Rest = Pattern;
    while (Rest.contains('{') && Rest.split('{').second.contains('}')) {
      const auto [Common, Group] = Rest.split('{');
      const auto [Choices, Tail] = Group.split('}');
      if (Heads.size() * (Choices.count(',') + 1) > MaxNamesPerPattern)
        return "'" + Pattern + "' stands for more than 256 names";
      llvm::SmallVector<StringRef> Endings;
      Choices.split(Endings, ',');
      for (const std::string &Head : std::exchange(Heads, {}))
        for (const StringRef Ending : Endings)
          Heads.push_back((Head + Common + Ending).str());
      Rest = Tail;
    }
    for (std::string &Name : Heads) {
      Name += Rest;
      if (Name.empty() || !llvm::all_of(Name, IsNameCharacter))
        return "'" + Pattern + "' is not a name";
      Names.push_back(std::move(Name));
    }
  }
  return {};
}

} // namespace clang::tidy::logtidy
