//===--- Nvcc.cpp - Turns nvcc's commands into Clang's --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Nvcc.h"
#include "compdb/FallbackHeaders.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace clang::tidy::logtidy {

namespace path = llvm::sys::path;

namespace {

/// One of nvcc's options that take a list of values.
struct Option {
  StringRef Short;
  StringRef Long;
};

} // namespace

static constexpr Option OptionsFile = {"-optf", "--options-file"};
static constexpr Option HostFlags = {"-Xcompiler", "--compiler-options"};
static constexpr Option Language = {"-x", "--x"};
static constexpr Option Standard = {"-std", "--std"};
/// Clang knows these by nvcc's short name.
static constexpr Option Shared[] = {{"-I", "--include-path"},
                                    {"-isystem", "--system-include"},
                                    {"-D", "--define-macro"},
                                    {"-U", "--undefine-macro"},
                                    {"-include", "--pre-include"}};
/// Their values are flags for other tools, and could be mistaken for nvcc's.
static constexpr Option Foreign[] = {{"-Xptxas", "--ptxas-options"},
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

bool isNvcc(StringRef Compiler) { return path::stem(Compiler) == "nvcc"; }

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

/// The nvcc that \p Program runs if it is a script, or else \p Program. The
/// script is only read: a compile database is no reason to run anything.
static std::string unwrap(const std::string &Program) {
  const auto Text = llvm::MemoryBuffer::getFile(Program);
  SmallVector<StringRef> Words;
  if (Text && (*Text)->getBuffer().starts_with("#!"))
    llvm::SplitString((*Text)->getBuffer(), Words, " \t\r\n\"'=");
  for (const StringRef Word : llvm::reverse(Words))
    if (Word.starts_with("/") && isNvcc(Word) &&
        llvm::sys::fs::is_regular_file(Word))
      return Word.str();
  return Program;
}

/// The toolkit that \p Compiler belongs to, or else the one in the usual place.
static std::string findToolkit(StringRef Compiler) {
  llvm::ErrorOr<std::string> Program = llvm::sys::findProgramByName(Compiler);
  for (const std::string &Toolkit :
       {Program && llvm::sys::fs::is_regular_file(*Program)
            ? realPath("../..", realPath(unwrap(*Program)))
            : "",
        std::string("/usr/local/cuda")})
    if (!Toolkit.empty() && Toolkit != "/usr" &&
        llvm::sys::fs::exists(Toolkit + "/include/cuda_runtime.h"))
      return Toolkit;
  return {};
}

/// Removes the first option of \p Rest, and adds its translation to \p Result.
static void translateOne(ArrayRef<std::string> &Rest,
                         std::vector<std::string> &Result) {
  for (const Option &O : Shared) {
    if (std::optional<StringRef> List = take(Rest, O)) {
      // A comma in the name of a real folder or file separates nothing.
      if (llvm::sys::fs::exists(*List))
        Result.insert(Result.end(), {O.Short.str(), List->str()});
      else
        for (const std::string &Value : splitList(*List, ","))
          Result.insert(Result.end(), {O.Short.str(), Value});
      return;
    }
  }
  if (std::optional<StringRef> Value = take(Rest, Standard))
    Result.push_back("-std=" + Value->str());
  else if (std::optional<StringRef> List = take(Rest, HostFlags))
    llvm::append_range(Result, splitList(*List, ", "));
  else if (llvm::none_of(Foreign, [&](Option O) { return take(Rest, O); }))
    Rest = Rest.drop_front();
}

std::vector<std::string> translateNvcc(ArrayRef<std::string> Command,
                                       StringRef File) {
  StringRef Source = path::extension(File).substr(1);
  std::vector<std::string> Result = {"clang"};
  for (ArrayRef<std::string> Rest = Command.drop_front(); !Rest.empty();) {
    if (std::optional<StringRef> Value = take(Rest, Language))
      Source = *Value;
    else
      translateOne(Rest, Result);
  }

  const std::string Toolkit = findToolkit(Command.front());
  if (!Toolkit.empty())
    Result.insert(Result.end(),
                  {"--cuda-path=" + Toolkit, "-isystem", Toolkit + "/include",
                   "-isystem", Toolkit + "/include/cccl"});
  if (Source == "cu")
    Result.insert(Result.begin() + 1,
                  {"-x", "cuda", "-include", NvccPrelude.str()});
  else if (Source == "c++")
    Result.insert(Result.end(), {"-x", "c++"});
  return Result;
}

} // namespace clang::tidy::logtidy
