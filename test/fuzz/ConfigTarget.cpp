//===--- ConfigTarget.cpp - Fuzzes the reading of a configuration ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a .clang-tidy file.

#include "Harness.h"
#include "plan/ConfigFile.h"

namespace clang::tidy::logtidy {

static std::optional<ClangTidyOptions> read(StringRef Text,
                                            std::set<std::string> &Warnings) {
  return llvm::expectedToOptional(
             cli::readConfigFile(asFile(Text), /*Named=*/false, Warnings))
      .value_or(std::nullopt);
}

void fuzz(StringRef Input) {
  std::set<std::string> Warnings;
  const std::optional<ClangTidyOptions> Options = read(Input, Warnings);
  if (!Options)
    return;
  for (const std::optional<std::string> &Filter :
       {Options->HeaderFilterRegex, Options->ExcludeHeaderFilterRegex})
    require(cli::faultOfFilter(Filter.value_or("")).empty(),
            "a header filter that is kept is valid");
  if (!Warnings.empty())
    return;

  // This has the file read setting by setting.
  const std::string Text = configurationAsText(*Options);
  const std::optional<ClangTidyOptions> Whole = read(Text, Warnings);
  if (!Whole || !Warnings.empty())
    return;
  const std::optional<ClangTidyOptions> Parts = read(
      "Obsolete: true\n" + StringRef(Text).split('\n').second.str(), Warnings);
  require(Parts && Warnings.size() == 1 &&
              configurationAsText(*Parts) == configurationAsText(*Whole),
          "an unknown setting gets a warning, and changes no other");
}

} // namespace clang::tidy::logtidy
