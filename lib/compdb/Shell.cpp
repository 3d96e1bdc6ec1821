//===--- Shell.cpp - Finds the compiler in a command line -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Shell.h"
#include "support/Paths.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"

namespace clang::tidy::logtidy {

namespace path = llvm::sys::path;
namespace types = driver::types;

std::vector<std::string> splitCommand(StringRef Command) {
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver(Allocator);
  SmallVector<const char *, 64> Words;
  llvm::cl::TokenizeGNUCommandLine(Command, Saver, Words);
  return {Words.begin(), Words.end()};
}

bool isSourceName(StringRef File) {
  const types::ID Type =
      types::lookupTypeForExtension(path::extension(File).substr(1));
  return types::isDerivedFromC(Type) && !types::onlyPrecompileType(Type);
}

bool namesFile(ArrayRef<std::string> Words, StringRef File) {
  return llvm::any_of(Words, [&](StringRef Word) {
    return path::filename(Word) == path::filename(File);
  });
}

static bool isFlag(StringRef Word) { return Word.starts_with("-"); }

static bool isLauncher(StringRef Word) {
  static constexpr StringRef Launchers[] = {"buildcache", "ccache", "distcc",
                                            "env",        "icecc",  "sccache"};
  return llvm::is_contained(Launchers, path::stem(Word));
}

static bool setsVariable(StringRef Word) {
  return !isFlag(Word) && Word.contains('=') &&
         !Word.split('=').first.contains('/');
}

static bool isCompilerName(StringRef Word) {
  static const llvm::Regex Name(
      R"((cc|\+\+|cxx|clang|cl|icp?x|icpc)(-[0-9.]+)?(\.exe)?$)",
      llvm::Regex::IgnoreCase);
  return !isFlag(Word) && !setsVariable(Word) && !isLauncher(Word) &&
         !isSourceName(Word) && Name.match(Word);
}

/// The position of the compiler in \p Step. It follows any launchers, or the
/// `--` of a tool such as `cmake -E __run_co_compile`.
static std::optional<size_t> findCompiler(ArrayRef<std::string> Step,
                                          StringRef File) {
  const size_t Programs = Step.take_until(isFlag).size();
  for (size_t I = 0; I < Step.size(); ++I)
    if ((I < Programs || (I > 0 && Step[I - 1] == "--")) &&
        isCompilerName(Step[I]))
      return I;

  // Any other program is known by its arguments.
  static const llvm::Regex CompilerFlag("^-(c$|[IDO]|std=|fsyntax-only$)");
  const auto IsCompilerFlag = [](StringRef Word) {
    return CompilerFlag.match(Word) || Word.starts_with("@");
  };
  if (llvm::none_of(Step, IsCompilerFlag))
    return std::nullopt;
  if (!namesFile(Step, File) &&
      llvm::none_of(Step, [](StringRef Word) { return Word.starts_with("@"); }))
    return std::nullopt;
  // In "distcc -c file.c" the launcher stands for the compiler.
  size_t I = 0;
  while (I + 1 < Programs && (isLauncher(Step[I]) || setsVariable(Step[I])))
    ++I;
  return I;
}

/// The simple commands of \p Line. A script that it hands to a shell counts as
/// part of it.
static std::vector<std::vector<std::string>>
splitSteps(std::vector<std::string> Line) {
  if (Line.size() == 3 && Line[1] == "-c" &&
      llvm::is_contained({"sh", "bash", "dash"}, path::filename(Line[0])))
    Line = splitCommand(Line[2]);
  std::vector<std::vector<std::string>> Steps(1);
  for (StringRef Word : Line) {
    const bool IsOperator = llvm::is_contained({"&&", "||", "|", ";"}, Word);
    const bool EndsStep = IsOperator || (!isFlag(Word) && !Word.contains('=') &&
                                         Word.consume_back(";"));
    if (!IsOperator)
      Steps.back().push_back(Word.str());
    if (EndsStep)
      Steps.emplace_back();
  }
  return Steps;
}

std::optional<CompilerCall> findCompilerCall(const CompileEntry &Entry) {
  std::optional<CompilerCall> Found;
  std::string Directory = Entry.Directory;
  for (const ArrayRef<std::string> Step : splitSteps(Entry.Arguments)) {
    if (Step.size() == 2 && Step.front() == "cd") {
      Directory = absolutePath(Step.back(), Directory);
      continue;
    }
    // Of two compilers, the one that is given the file counts.
    const std::optional<size_t> Compiler = findCompiler(Step, Entry.File);
    if (!Compiler || (Found && namesFile(Found->Words, Entry.File)))
      continue;
    Found = {Directory, Step.drop_front(*Compiler), {}};
    for (const StringRef Word : Step.take_front(*Compiler))
      if (const auto [Name, Value] = Word.split('='); setsVariable(Word))
        Found->Environment[Name] = Value;
  }
  return Found;
}

} // namespace clang::tidy::logtidy
