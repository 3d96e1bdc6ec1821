//===--- Framework.cpp - What a framework calls again and again -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Framework.h"
#include "loggers/Entries.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace logtidy = clang::tidy::logtidy;

LLVM_YAML_IS_SEQUENCE_VECTOR(logtidy::EntryForm)
LLVM_YAML_IS_SEQUENCE_VECTOR(logtidy::Framework)

namespace llvm::yaml {

template <> struct ScalarEnumerationTraits<logtidy::Cadence> {
  static void enumeration(IO &Io, logtidy::Cadence &Value) {
    using logtidy::Cadence;
    for (const Cadence Runs : {Cadence::Layer, Cadence::Message,
                               Cadence::Request, Cadence::Tick, Cadence::Event})
      Io.enumCase(Value, nameOf(Runs), Runs);
  }
};

template <> struct MappingTraits<logtidy::EntryForm> {
  static void mapping(IO &Io, logtidy::EntryForm &Form) {
    Io.mapOptional("Registrars", Form.Registrars);
    Io.mapOptional("Methods", Form.Methods);
    Io.mapOptional("Functions", Form.Functions);
    Io.mapOptional("Takes", Form.Takes);
    Io.mapOptional("TakesTensor", Form.TakesTensor);
    Io.mapOptional("EndedBy", Form.EndedBy);
    Io.mapOptional("ForEach", Form.Runs);
  }

  static std::string validate(IO &, logtidy::EntryForm &Form) {
    if (Form.Registrars.empty() && Form.Methods.empty() &&
        Form.Functions.empty())
      return "an entry point needs 'Registrars', 'Methods' or 'Functions'";
    for (std::vector<std::string> *Names :
         {&Form.Registrars, &Form.Methods, &Form.Functions, &Form.Takes,
          &Form.EndedBy})
      if (std::string Problem = logtidy::expandNames(*Names); !Problem.empty())
        return Problem;
    for (const std::string &Method : Form.Methods)
      if (!StringRef(Method).ltrim(':').contains("::"))
        return "'" + Method + "' does not name its base class";
    return {};
  }
};

template <> struct MappingTraits<logtidy::Framework> {
  static void mapping(IO &Io, logtidy::Framework &Entry) {
    Io.mapRequired("Name", Entry.Name);
    Io.mapOptional("Tensors", Entry.Tensors);
    Io.mapOptional("EntryPoints", Entry.EntryPoints);
  }

  static std::string validate(IO &, logtidy::Framework &Entry) {
    if (Entry.Tensors.empty() && Entry.EntryPoints.empty())
      return "a framework needs 'EntryPoints' or 'Tensors'";
    return logtidy::expandNames(Entry.Tensors);
  }
};

} // namespace llvm::yaml

namespace clang::tidy::logtidy {

using llvm::StringRef;

bool isNamedIn(llvm::ArrayRef<std::string> Names, StringRef QualifiedName) {
  return llvm::any_of(Names, [&](StringRef Name) {
    StringRef Outer = QualifiedName;
    return Outer.consume_back(Name.ltrim(':')) &&
           (Outer.empty() || Outer.ends_with("::"));
  });
}

static llvm::Error parse(StringRef YAML, std::vector<Framework> &Parsed) {
  return readEntries(YAML, [&](llvm::yaml::Input &In) { In >> Parsed; });
}

FrameworkCatalogue::FrameworkCatalogue() {
  static constexpr StringRef Files[] = {
#include "Frameworks.inc"
  };
  static const std::vector<Framework> BuiltIn = [] {
    std::vector<Framework> Parsed;
    llvm::cantFail(parse(llvm::join(llvm::ArrayRef(Files), ""), Parsed));
    return Parsed;
  }();
  for (const Framework &Entry : BuiltIn)
    add(Entry);
}

llvm::Error FrameworkCatalogue::add(StringRef YAML) {
  std::vector<Framework> Parsed;
  if (llvm::Error Problem = parse(YAML, Parsed))
    return Problem;
  for (Framework &Entry : Parsed) {
    if (!Entry.EntryPoints.empty())
      Added.push_back(Entry.Name);
    add(std::move(Entry));
  }
  return llvm::Error::success();
}

void FrameworkCatalogue::add(Framework Entry) {
  Framework &Kept = Frameworks.emplace_back(std::move(Entry));
  llvm::append_range(Tensors, Kept.Tensors);
  for (EntryForm &Form : Kept.EntryPoints) {
    Form.Owner = &Kept;
    for (const StringRef Name : llvm::concat<std::string>(
             Form.Registrars, Form.Methods, Form.Functions))
      Forms[Name.contains(':') ? Name.rsplit(':').second : Name].push_back(
          &Form);
  }
}

llvm::ArrayRef<const EntryForm *>
FrameworkCatalogue::formsWith(StringRef Name) const {
  const auto Found = Forms.find(Name);
  if (Found == Forms.end())
    return {};
  return Found->second;
}

} // namespace clang::tidy::logtidy
