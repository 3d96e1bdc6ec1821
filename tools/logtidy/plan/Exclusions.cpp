//===--- Exclusions.cpp - The files that --exclude names ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/Exclusions.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::logtidy::cli {

Expected<Exclusions> Exclusions::create(ArrayRef<std::string> Globs) {
  Exclusions Result;
  Result.Here = realPath(".");
  for (const std::string &Written : Globs) {
    StringRef Rest = Written;
    std::string Folder;
    std::string Spelled;
    if (Rest.empty())
      return llvm::createStringError("--exclude needs a glob");
    if (Rest.starts_with("/") || Rest.starts_with("./") ||
        Rest.starts_with("../")) {
      const size_t Wildcard = Rest.find_first_of("*?[");
      const size_t End = Wildcard == StringRef::npos
                             ? Rest.size()
                             : Rest.rfind('/', Wildcard) + 1;
      Folder = realPath(Rest.take_front(End));
      Spelled = absolutePath(Rest.take_front(End), Result.Here);
      Rest = Rest.drop_front(End);
    }
    const bool AnyDepth =
        Rest.consume_front("**/") || Rest.consume_front("*/") || Folder.empty();
    Rest = Rest.rtrim('/');
    auto Text = std::make_shared<const std::string>(
        Rest.empty() ? "*" : ((AnyDepth ? "*/" : "/") + Rest + "/*").str());
    Expected<llvm::GlobPattern> Pattern = llvm::GlobPattern::create(*Text);
    if (!Pattern)
      return llvm::createStringError("--exclude=" + Written + ": " +
                                     toString(Pattern.takeError()));
    // The files below a link may go by either name.
    if (Spelled != Folder)
      Result.Globs.push_back({Spelled, Text, *Pattern});
    Result.Globs.push_back({Folder, Text, std::move(*Pattern)});
  }
  return Result;
}

bool Exclusions::matches(const Glob &G, StringRef File) const {
  const StringRef Start =
      G.Folder.empty() ? commonAncestor(Here, File) : StringRef(G.Folder);
  return isUnder(File, Start) &&
         G.Pattern.match("/" + relativePath(File, Start) + "/");
}

bool Exclusions::contains(StringRef File) const {
  return llvm::any_of(Globs, [&](const Glob &G) { return matches(G, File); });
}

} // namespace clang::tidy::logtidy::cli
