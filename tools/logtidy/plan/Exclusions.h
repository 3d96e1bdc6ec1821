//===--- Exclusions.h - The files that --exclude names ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_EXCLUSIONS_H
#define LOGTIDY_CLI_PLAN_EXCLUSIONS_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>
#include <string>
#include <vector>

namespace clang::tidy::logtidy::cli {

/// A glob matches whole components, and a folder stands for all that it holds.
/// One that starts with `/`, `./` or `../` is a path. Any other matches
/// anywhere but in the folders that lead to the working directory, so that
/// `tests` does not match all of a checkout in `/home/me/tests`.
class Exclusions {
public:
  static Expected<Exclusions> create(ArrayRef<std::string> Globs);

  bool contains(StringRef File) const;

private:
  struct Glob {
    /// Where it starts, or "" for anywhere.
    std::string Folder;
    /// Pattern refers to this.
    std::shared_ptr<const std::string> Text;
    llvm::GlobPattern Pattern;
  };

  bool matches(const Glob &G, StringRef File) const;

  std::vector<Glob> Globs;
  std::string Here;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_EXCLUSIONS_H
