//===--- SourceSummary.cpp - One source's result, by itself ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/SourceSummary.h"
#include "results/StoredResults.h"
#include "summary/Migration.h"
#include "summary/SummaryIO.h"
#include "support/Paths.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

static constexpr StringRef Format = "logtidy-summary";
static constexpr int64_t Version = 2;
static_assert(SummaryVersion == 2, "this holds a summary: raise Version too");

llvm::Error writeSourceSummary(StringRef Path, const PlannedUnit &U,
                               UnitResult Result, const Dependencies &RestsOn) {
  // A sandbox is a tree of links. The source's own leads into the workspace,
  // and any other file goes by the name under which the parse found it.
  const std::string Here = realPath(".");
  llvm::StringMap<std::string> Spellings;
  for (const Dependency &D : RestsOn) {
    SmallString<256> Plain(D.Path);
    llvm::sys::path::remove_dots(Plain, /*remove_dot_dot=*/true);
    if (!D.Target.empty() && isUnder(Plain, Here))
      Spellings.try_emplace(D.Target, relativePath(Plain, Here));
  }
  StringRef Workspace = U.File;
  if (!Workspace.consume_back("/" + Spellings.lookup(U.File)))
    Workspace = Here;
  // The sandbox may lack a file of the workspace under that name.
  for (const std::string &File : llvm::make_first_range(Result.Sources))
    if (isUnder(File, Workspace) &&
        realPath(relativePath(File, Workspace)) == File)
      Spellings[File] = relativePath(File, Workspace);
  const auto Shorten = [&](std::string &File) {
    const auto Found = Spellings.find(File);
    File = Found == Spellings.end() ? displayPath(File, Here).str()
                                    : Found->second;
  };

  std::string Source = U.File;
  Shorten(Source);
  escapePath(Source);
  mapPaths(Result, Shorten);
  StoredResults Stored;
  Stored.Header = json::Object{{"format", Format},
                               {"version", Version},
                               {"source", Source},
                               {"checks", U.Config->Checks},
                               {"low", U.Config->Least == Confidence::Low}};
  Stored.Results.push_back(std::move(Result));
  return writeResults(Path, std::move(Stored));
}

bool isSourceSummary(StringRef Path) {
  const auto Text =
      llvm::expectedToOptional(Input("summary", Path, /*MaxMiB=*/2048).map());
  const std::optional<json::Value> Header =
      Text ? headerOf((*Text)->getBuffer()) : std::nullopt;
  return Header && Header->getAsObject() &&
         Header->getAsObject()->getString("format") == Format;
}

namespace {

struct SummaryHeader {
  std::string Source;
  std::vector<std::string> Checks;
  bool WantsLow = false;
};

bool fromJSON(const json::Value &Value, SummaryHeader &Header,
              json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("source", Header.Source) &&
         Fields.map("checks", Header.Checks) &&
         Fields.map("low", Header.WantsLow);
}

} // namespace

llvm::Error readSourceSummaries(ArrayRef<std::string> Paths,
                                SummarisedProgram &Whole) {
  const std::string Here = realPath(".");
  const auto Lengthen = [&](std::string &File) {
    if (!File.empty())
      File = absolutePath(File, Here);
  };
  // In the order of a plan, so that the report is that of `check`.
  std::multimap<std::string, std::pair<const Configuration *, UnitResult>>
      BySource;
  std::map<std::pair<std::vector<std::string>, bool>, const Configuration *>
      Known;
  llvm::StringMap<std::string> Digests;
  for (const std::string &Path : Paths) {
    const Input In("summary", Path, /*MaxMiB=*/2048);
    SummaryHeader Header;
    Expected<StoredResults> Stored = readResults(In, Format, Version, Header);
    if (!Stored)
      return Stored.takeError();
    if (Stored->Results.size() != 1)
      return In.error("does not hold one unit");
    UnitResult &Result = Stored->Results.front();
    mapPaths(Result, Lengthen);
    for (const auto &[File, Digest] : Result.Sources) {
      const auto [Now, IsNew] = Digests.try_emplace(File);
      if (IsNew)
        Now->second = digestFile(File);
      if (Now->second != Digest)
        return In.error("is out of date: '" + displayPath(File, Here) +
                        (Now->second.empty() ? "' is missing"
                                             : "' changed after it was made"));
    }

    const Configuration *&Config = Known[{Header.Checks, Header.WantsLow}];
    if (!Config) {
      Configuration &New = Whole.Configurations.emplace_back();
      New.Checks = Header.Checks;
      New.Least = Header.WantsLow ? Confidence::Low : Confidence::High;
      Whole.Work.Checks.insert(New.Checks.begin(), New.Checks.end());
      Config = &New;
    }
    unescapePath(Header.Source);
    Lengthen(Header.Source);
    BySource.emplace(Header.Source, std::pair(Config, std::move(Result)));
  }

  Whole.Work.Folders = {Here, Here};
  for (auto &[Source, Parsed] : BySource) {
    PlannedUnit &U = Whole.Work.Units.emplace_back();
    U.File = Source;
    U.Config = Parsed.first;
    Whole.Results.push_back(std::move(Parsed.second));
  }
  return llvm::Error::success();
}

} // namespace clang::tidy::logtidy::cli
