//===--- ParseCommand.cpp - From a build's command to a parse -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/ParseCommand.h"
#include "compdb/FallbackHeaders.h"
#include "compdb/Nvcc.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

// The option table is in this namespace before LLVM 22, and in clang since.
using namespace driver;
namespace fs = llvm::sys::fs;
namespace opt = llvm::opt;
namespace path = llvm::sys::path;

static std::vector<const char *> pointersTo(ArrayRef<std::string> Words) {
  std::vector<const char *> Pointers;
  for (const std::string &Word : Words)
    Pointers.push_back(Word.c_str());
  return Pointers;
}

static ArrayRef<std::string> withoutLaunchers(ArrayRef<std::string> Command) {
  static constexpr StringRef Launchers[] = {"buildcache", "ccache", "distcc",
                                            "env",        "icecc",  "sccache"};
  auto IsPrefix = [](StringRef Word) {
    const bool SetsVariable =
        Word.contains('=') && !Word.split('=').first.contains('/');
    return SetsVariable || llvm::is_contained(Launchers, path::stem(Word));
  };
  // In "distcc -c file.c" the launcher stands for the compiler.
  while (Command.size() > 1 && IsPrefix(Command[0]) &&
         !StringRef(Command[1]).starts_with("-"))
    Command = Command.drop_front();
  return Command;
}

/// Appends \p Words to \p Result, with each response file's words in its place.
static llvm::Error expandResponseFiles(std::vector<std::string> Words,
                                       StringRef Directory, bool Nvcc,
                                       std::vector<std::string> &Result,
                                       unsigned Depth = 0) {
  if (Nvcc)
    Words = respellOptionsFiles(Words);
  for (StringRef Word : Words) {
    if (!Word.consume_front("@")) {
      Result.push_back(Word.str());
      continue;
    }
    const std::string Path = absolutePath(Word, Directory);
    // CMake writes module maps during the build, even where none is used.
    if (Word.ends_with(".modmap") && !fs::exists(Path))
      continue;
    const Input In("response file", Path, /*MaxMiB=*/16);
    if (Depth == MaxNesting)
      return In.error("includes itself, or is nested too deeply");
    Expected<std::string> Text = In.readText(/*MayBeEmpty=*/true);
    if (!Text)
      return Text.takeError();
    if (llvm::Error Error = expandResponseFiles(splitCommand(*Text), Directory,
                                                Nvcc, Result, Depth + 1))
      return Error;
  }
  return llvm::Error::success();
}

/// Removes the "-Xclang" that CMake puts around its precompiled headers.
static void exposeForcedIncludes(std::vector<std::string> &Command) {
  for (size_t I = 0; I + 3 < Command.size(); ++I) {
    if (Command[I] == "-Xclang" && Command[I + 2] == "-Xclang" &&
        (Command[I + 1] == "-include" || Command[I + 1] == "-include-pch")) {
      Command.erase(Command.begin() + I + 2);
      Command.erase(Command.begin() + I);
    }
  }
}

/// Whether \p Arg is foreign to Clang, or does not bear on the parse.
static bool isDropped(const opt::Arg &Arg) {
  using namespace options;
  static constexpr ID Dropped[] = {
      OPT_INPUT, OPT_UNKNOWN, OPT__DASH_DASH, OPT_x, OPT_resource_dir,
      OPT_resource_dir_EQ,
      // What to produce, and where.
      OPT_Action_Group, OPT_o, OPT_M_Group, OPT_save_temps_EQ,
      OPT_save_stats_EQ, OPT__serialize_diags, OPT_gen_cdb_fragment_path,
      OPT_g_Group, OPT_ftime_trace, OPT_ftime_trace_EQ,
      // What to say.
      OPT_W_Group, OPT_pedantic_Group, OPT_v, OPT_H,
      // What needs files that only this compiler, or a finished build, has.
      OPT_fplugin_EQ, OPT_fpass_plugin_EQ, OPT_fprofile_use_EQ,
      OPT_fprofile_instr_use_EQ};
  const opt::Option &Option = Arg.getOption();
  if (Option.matches(OPT_Wp_COMMA))
    return StringRef(Arg.getValue()).starts_with("-M");
  return Option.hasFlag(Unsupported) ||
         llvm::any_of(Dropped, [&](ID Id) { return Option.matches(Id); });
}

static types::ID findLanguage(const opt::ArgList &Args, StringRef Compiler,
                              StringRef File) {
  if (const opt::Arg *Named = Args.getLastArg(options::OPT_x))
    if (StringRef(Named->getValue()) != "none")
      return types::lookupTypeForTypeSpecifier(Named->getValue());
  const types::ID Type =
      types::lookupTypeForExtension(path::extension(File).substr(1));
  // g++ takes a .c file for C++, but a C standard shows what was meant.
  const StringRef Standard = Args.getLastArgValue(options::OPT_std_EQ, "c++");
  if (Type == types::TY_C && path::filename(Compiler).contains("++") &&
      Standard.contains("++"))
    return types::TY_CXX;
  return Type;
}

