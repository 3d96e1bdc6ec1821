//===--- Msvc.cpp - Adapts commands in MSVC's syntax ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/Msvc.h"
#include "compdb/FallbackHeaders.h"
#include "compdb/ResourceFolder.h"
#include "compdb/Shell.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Option/ArgList.h"

namespace clang::tidy::logtidy {

// The option table is in this namespace before LLVM 22, and in clang since.
using namespace driver;
namespace opt = llvm::opt;

bool hasMsvcSyntax(ArrayRef<std::string> Command) {
  // Clang goes by the end of the name, and would misread GCC's flags for `icl`.
  const ParsedClangName Name = ToolChain::getTargetAndModeFromProgramName(
      StringRef(Command.front()).lower());
  constexpr StringRef Mode = "--driver-mode=cl";
  return StringRef(Name.DriverMode) == Mode ||
         llvm::is_contained(Command, Mode);
}

/// Whether \p Arg does not bear on the parse, or names a build product.
static bool isDropped(const opt::Arg &Arg) {
  using namespace options;
  static constexpr ID Dropped[] = {
      OPT_INPUT,     OPT_UNKNOWN,   OPT__DASH_DASH,  OPT_Action_Group,
      OPT_W_Group,   OPT_M_Group,   OPT_g_Group,     OPT__SLASH_o,
      OPT__SLASH_Fo, OPT__SLASH_Fp, OPT__SLASH_Yc,   OPT__SLASH_Yu,
      OPT__SLASH_Tc, OPT__SLASH_Tp, OPT__SLASH_link, OPT__SLASH_showIncludes};
  return llvm::any_of(Dropped,
                      [&](ID Id) { return Arg.getOption().matches(Id); });
}

std::vector<std::string> adaptMsvc(ArrayRef<std::string> Command,
                                   StringRef File) {
  if (!isSourceName(File))
    return {};
  // A path such as /Users/me/a.c would pass for a flag.
  std::vector<const char *> Words;
  for (const std::string &Word : Command.drop_front())
    if (Word != File)
      Words.push_back(Word.c_str());
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const opt::InputArgList Args = getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount, opt::Visibility(options::CLOption));

  std::vector<std::string> Result = {"clang-cl", "--driver-mode=cl"};
  if (Args.hasArg(options::OPT__SLASH_Tp))
    Result.emplace_back("/TP");
  if (Args.hasArg(options::OPT__SLASH_Tc))
    Result.emplace_back("/TC");
  for (const opt::Arg *Arg : Args) {
    opt::ArgStringList Rendered;
    // An alias is rendered as it was written, which is how clang-cl knows it.
    if (!isDropped(*Arg))
      (Arg->getAlias() ? Arg->getAlias() : Arg)->render(Args, Rendered);
    llvm::append_range(Result, Rendered);
  }
  Result.insert(Result.end(),
                {"/Zs", "/w", "-Wno-everything", "-ferror-limit=0",
                 "-resource-dir", resourceFolder(), "-Xclang", "-idirafter",
                 "-Xclang", FallbackFolder.str(), "--", File.str()});
  return Result;
}

} // namespace clang::tidy::logtidy
