//===--- TidyOptions.cpp - Which checks run, and with which index ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Flags.h"
#include "Hook.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "policy/Checks.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::editor {

namespace path = llvm::sys::path;

static bool isOurs(StringRef Check) { return Check.starts_with("logtidy-"); }

std::optional<bool> clangdKnowsFast(StringRef Check) LOGTIDY_ORIGINAL(IS_FAST);
std::optional<bool> isFast(StringRef Check) LOGTIDY_REPLACES(IS_FAST);

/// clangd drops the checks that it has not timed.
std::optional<bool> isFast(StringRef Check) {
  return isOurs(Check) ? true : clangdKnowsFast(Check);
}

/// Whether one of \p Globs turns on a check of ours, if only for a later one to
/// turn it off.
static bool choosesAmongOurs(StringRef Globs) {
  const GlobList Positive(Globs, /*KeepNegativeGlobs=*/false);
  return llvm::any_of(allChecks(), [&](const CheckInfo &Check) {
    return Positive.contains(Check.Name);
  });
}

/// Looks for \p Name where clangd looks for the compile database of \p Source.
static std::optional<std::string> findIndex(StringRef Name, StringRef Source) {
  std::vector<std::string> Folders;
  if (const std::string &Given = pathFlag("compile-commands-dir");
      !Given.empty())
    Folders.push_back(Given);
  for (StringRef Folder = path::parent_path(Source); !Folder.empty();
       Folder = path::parent_path(Folder))
    Folders.insert(Folders.end(),
                   {Folder.str(), absolutePath("build", Folder)});
  for (const std::string &Folder : Folders)
    if (std::string File = absolutePath(Name, Folder);
        llvm::sys::fs::exists(File))
      return File;
  return std::nullopt;
}

using Provider = llvm::function_ref<void(ClangTidyOptions &, StringRef)>;
ClangTidyOptions clangdOptionsFor(Provider Read, StringRef Source)
    LOGTIDY_ORIGINAL(TIDY_OPTIONS);
ClangTidyOptions optionsFor(Provider Read, StringRef Source)
    LOGTIDY_REPLACES(TIDY_OPTIONS);

ClangTidyOptions optionsFor(Provider Read, StringRef Source) {
  ClangTidyOptions Options = clangdOptionsFor(Read, Source);
  // That is, under --clang-tidy=false.
  if (!Read)
    return Options;

  // The command's rule. A `-*` still clears the list.
  if (const std::string Globs = Options.Checks.value_or("");
      !choosesAmongOurs(Globs))
    Options.Checks = recommendedChecks() + "," + Globs;

  std::string &Index = Options.CheckOptions["logtidy.Index"].Value;
  Index = findIndex(Index.empty() ? "logtidy-index.json" : Index, Source)
              .value_or(Index);
  return Options;
}

} // namespace clang::tidy::logtidy::editor
