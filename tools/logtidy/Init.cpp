//===--- Init.cpp - Sets a project up for logtidy -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Init.h"
#include "policy/Checks.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;

static constexpr char OnceHeader[] =
#include "OnceHeader.inc"
    ;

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

llvm::Error initialise(StringRef Project, StringRef IncludeFolder) {
  if (!fs::is_directory(Project))
    return llvm::createStringError("'" + Project + "' is not a folder");
  const std::string Checks = "'" + recommendedChecks() + "'";
  if (llvm::Error Error = add(absolutePath(".clang-tidy", Project),
                              "InheritParentConfig: true\nChecks: " + Checks +
                                  "\nHeaderFilterRegex: '.*'\n",
                              "; its Checks should include " + Checks))
    return Error;
  if (llvm::Error Error = add(
          absolutePath("logtidy/once.h", absolutePath(IncludeFolder, Project)),
          OnceHeader, ""))
    return Error;
  llvm::outs() << "Put '" << IncludeFolder
               << "' on the include path, so that fixes can use the header, "
                  "then run 'logtidy check'.\n";
  return llvm::Error::success();
}

} // namespace clang::tidy::logtidy::cli
