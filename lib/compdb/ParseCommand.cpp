//===--- ParseCommand.cpp - From a build's command to a parse -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/ParseCommand.h"
#include "compdb/FallbackHeaders.h"
#include "compdb/Hipcc.h"
#include "compdb/Msvc.h"
#include "compdb/Nvcc.h"
#include "compdb/ResourceFolder.h"
#include "compdb/Shell.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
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

/// The words of \p Call, and the flags that its environment gives the compiler.
static std::vector<std::string> withImplicitFlags(const CompilerCall &Call) {
  const auto FlagsIn = [&](StringRef Variable) {
    return splitCommand(Call.Environment.lookup(Variable));
  };
  std::vector<std::string> Words = Call.Words;
  if (isNvcc(Words.front())) {
    const std::vector<std::string> First = FlagsIn("NVCC_PREPEND_FLAGS");
    Words.insert(Words.begin() + 1, First.begin(), First.end());
    llvm::append_range(Words, FlagsIn("NVCC_APPEND_FLAGS"));
  } else if (isHipcc(Words.front())) {
    llvm::append_range(Words, FlagsIn("HIPCC_COMPILE_FLAGS_APPEND"));
  }
  return Words;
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

/// Makes ordinary flags of those that are handed to the preprocessor, as in
/// `-Wp,-MD,a.d,-DNDEBUG`. They take effect after the others.
static void exposePreprocessorFlags(std::vector<std::string> &Command) {
  std::vector<std::string> Ordinary;
  std::vector<std::string> Handed;
  for (size_t I = 0; I < Command.size(); ++I) {
    StringRef Word = Command[I];
    if (Word.consume_front("-Wp,"))
      llvm::append_range(Handed, llvm::map_range(llvm::split(Word, ','),
                                                 std::mem_fn(&StringRef::str)));
    else if (Word == "-Xpreprocessor" && I + 1 < Command.size())
      Handed.push_back(Command[++I]);
    else
      Ordinary.push_back(Command[I]);
  }
  Command = std::move(Ordinary);
  llvm::append_range(Command, Handed);
}

/// Whether \p Folder holds the headers of an installed Python package. Its
/// users give it with -I, but it is no part of the project that \p File is in.
static bool isPythonPackage(StringRef Folder, StringRef File) {
  for (const StringRef Packages : {"/site-packages/", "/dist-packages/"})
    if (Folder.contains(Packages))
      return !File.contains(Packages);
  return false;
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
      // How to tune the code, for which GCC has values of its own.
      OPT_mtune_EQ, OPT_mfpmath_EQ,
      // What to say.
      OPT_W_Group, OPT_pedantic_Group, OPT_v, OPT_H,
      // What needs files that only this compiler, or a finished build, has.
      OPT_fplugin_EQ, OPT_fpass_plugin_EQ, OPT_fprofile_use_EQ,
      OPT_fprofile_instr_use_EQ,
      // What each device pass sets for itself.
      OPT_offload_arch_EQ, OPT_no_offload_arch_EQ, OPT_offload_host_only};
  const opt::Option &Option = Arg.getOption();
  // `-L ""` would be rendered as `-L`, and take the next flag for its value.
  if (Option.getKind() == opt::Option::JoinedOrSeparateClass &&
      Arg.containsValue(""))
    return true;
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

static std::vector<DevicePass> findDevicePasses(const opt::ArgList &Args) {
  if (Args.hasArg(options::OPT_offload_host_only))
    return {};
  std::vector<DevicePass> Passes;
  llvm::StringSet<> Names;
  for (const std::string &List :
       Args.getAllArgValues(options::OPT_offload_arch_EQ))
    for (const StringRef Name : llvm::split(List, ','))
      if (Names.insert(Name).second)
        Passes.push_back(DevicePass::forArchitecture(Name));
  if (Passes.empty())
    Passes.emplace_back();
  return Passes;
}

void ParseCommand::addFlags(ArrayRef<std::string> Before,
                            ArrayRef<std::string> After) {
  const auto File = Words.end() - (Words.end()[-2] == "--" ? 2 : 1);
  Words.insert(File, After.begin(), After.end());
  Words.insert(Words.begin() + 1, Before.begin(), Before.end());
  if (llvm::count(Words, HostPassFlag) > 1)
    DevicePasses.clear();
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

llvm::Error CommandAdapter::adaptGnu(std::vector<std::string> Command,
                                     StringRef File,
                                     ParseCommand &Result) const {
  exposePreprocessorFlags(Command);
  exposeForcedIncludes(Command);
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const std::vector<const char *> Pointers = pointersTo(Command);
  const opt::InputArgList Args = getDriverOptTable().ParseArgs(
      ArrayRef(Pointers).drop_front(), MissingIndex, MissingCount,
      opt::Visibility(options::ClangOption));
  const types::ID Language = findLanguage(Args, Command.front(), File);
  const bool IsDevice = types::isCuda(Language) || types::isHIP(Language);
  // Bear also records the compiler's own call of its front end.
  if (!(types::isDerivedFromC(Language) || IsDevice) ||
      types::onlyPrecompileType(Language) ||
      llvm::is_contained(Command, "-cc1"))
    return llvm::Error::success();
  for (const StringRef Word : Args.getAllArgValues(options::OPT_INPUT))
    if (Word.starts_with("$") || Word.starts_with("`"))
      return llvm::createStringError("its command has '" + Word +
                                     "', which only a shell can expand");

  std::vector<std::string> &Words = Result.Words;
  Words = {Command.front()};
  // The headers of ROCm 6 and before need this, which Clang 22 has dropped.
  if (types::isHIP(Language))
    Words.emplace_back("-D__AMDGCN_WAVEFRONT_SIZE=64");
  llvm::StringSet<> Included;
  auto Include = [&](const std::string &Header) {
    if (Header.empty() ||
        !Included.insert(absolutePath(Header, Result.Directory)).second)
      return;
    // The driver would load any precompiled form that lies beside the header.
    Words.insert(Words.end(), {"-Xclang", "-include", "-Xclang", Header});
  };
  for (const opt::Arg *Arg : Args) {
    const opt::Option &Option = Arg->getOption();
    if (Option.matches(options::OPT_include_pch)) {
      Include(findPrecompiledSource(Arg->getValue(), Result.Directory));
    } else if (Option.matches(options::OPT_include)) {
      Include(findForcedInclude(Arg->getValue(), Result.Directory,
                                Args.getAllArgValues(options::OPT_I)));
    } else if (Option.matches(options::OPT_I) &&
               isPythonPackage(Arg->getValue(), File)) {
      Words.insert(Words.end(), {"-isystem", Arg->getValue()});
    } else if (!isDropped(*Arg)) {
      opt::ArgStringList Rendered;
      // Some flags are aliases of MSVC's, which would pass for files.
      (Arg->getAlias() && Arg->getSpelling().starts_with("/") ? Arg->getAlias()
                                                              : Arg)
          ->render(Args, Rendered);
      llvm::append_range(Words, Rendered);
    }
  }

  tooling::addTargetAndModeForProgramName(Words, Command.front());
  if (IsDevice) {
    Words.insert(Words.end(), {HostPassFlag.str(), "-nogpulib"});
    Result.DevicePasses = findDevicePasses(Args);
  }
  // -w alone would keep the warnings that Clang, unlike GCC, makes errors.
  Words.insert(Words.end(),
               {"-fsyntax-only", "-w", "-Wno-everything", "-ferror-limit=0",
                "-resource-dir", resourceFolder(), "-idirafter",
                FallbackFolder.str(), "-x", types::getTypeName(Language),
                File.str()});
  return llvm::Error::success();
}

Expected<ParseCommand> CommandAdapter::adapt(const CompileEntry &Entry,
                                             StringRef CudaPath) const {
  const std::optional<CompilerCall> Call = findCompilerCall(Entry);
  if (!Call)
    return ParseCommand{Entry.Directory};
  ParseCommand Result{Call->Directory};
  const std::string File = absolutePath(Entry.File, Entry.Directory);
  const StringRef Compiler = Call->Words.front();
  std::vector<std::string> Command;
  if (llvm::Error Error =
          expandResponseFiles(withImplicitFlags(*Call), Result.Directory,
                              isNvcc(Compiler), Command)) {
    if (isSourceName(File))
      return Error;
    // Ninja deletes the response file of a link once it is done.
    llvm::consumeError(std::move(Error));
    return Result;
  }
  if (Command.empty())
    return llvm::createStringError("its command is empty");
  if (llvm::any_of(Command, [](StringRef Word) { return Word.contains('\0'); }))
    return llvm::createStringError("its command holds a NUL character");

  if (hasMsvcSyntax(Command)) {
    Result.Words = adaptMsvc(Command, File);
    return Result;
  }
  if (isNvcc(Compiler)) {
    const CudaToolkit Toolkit =
        CudaPath.empty()
            ? CudaToolkit::of(Compiler, Result.Directory)
            : CudaToolkit::in(absolutePath(CudaPath, Result.Directory));
    if (!CudaPath.empty() && Toolkit.Path.empty())
      return llvm::createStringError("'" + CudaPath + "' is no CUDA toolkit");
    Result.Warning = Toolkit.Warning;
    Command = translateNvcc(Command, File, Toolkit);
  } else if (isHipcc(Compiler)) {
    Command = translateHipcc(Command, File, Result.Directory);
  }
  if (llvm::Error Error = adaptGnu(std::move(Command), File, Result))
    return Error;
  return Result;
}

} // namespace clang::tidy::logtidy
