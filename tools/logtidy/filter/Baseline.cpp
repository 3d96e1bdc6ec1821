//===--- Baseline.cpp - Findings that are already known -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "filter/Baseline.h"
#include "support/Input.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <map>

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

static constexpr StringRef Format = "logtidy-baseline";
static constexpr int64_t Version = 1;

namespace {

struct BaselineFile {
  Baseline Findings;
};

bool fromJSON(const json::Value &Value, BaselineFile &File, json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  return Mapper && Mapper.map("findings", File.Findings);
}

/// What a finding must share with an entry, besides its check and statement.
struct Likeness {
  bool File;
  bool Function;
};

} // namespace

static bool fromJSON(const json::Value &Value, BaselineEntry &Entry,
                     json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  return Mapper && Mapper.map("check", Entry.Check) &&
         Mapper.map("file", Entry.File) &&
         Mapper.map("function", Entry.Function) &&
         Mapper.map("statement", Entry.Statement) &&
         Mapper.mapOptional("observed", Entry.IsObserved);
}

static std::string folderOf(StringRef Path) {
  return llvm::sys::path::parent_path(realPath(Path)).str();
}

Baseline makeBaseline(ArrayRef<Finding> Findings) {
  Baseline Entries;
  for (const Finding &F : Findings)
    Entries.push_back({F.Check, F.Where.File, F.Function, F.Statement,
                       F.Certainty == Confidence::Observed});
  return Entries;
}

Expected<Baseline> readBaseline(StringRef Path) {
  const Input In("baseline", Path, /*MaxMiB=*/64);
  Expected<json::Value> Value = In.readVersioned(Format, Version);
  if (!Value)
    return Value.takeError();
  BaselineFile File;
  if (llvm::Error Error = In.convert(*Value, File))
    return Error;
  const std::string Folder = folderOf(Path);
  for (BaselineEntry &Entry : File.Findings) {
    unescapePath(Entry.File);
    Entry.File = realPath(Entry.File, Folder);
  }
  return std::move(File.Findings);
}

llvm::Error writeBaseline(StringRef Path, Baseline Entries) {
  const std::string Folder = folderOf(Path);
  for (BaselineEntry &Entry : Entries) {
    Entry.File = relativePath(Entry.File, Folder);
    escapePath(Entry.File);
  }
  // Not in order of line, so that moving code does not change the file.
  llvm::sort(Entries, [](const BaselineEntry &A, const BaselineEntry &B) {
    return std::tie(A.File, A.Function, A.Statement, A.Check) <
           std::tie(B.File, B.Function, B.Statement, B.Check);
  });

  json::Array Findings;
  for (const BaselineEntry &Entry : Entries) {
    json::Object Stored{{"check", Entry.Check},
                        {"file", Entry.File},
                        {"function", jsonText(Entry.Function)},
                        {"statement", jsonText(Entry.Statement)}};
    if (Entry.IsObserved)
      Stored["observed"] = true;
    Findings.push_back(std::move(Stored));
  }
  const json::Value File = json::Object{{"format", Format},
                                        {"version", Version},
                                        {"findings", std::move(Findings)}};
  return writeFile(Path, llvm::formatv("{0:2}\n", File).str());
}

BaselineMatch matchBaseline(ArrayRef<Finding> Findings, Baseline Entries) {
  const Baseline Current = makeBaseline(Findings);
  std::vector<bool> IsKnown(Findings.size());
  // In place; in a renamed function; in a moved one; and both at once.
  for (const Likeness Like :
       {Likeness{true, true}, {true, false}, {false, true}, {false, false}}) {
    auto Key = [&](const BaselineEntry &Entry) {
      return std::tuple(familyOf(Entry.Check), StringRef(Entry.Statement),
                        Like.File ? Entry.File : StringRef(),
                        Like.Function ? Entry.Function : StringRef());
    };
    std::multimap<decltype(Key(Current.front())), size_t> Unknown;
    for (size_t I = 0; I < Current.size(); ++I)
      if (!IsKnown[I])
        Unknown.emplace(Key(Current[I]), I);

    llvm::erase_if(Entries, [&](const BaselineEntry &Entry) {
      // The text alone is evidence only if the file that had it is gone.
      if (!Like.File && !Like.Function && llvm::sys::fs::exists(Entry.File))
        return false;
      auto [First, Last] = Unknown.equal_range(Key(Entry));
      if (First == Last)
        return false;
      IsKnown[First->second] = true;
      Unknown.erase(First);
      return true;
    });
  }
  return {std::move(IsKnown), std::move(Entries)};
}

} // namespace clang::tidy::logtidy::cli
