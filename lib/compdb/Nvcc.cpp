//===--- Nvcc.cpp - Turns nvcc's commands into Clang's --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Nvcc.h"
#include "compdb/DevicePass.h"
#include "compdb/FallbackHeaders.h"
#include "compdb/Shell.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <set>

namespace clang::tidy::logtidy {

namespace path = llvm::sys::path;

namespace {

/// The two names of one of nvcc's options.
struct Option {
  StringRef Short;
  StringRef Long;
};

/// An option of nvcc, and the flags that do the same in Clang.
struct Switch {
  Option Name;
  /// The value that it must have, if it takes one.
  StringRef Value;
  StringRef Flags;
};

/// What has been made of a command so far.
struct Translation {
  StringRef Language;
  std::vector<std::string> Flags = {};
  /// As nvcc spells them.
  std::vector<std::string> Architectures = {};
};

} // namespace

static constexpr Option OptionsFile = {"-optf", "--options-file"};
static constexpr Option HostFlags = {"-Xcompiler", "--compiler-options"};
static constexpr Option Language = {"-x", "--x"};
static constexpr Option Standard = {"-std", "--std"};
static constexpr Option Optimize = {"-O", "--optimize"};
static constexpr Option TemplateDepth = {"-ftemplate-depth",
                                         "--ftemplate-depth"};
static constexpr Option Architecture = {"-arch", "--gpu-architecture"};
static constexpr Option GenerateCode = {"-gencode", "--generate-code"};
/// Clang knows these by nvcc's short name.
static constexpr Option Shared[] = {{"-I", "--include-path"},
                                    {"-isystem", "--system-include"},
                                    {"-D", "--define-macro"},
                                    {"-U", "--undefine-macro"},
                                    {"-include", "--pre-include"}};
/// Clang allows a kernel to launch another only in relocatable code.
static constexpr StringRef Relocatable = "-D__CUDACC_RDC__ -fgpu-rdc";
static constexpr Switch Switches[] = {
    {{"-rdc", "--relocatable-device-code"}, "true", Relocatable},
    {{"-dc", "--device-c"}, "", Relocatable},
    {{"-ewp", "--extensible-whole-program"}, "", "-D__CUDACC_EWP__ -fgpu-rdc"},
    {{"-extended-lambda", "--extended-lambda"},
     "",
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {{"-expt-extended-lambda", "--expt-extended-lambda"},
     "",
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {{"-expt-relaxed-constexpr", "--expt-relaxed-constexpr"},
     "",
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {{"-G", "--device-debug"}, "", "-D__CUDACC_DEBUG__"},
    {{"-default-stream", "--default-stream"},
     "per-thread",
     "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"},
    {{"-noeh", "--no-exceptions"}, "", "-fno-exceptions"}};
/// These, or their values, could be mistaken for flags of nvcc or of the host.
static constexpr Option Foreign[] = {
    {"-ftemplate-backtrace-limit", "--ftemplate-backtrace-limit"},
    {"-Xarchive", "--archive-options"},
    {"-Xcicc", "--cicc-options"},
    {"-Xptxas", "--ptxas-options"},
    {"-Xlinker", "--linker-options"},
    {"-Xnvlink", "--nvlink-options"},
    {"-Xfatbin", "--fatbin-options"},
    {"-Xcudafe", "--cudafe-options"}};

/// Splits at the separators that are not escaped, quoted or in parentheses.
static std::vector<std::string> splitList(StringRef List,
                                          StringRef Separators) {
  std::vector<std::string> Values(1);
  bool Quoted = false;
  int Depth = 0;
  for (size_t I = 0; I < List.size(); ++I) {
    const char C = List[I];
    Quoted ^= C == '"';
    Depth += (C == '(') - (C == ')');
    if (List.substr(I).starts_with("\\,"))
      Values.back() += List[++I];
    else if (Separators.contains(C) && !Quoted && Depth == 0)
      Values.emplace_back();
    else
      Values.back() += C;
  }
  llvm::erase(Values, "");
  return Values;
}

/// If \p Rest starts with \p O in any spelling, removes it and gives its value.
static std::optional<StringRef> take(ArrayRef<std::string> &Rest, Option O) {
  for (StringRef Name : {O.Short, O.Long}) {
    StringRef Value = Rest.front();
    if (!Value.consume_front(Name))
      continue;
    if (Value.empty() && Rest.size() > 1) {
      Value = Rest[1];
      Rest = Rest.drop_front(2);
      return Value;
    }
    if (Value.consume_front("=") || Name.size() == 2) {
      Rest = Rest.drop_front();
      return Value;
    }
  }
  return std::nullopt;
}

std::vector<std::string> respellOptionsFiles(ArrayRef<std::string> Command) {
  std::vector<std::string> Result;
  while (!Command.empty()) {
    if (std::optional<StringRef> Files = take(Command, OptionsFile)) {
      for (const std::string &File : splitList(*Files, ","))
        Result.push_back("@" + File);
    } else {
      Result.push_back(Command.front());
      Command = Command.drop_front();
    }
  }
  return Result;
}

static bool takeShared(ArrayRef<std::string> &Rest, Translation &Result) {
  for (const Option &O : Shared) {
    if (const std::optional<StringRef> List = take(Rest, O)) {
      // A comma in the name of a real folder or file separates nothing.
      for (const std::string &Value : llvm::sys::fs::exists(*List)
                                          ? std::vector{List->str()}
                                          : splitList(*List, ","))
        Result.Flags.insert(Result.Flags.end(), {O.Short.str(), Value});
      return true;
    }
  }
  return false;
}

static bool takeSwitch(ArrayRef<std::string> &Rest, Translation &Result) {
  for (const Switch &S : Switches) {
    std::optional<StringRef> Value;
    if (!S.Value.empty()) {
      Value = take(Rest, S.Name);
    } else if (Rest.front() == S.Name.Short || Rest.front() == S.Name.Long) {
      Value = "";
      Rest = Rest.drop_front();
    }
    if (Value == S.Value)
      llvm::append_range(Result.Flags, splitCommand(S.Flags));
    if (Value)
      return true;
  }
  return false;
}

/// Removes the first word of \p Rest. If it is a flag that nvcc forwards to the
/// host's compiler, and that bears on a parse, it is kept.
static void takeUnknown(ArrayRef<std::string> &Rest, Translation &Result) {
  static const llvm::Regex Separate(
      "^(-iquote|-idirafter|-imacros|-isysroot|--sysroot|-Xpreprocessor)$");
  static const llvm::Regex Joined("^-([fm]|pthread$|nostdinc|stdlib=|Wp,|"
                                  "iquote|idirafter|-sysroot=)");
  const size_t Count = Separate.match(Rest.front()) && Rest.size() > 1 ? 2 : 1;
  if (Count == 2 || Joined.match(Rest.front()))
    llvm::append_range(Result.Flags, Rest.take_front(Count));
  Rest = Rest.drop_front(Count);
}

/// Removes the first option of \p Rest, and adds its translation to \p Result.
static void translateOne(ArrayRef<std::string> &Rest, Translation &Result) {
  if (takeShared(Rest, Result) || takeSwitch(Rest, Result) ||
      llvm::any_of(Foreign, [&](Option O) { return take(Rest, O); }))
    return;
  std::optional<StringRef> Value;
  const auto Takes = [&](Option O) {
    Value = take(Rest, O);
    return Value.has_value();
  };
  if (Takes(Language)) {
    Result.Language = *Value;
  } else if (Takes(Standard)) {
    Result.Flags.push_back("-std=" + Value->str());
  } else if (Takes(TemplateDepth)) {
    Result.Flags.push_back("-ftemplate-depth=" + Value->str());
  } else if (Takes(Optimize)) {
    if (llvm::all_of(*Value, llvm::isDigit))
      Result.Flags.push_back("-O" + Value->str());
  } else if (Takes(Architecture)) {
    Result.Architectures.push_back(Value->str());
  } else if (Takes(GenerateCode)) {
    Result.Architectures.push_back(
        Value->split("arch=").second.split(',').first.trim("\"'").str());
  } else if (Takes(HostFlags)) {
    // nvcc pastes them into a command for the shell, which removes the quotes.
    for (const std::string &Part : splitList(*Value, ","))
      llvm::append_range(Result.Flags, splitCommand(Part));
  } else {
    takeUnknown(Rest, Result);
  }
}

/// The GPUs that \p Names stand for, in rising order.
static std::vector<DevicePass> resolve(ArrayRef<std::string> Names,
                                       const CudaToolkit &Toolkit) {
  const StringRef Default = Toolkit.Major >= 13 ? "sm_75" : "sm_52";
  std::vector<StringRef> Known;
  for (const StringRef Name : Names) {
    if (Name != "native" && !Name.starts_with("all")) {
      Known.push_back(Name);
      continue;
    }
    // Which GPU was native is not known, so any may have been.
    Known.insert(Known.end(), {Default, "sm_80", "sm_90"});
    if (Toolkit.Major < 13)
      Known.insert(Known.end(), {"sm_60", "sm_70"});
    if (std::pair(Toolkit.Major, Toolkit.Minor) >= std::pair(12U, 8U))
      Known.insert(Known.end(), {"sm_100", "sm_120"});
  }
  if (Known.empty())
    Known.push_back(Default);
  std::vector<DevicePass> Passes(Known.size());
  llvm::transform(Known, Passes.begin(), DevicePass::forArchitecture);
  llvm::sort(Passes, [](const DevicePass &A, const DevicePass &B) {
    return std::tie(A.Number, A.Name) < std::tie(B.Number, B.Name);
  });
  return Passes;
}

/// What nvcc defines whatever the flags.
static std::vector<std::string> predefinedMacros(const CudaToolkit &Toolkit,
                                                 ArrayRef<DevicePass> Passes) {
  std::set<unsigned> Numbers;
  for (const DevicePass &Pass : Passes)
    Numbers.insert(Pass.Number);
  std::vector<std::string> Flags = {
      "-D__NVCC__", "-D__NVCC_DIAG_PRAGMA_SUPPORT__",
      "-D__CUDA_ARCH_LIST__=" +
          llvm::join(llvm::map_range(
                         Numbers,
                         [](unsigned Number) { return llvm::utostr(Number); }),
                     ",")};
  if (Toolkit.Major == 0)
    return Flags;
  for (const std::string Prefix : {"-D__CUDACC_VER_", "-D__CUDA_API_VER_"})
    Flags.insert(Flags.end(),
                 {Prefix + "MAJOR__=" + llvm::utostr(Toolkit.Major),
                  Prefix + "MINOR__=" + llvm::utostr(Toolkit.Minor)});
  Flags.emplace_back("-D__CUDACC_VER_BUILD__=0");
  return Flags;
}

std::vector<std::string> translateNvcc(ArrayRef<std::string> Command,
                                       StringRef File,
                                       const CudaToolkit &Toolkit) {
  Translation Parts{path::extension(File).substr(1)};
  for (ArrayRef<std::string> Rest = Command.drop_front(); !Rest.empty();)
    translateOne(Rest, Parts);
  const std::vector<DevicePass> Passes = resolve(Parts.Architectures, Toolkit);

  std::vector<std::string> Result = {"clang"};
  llvm::append_range(Result, predefinedMacros(Toolkit, Passes));
  if (Parts.Language == "cu")
    Result.insert(Result.end(), {"-x", "cuda", "-include", NvccPrelude.str()});
  else if (Parts.Language == "c++")
    Result.insert(Result.end(), {"-x", "c++"});
  for (const DevicePass &Pass : Passes)
    Result.push_back("--offload-arch=" + Pass.Name);
  llvm::append_range(Result, Parts.Flags);
  if (Toolkit.Path.empty())
    return Result;
  // Clang finds Debian's toolkit, and /usr/include must stay last on the path.
  if (Toolkit.Path != "/usr")
    Result.insert(Result.end(), {"--cuda-path=" + Toolkit.Path, "-isystem",
                                 Toolkit.Path + "/include"});
  Result.insert(Result.end(), {"-isystem", Toolkit.Path + "/include/cccl"});
  return Result;
}

} // namespace clang::tidy::logtidy
