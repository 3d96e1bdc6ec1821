//===--- CommandTarget.cpp - Fuzzes the adapting of a command line --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is a command line that compiles `a.cpp`. After a line that holds
/// only `@` comes the text of the response file, for which any `@` stands.

#include "Harness.h"
#include "compdb/Msvc.h"
#include "compdb/ParseCommand.h"
#include "compdb/Shell.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"

namespace clang::tidy::logtidy {

// The option table is in this namespace before LLVM 22, and in clang since.
using namespace driver;
namespace opt = llvm::opt;

static std::string withResponseFile(StringRef Text) {
  static const std::string Word = "@" + asFile("") + " ";
  return llvm::join(llvm::to_vector_of<StringRef>(llvm::split(Text, '@')),
                    Word);
}

void fuzz(StringRef Input) {
  const auto [Line, Response] = Input.split("\n@\n");
  asFile(withResponseFile(Response));
  const CompileEntry Entry{"/nowhere", "a.cpp", /*Output=*/"",
                           splitCommand(withResponseFile(Line))};
  // nvcc has other ways to name a file that is read, and a target of its own.
  if (llvm::any_of(Entry.Arguments,
                   [](StringRef Word) { return Word.contains("nvcc"); }))
    return;
  const std::optional<ParseCommand> Parse = llvm::expectedToOptional(
      CommandAdapter({Entry.Directory, {Entry}, /*Warning=*/""}).adapt(Entry));
  if (!Parse || Parse->Words.empty())
    return;

  const auto Words = llvm::to_vector(llvm::map_range(
      llvm::drop_begin(Parse->Words), std::mem_fn(&std::string::c_str)));
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const opt::InputArgList Args = getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount,
      opt::Visibility(hasMsvcSyntax(Parse->Words) ? options::CLOption
                                                  : options::ClangOption));
  std::vector<std::string> Inputs = Args.getAllArgValues(options::OPT_INPUT);
  llvm::append_range(Inputs, Args.getAllArgValues(options::OPT__DASH_DASH));
  require(Inputs == std::vector<std::string>{"/nowhere/a.cpp"},
          "Clang is given the entry's file, and no other");
  require(Args.hasArg(options::OPT_fsyntax_only) &&
              !Args.hasArg(options::OPT_o, options::OPT__SLASH_Fo,
                           options::OPT_M_Group),
          "Clang only parses, and is given no output file");
}

} // namespace clang::tidy::logtidy