CommandAdapter::CommandAdapter(const Database &Commands) {
  for (const CompileEntry &Entry : Commands.Entries) {
    StringRef Output = Entry.Output;
    auto Flag = llvm::find(Entry.Arguments, "-o");
    if (Output.empty() && Entry.Arguments.end() - Flag > 1)
      Output = Flag[1];
    if (Output.ends_with(".gch") || Output.ends_with(".pch"))
      PrecompiledSources[realPath(Output, Entry.Directory)] =
          absolutePath(Entry.File, Entry.Directory);
  }
}

std::string CommandAdapter::findPrecompiledSource(StringRef Precompiled,
                                                  StringRef Directory) const {
  std::string Beside = absolutePath(Precompiled.rsplit('.').first, Directory);
  if (fs::is_regular_file(Beside))
    return Beside;
  return PrecompiledSources.lookup(realPath(Precompiled, Directory));
}

/// Meson names a header of which only the precompiled form is on the path.
std::string
CommandAdapter::findForcedInclude(StringRef Name, StringRef Directory,
                                  ArrayRef<std::string> IncludeFolders) const {
  if (fs::exists(absolutePath(Name, Directory)) || PrecompiledSources.empty())
    return Name.str();
  for (const std::string &Folder : IncludeFolders) {
    const std::string Path =
        absolutePath(Name, absolutePath(Folder, Directory));
    std::string Source = findPrecompiledSource(Path + ".gch", Directory);
    if (!Source.empty())
      return Source;
  }
  return Name.str();
}

Expected<std::vector<std::string>>
CommandAdapter::adapt(const CompileEntry &Entry) const {
  const ArrayRef<std::string> Written = withoutLaunchers(Entry.Arguments);
  const bool Nvcc = isNvcc(Written.front());
  std::vector<std::string> Command;
  if (llvm::Error Error =
          expandResponseFiles(Written, Entry.Directory, Nvcc, Command))
    return Error;
  if (Command.empty())
    return llvm::createStringError("its command is empty");
  if (Nvcc)
    Command = translateNvcc(Command, Entry.File);
  exposeForcedIncludes(Command);

  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const std::vector<const char *> Words = pointersTo(Command);
  const opt::InputArgList Args = getDriverOptTable().ParseArgs(
      ArrayRef(Words).drop_front(), MissingIndex, MissingCount,
      opt::Visibility(options::ClangOption));
  const types::ID Language = findLanguage(Args, Command.front(), Entry.File);
  const bool IsDevice = types::isCuda(Language) || types::isHIP(Language);
  // Bear also records the compiler's own call of its front end.
  if (!(types::isDerivedFromC(Language) || IsDevice) ||
      types::onlyPrecompileType(Language) ||
      llvm::is_contained(Command, "-cc1"))
    return std::vector<std::string>();

  std::vector<std::string> Result = {Command.front()};
  llvm::StringSet<> Included;
  auto Include = [&](const std::string &Header) {
    if (Header.empty() ||
        !Included.insert(absolutePath(Header, Entry.Directory)).second)
      return;
    // The driver would load any precompiled form that lies beside the header.
    Result.insert(Result.end(), {"-Xclang", "-include", "-Xclang", Header});
  };
  for (const opt::Arg *Arg : Args) {
    if (Arg->getOption().matches(options::OPT_include_pch)) {
      Include(findPrecompiledSource(Arg->getValue(), Entry.Directory));
    } else if (Arg->getOption().matches(options::OPT_include)) {
      Include(findForcedInclude(Arg->getValue(), Entry.Directory,
                                Args.getAllArgValues(options::OPT_I)));
    } else if (!isDropped(*Arg)) {
      opt::ArgStringList Rendered;
      Arg->render(Args, Rendered);
      llvm::append_range(Result, Rendered);
    }
  }

  tooling::addTargetAndModeForProgramName(Result, Command.front());
  if (IsDevice)
    Result.insert(Result.end(), {"--cuda-host-only", "-nogpulib"});
  // -w alone would keep the warnings that Clang, unlike GCC, makes errors.
  Result.insert(Result.end(),
                {"-fsyntax-only", "-w", "-Wno-everything", "-ferror-limit=0",
                 "-resource-dir", LOGTIDY_RESOURCE_DIR, "-idirafter",
                 FallbackFolder.str(), "-x", types::getTypeName(Language),
                 absolutePath(Entry.File, Entry.Directory)});
  return Result;
}

} // namespace clang::tidy::logtidy
