//===--- Selection.cpp - The options that a parse does not need -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Selection.h"
#include "loggers/Conventions.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

Expected<OptionGlob> OptionGlob::create(StringRef Text) {
  const bool Adds = !Text.consume_front("-");
  Text.consume_front("::");
  auto Kept = std::make_shared<const std::string>(Text);
  Expected<llvm::GlobPattern> Pattern = llvm::GlobPattern::create(*Kept);
  if (!Pattern)
    return llvm::createStringError("'" + Text +
                                   "': " + toString(Pattern.takeError()));
  return OptionGlob{std::move(Kept), std::move(*Pattern), Adds};
}

/// Adds to \p Globs what \p Spell makes of each entry of \p List that is valid.
static llvm::Error
addEntries(std::vector<OptionGlob> &Globs, StringRef List,
           llvm::function_ref<std::string(StringRef)> Spell) {
  llvm::Error Problems = llvm::Error::success();
  for (const StringRef Entry : llvm::split(List, ';')) {
    if (Entry.trim().empty())
      continue;
    if (Expected<OptionGlob> Glob = OptionGlob::create(Spell(Entry.trim())))
      Globs.emplace_back(std::move(*Glob)).Written = Entry.trim();
    else
      Problems = llvm::joinErrors(std::move(Problems), Glob.takeError());
  }
  return Problems;
}

/// Makes `forwardGpu` and `Forward_gpu` the same name.
static std::string foldName(StringRef Name) {
  std::string Folded = Name.lower();
  llvm::erase(Folded, '_');
  return Folded;
}

EntryPoints::EntryPoints() {
  for (const StringRef Name : defaultEntryPoints())
    Globs.push_back(llvm::cantFail(OptionGlob::create(foldName(Name))));
}

llvm::Error EntryPoints::add(StringRef List) {
  return addEntries(Globs, List, foldName);
}

namespace {

/// The name of a function, as the globs see it.
class FoldedName {
public:
  explicit FoldedName(StringRef Qualified)
      : Text(foldName(Qualified)), PlainAt(Text.rfind(':') + 1) {}

  bool matches(const OptionGlob &Glob) const {
    if (!StringRef(*Glob.Text).contains(':'))
      return Glob.Pattern.match(StringRef(Text).substr(PlainAt));
    // `Layer::run` also matches `engine::Layer::run`.
    for (StringRef Rest = Text; !Rest.empty(); Rest = Rest.split("::").second)
      if (Glob.Pattern.match(Rest))
        return true;
    return false;
  }

private:
  std::string Text;
  size_t PlainAt;
};

} // namespace

std::map<std::string, bool> EntryPoints::assignRoles(UnitSummary &Unit) const {
  std::map<std::string, bool> Named;
  const std::vector<std::string> Inert = std::exchange(Unit.InertNames, {});
  for (const OptionGlob &Glob : Globs)
    if (Glob.Adds && !Glob.Written.empty())
      Named[Glob.Written] = llvm::any_of(Inert, [&](StringRef Name) {
        return FoldedName(Name).matches(Glob);
      });
  for (FunctionSummary &Function : Unit.Functions) {
    const FoldedName Name(std::exchange(Function.QualifiedName, {}));
    uint16_t Given = 0;
    for (const OptionGlob &Glob : Globs) {
      if (!Name.matches(Glob))
        continue;
      Given = Glob.Adds ? IsEntryPoint : IsNoEntryPoint;
      if (Glob.Adds && !Glob.Written.empty())
        Named[Glob.Written] = true;
    }
    if ((Function.Roles & IsCold) == 0)
      Function.Roles |= Given;
  }
  return Named;
}

llvm::Error ExcludedPaths::add(StringRef List) {
  return addEntries(Globs, List, [](StringRef Path) {
    const StringRef Sign = Path.consume_front("-") ? "-" : "";
    Path.consume_front("./");
    // A pattern names whole components, and a folder stands for what it holds.
    return (Sign + (Path.starts_with("/") ? "" : "*/") + Path.rtrim('/') + "/*")
        .str();
  });
}

bool ExcludedPaths::contains(StringRef Path) const {
  for (const OptionGlob &Glob : llvm::reverse(Globs))
    if (Glob.Pattern.match((Path + "/").str()))
      return Glob.Adds;
  return false;
}

} // namespace clang::tidy::logtidy
