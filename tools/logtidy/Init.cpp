//===--- Init.cpp - Sets a project up for logtidy -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Init.h"
#include "clang-tidy/GlobList.h"
#include "plan/ConfigFile.h"
#include "policy/Checks.h"
#include "support/Input.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;

static constexpr StringRef FullHeader =
#include "OnceHeader.inc"
    ;
static constexpr StringRef MinimalHeader =
#include "MinimalOnceHeader.inc"
    ;

/// The first header to be released has no such macro.
static unsigned versionOf(StringRef Header) {
  unsigned Version = 0;
  StringRef Rest = Header.split("#define LOGTIDY_ONCE_VERSION").second.ltrim();
  return Rest.consumeInteger(10, Version) ? 1 : Version;
}

/// How the header at \p Path compares with ours, and what to do about it.
static std::string describeCopy(StringRef Path, bool WantsMinimal) {
  Expected<std::string> Copy =
      Input("header", Path, /*MaxMiB=*/1).readText(/*MayBeEmpty=*/true);
  if (!Copy)
    return "; " + llvm::toString(Copy.takeError());
  llvm::erase(*Copy, '\r');
  const StringRef Text = *Copy;
  if (Text == FullHeader)
    return "; it is the full header, and up to date";
  if (Text == MinimalHeader)
    return WantsMinimal ? "; it is the minimal header, and up to date"
                        : "; it is the minimal header, and up to date. For the "
                          "full one, delete it and run this command again";
  if (versionOf(Text) > versionOf(FullHeader))
    return "; it differs from this logtidy's, and comes from a newer one";
  // Code that uses a keyed guard would not compile with the minimal header.
  const bool WouldShrink =
      WantsMinimal && Text.contains("#define LOGTIDY_ONCE_PER");
  return std::string("; it differs from this logtidy's. To update it, delete "
                     "it and run this command again") +
         (WouldShrink ? " without --minimal" : "");
}

/// Whether the configuration at \p Path turns on each recommended check.
static bool hasRecommendedChecks(StringRef Path) {
  std::set<std::string> Ignored;
  const std::optional<ClangTidyOptions> Options =
      llvm::expectedToOptional(readConfigFile(Path, /*Named=*/false, Ignored))
          .value_or(std::nullopt);
  if (!Options || !Options->Checks)
    return false;
  const GlobList Enabled(*Options->Checks);
  return llvm::all_of(allChecks(), [&](const CheckInfo &Check) {
    return Check.Default == CheckInfo::Off || Enabled.contains(Check.Name);
  });
}

/// Writes \p Path unless something has that name, and says which.
static llvm::Error add(StringRef Path, StringRef Contents, StringRef IfKept) {
  const std::string Here = absolutePath(".");
  const StringRef Shown = displayPath(Path, Here);
  if (fs::exists(Path) || fs::is_symlink_file(Path)) {
    llvm::outs() << "kept " << Shown << IfKept << '\n';
    return llvm::Error::success();
  }
  const StringRef Folder = llvm::sys::path::parent_path(Path);
  if (std::error_code Code = fs::create_directories(
          Folder, /*IgnoreExisting=*/true, fs::perms::all_all))
    return llvm::createStringError("cannot create '" + Folder +
                                   "': " + Code.message());
  if (llvm::Error Error = writeFile(Path, Contents))
    return Error;
  llvm::outs() << "wrote " << Shown << '\n';
  return llvm::Error::success();
}

llvm::Error initialise(StringRef Project, StringRef IncludeFolder,
                       bool Minimal) {
  if (!fs::is_directory(Project))
    return llvm::createStringError("'" + Project + "' is not a folder");
  const std::string Checks = "'" + recommendedChecks() + "'";
  const std::string Config = absolutePath(".clang-tidy", Project);
  const std::string Advice = hasRecommendedChecks(Config)
                                 ? "; it turns on the recommended checks"
                                 : "; its Checks should include " + Checks;
  if (llvm::Error Error = add(Config,
                              "InheritParentConfig: true\nChecks: " + Checks +
                                  "\nHeaderFilterRegex: '.*'\n",
                              Advice))
    return Error;
  const std::string Header =
      absolutePath("logtidy/once.h", absolutePath(IncludeFolder, Project));
  if (llvm::Error Error = add(Header, Minimal ? MinimalHeader : FullHeader,
                              describeCopy(Header, Minimal)))
    return Error;
  llvm::outs() << "Put '" << IncludeFolder
               << "' on the include path, so that fixes can use the header, "
                  "then run 'logtidy check'.\n";
  return llvm::Error::success();
}

} // namespace clang::tidy::logtidy::cli
