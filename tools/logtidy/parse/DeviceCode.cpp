//===--- DeviceCode.cpp - Joins the host's and the GPUs' passes -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/DeviceCode.h"
#include "support/Paths.h"
#include "clang/AST/ASTLambda.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include <set>

namespace clang::tidy::logtidy::cli {

/// Clang lets a lambda or a constexpr function run anywhere, by attributes that
/// it adds. Such a one goes with the code around it.
template <typename Attribute> static bool isMarked(const Decl &D) {
  const auto *Mark = D.getAttr<Attribute>();
  return Mark && !Mark->isImplicit();
}

DeviceCode::DeviceCode(ASTContext &Context) {
  using namespace ast_matchers;
  const SourceManager &SM = Context.getSourceManager();
  const auto Locate = [&](SourceLocation Loc) {
    return Location{realPath(SM.getFilename(Loc)),
                    SM.getSpellingLineNumber(Loc),
                    SM.getSpellingColumnNumber(Loc)};
  };
  for (const BoundNodes &Nodes :
       match(functionDecl(isDefinition(), unless(isExpansionInSystemHeader()),
                          unless(isTemplateInstantiation()))
                 .bind("function"),
             Context)) {
    const auto &F = *Nodes.getNodeAs<FunctionDecl>("function");
    if (!F.hasAttr<CUDAGlobalAttr>() && !isMarked<CUDADeviceAttr>(F))
      continue;
    const SourceLocation Begin = SM.getExpansionLoc(
        isLambdaCallOperator(&F)
            ? cast<CXXMethodDecl>(F).getParent()->getLocation()
            : F.getBeginLoc());
    Functions.push_back({Locate(Begin),
                         Locate(SM.getExpansionRange(F.getEndLoc()).getEnd()),
                         isMarked<CUDAHostAttr>(F)});
  }
}

const DeviceCode::Function *DeviceCode::find(const Location &Where) const {
  const Function *Found = nullptr;
  for (const Function &F : Functions)
    if (F.Begin.File == Where.File && F.Begin.tie() <= Where.tie() &&
        Where.tie() <= F.End.tie() &&
        (!Found || Found->Begin.tie() < F.Begin.tie()))
      Found = &F;
  return Found;
}

static void keepOnly(UnitResult &Result,
                     llvm::function_ref<bool(const Location &)> IsKept) {
  llvm::erase_if(Result.Summary.Functions,
                 [&](const FunctionSummary &F) { return !IsKept(F.Where); });
  llvm::erase_if(Result.Candidates,
                 [&](const Candidate &C) { return !IsKept(C.Draft.Where); });
}

bool DeviceCode::isDeviceOnly(const Location &Where) const {
  const Function *F = find(Where);
  return F && !F->RunsOnHost;
}

void DeviceCode::keepHostSide(UnitResult &Result) const {
  keepOnly(Result, [&](const Location &Where) { return !isDeviceOnly(Where); });
}

void DeviceCode::keepDeviceSide(UnitResult &Result) const {
  keepOnly(Result,
           [&](const Location &Where) { return find(Where) != nullptr; });
}

/// Moves to \p To each of \p From whose key none there has.
template <typename T, typename KeyOf>
static void addMissing(std::vector<T> &To, std::vector<T> &From, KeyOf Key) {
  std::set<decltype(Key(To.front()))> Known;
  for (const T &Item : To)
    Known.insert(Key(Item));
  for (T &Item : From)
    if (Known.count(Key(Item)) == 0)
      To.push_back(std::move(Item));
}

void addPass(UnitResult &Unit, UnitResult Pass) {
  const auto Place = [](const Location &Where) {
    return std::tuple(Where.File, Where.Line, Where.Column);
  };
  llvm::StringMap<FunctionSummary *> ById;
  for (FunctionSummary &F : Unit.Summary.Functions)
    ById[F.Id] = &F;
  for (FunctionSummary &F : Pass.Summary.Functions) {
    FunctionSummary *Same = ById.lookup(F.Id);
    if (!Same)
      continue;
    addMissing(Same->Sites, F.Sites,
               [&](const SiteSummary &Site) { return Place(Site.Where); });
    addMissing(Same->Calls, F.Calls, [&](const CallSummary &Call) {
      return std::pair(Place(Call.Where), Call.Target);
    });
    llvm::append_range(Same->Writes, F.Writes);
    if ((F.Roles & NeverReturns) == 0)
      Same->Roles &= ~NeverReturns;
    llvm::erase_if(Same->AlwaysCalls, [&](const std::string &Callee) {
      return !llvm::is_contained(F.AlwaysCalls, Callee);
    });
    Same->OpenLines |= F.OpenLines;
    Same->OpenAtUntraced |= F.OpenAtUntraced;
    Same->OpenIfInterrupted |= F.OpenIfInterrupted;
    Same->EndsAsItsText &= F.EndsAsItsText;
    Same->Roles |= F.Roles & (RunsUntracedCode | Catches);
    llvm::append_range(Same->UncountedCalls, F.UncountedCalls);
  }
  addMissing(Unit.Summary.Functions, Pass.Summary.Functions,
             [](const FunctionSummary &F) { return F.Id; });
  addMissing(Unit.Summary.Links, Pass.Summary.Links,
             [](const Link &L) { return std::pair(L.From, L.To); });
  addMissing(Unit.Summary.Conducts, Pass.Summary.Conducts,
             [](const Conduct &C) { return C.Id; });

  // Candidates at one place become one finding, with a fix only if they agree.
  llvm::append_range(Unit.Candidates, Pass.Candidates);
  llvm::append_range(Unit.Suppressed, Pass.Suppressed);
  for (const auto &[Description, Matches] : Pass.Configured)
    Unit.Configured[Description] |= Matches;
  Unit.Sources.merge(Pass.Sources);
}

} // namespace clang::tidy::logtidy::cli
