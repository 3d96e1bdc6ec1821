//===--- UntracedOutput.cpp - Output that no flow accounts for ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/UntracedOutput.h"
#include "ast/LibraryCalls.h"
#include "facts/Roles.h"
#include "sites/LogCalls.h"
#include "sites/SiteFinder.h"

namespace clang::tidy::logtidy {

/// Whether \p B is more than an inline function that the unit does not use.
bool UntracedFinder::mayRun(const Body &B) const {
  const FunctionDecl *Function = B.function();
  if (!Function || Function->isReferenced() || !Function->isInlined() ||
      B.lambda())
    return true;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  return Method &&
         (Method->isVirtual() ||
          (!Method->getIdentifier() &&
           Handled.contains(Method->getParent()->getCanonicalDecl())));
}

bool UntracedFinder::hasUnnamedCallers(const Body &B) const {
  const FunctionDecl *Function = B.function();
  // A library's template may call a method, and an attribute a function.
  return !Function || !Function->getIdentifier() || servesLibrary(*Function) ||
         (Function->isReferenced() &&
          !Called.contains(Function->getCanonicalDecl()));
}

void UntracedFinder::add(SourceLocation Where, Disturbances More) {
  if (More == 0)
    return;
  Found[U.sources().getDecomposedExpansionLoc(Where).first] |= More;
  Found[U.sources().getMainFileID()] |= More;
}

bool UntracedFinder::leaksStream(const Expr *Name) const {
  const ValueDecl *Named = referencedDecl(Name);
  return Named && Aliases.contains(Named->getCanonicalDecl()) &&
         !Lines.PlumbedStreams.contains(Name);
}

void UntracedFinder::findAliases() {
  for (const Stmt *Name : Lines.PlumbedStreams) {
    const ValueDecl *Alias = referencedDecl(cast<Expr>(Name));
    if (!Alias || standardStream(U, cast<Expr>(Name)))
      continue;
    Aliases.insert(Alias->getCanonicalDecl());
    // Another unit can use it without seeing what it stands for.
    if (const Body *Definition = U.bodyOf(Alias->getAsFunction());
        Definition ? isForOtherUnits(*Definition->function())
                   : Alias->isExternallyVisible() &&
                         U.sources().isInMainFile(Alias->getLocation()))
      add(Alias->getLocation(), untraced(EveryStream));
  }
}

Disturbances UntracedFinder::ofAddress(const Expr *Name) {
  const auto *Function = dyn_cast_or_null<FunctionDecl>(referencedDecl(Name));
  if (const Body *Definition = U.bodyOf(Function))
    return untraced(Lines.flowOf(*Definition).AtEnd);
  return isLibraryWriter(Function) ? untraced(EveryStream) : 0;
}

void UntracedFinder::search(const Body &B) {
  const SourceLocation Where = B.owner().getLocation();
  if ((hasUnnamedCallers(B) || Lines.Presumed.contains(&B)) &&
      !Lines.Plumbing.contains(&B))
    add(Where, untraced(Lines.flowOf(B).AtEnd));
  if (U.compilerChoices().mayOpenLineIn(B.owner().getSourceRange()))
    add(Where, untraced(EveryStream));
  for (const Stmt *S : B.nodes()) {
    if (!Lines.PlumbedStreams.contains(S))
      add(Where, Tampering.at(B, S));
    // Only within a log is a logger's destructor followed.
    if (const auto *Made = dyn_cast<CXXConstructExpr>(S))
      if (const Body *End =
              U.bodyOf(Made->getConstructor()->getParent()->getDestructor());
          End && !Lines.Plumbing.contains(&B) &&
          !Lines.Followed.contains(siteAround(U, B, S)))
        add(Where, untraced(Lines.flowOf(*End).AtEnd));
    if (!isa<DeclRefExpr, MemberExpr>(S))
      continue;
    if (leaksStream(cast<Expr>(S)))
      add(Where, untraced(EveryStream));
    const auto *Call = dyn_cast_or_null<CallExpr>(B.writtenParent(S));
    if (!Call || !B.contains(Call->getCallee(), S))
      add(Where, ofAddress(cast<Expr>(S)));
  }
}

/// An initialiser outside any body has no flow, so its calls count as
/// addresses.
void UntracedFinder::searchInitializer(const Stmt *S) {
  for (SmallVector<const Stmt *> Pending = {S}; !Pending.empty();) {
    const auto *E = dyn_cast_or_null<Expr>(Pending.pop_back_val());
    if (!E)
      continue;
    llvm::append_range(Pending, E->children());
    if (!isa<DeclRefExpr, MemberExpr>(E) || Lines.PlumbedStreams.contains(E))
      continue;
    if (leaksStream(E))
      add(E->getExprLoc(), untraced(EveryStream));
    const std::optional<Destination> Stream = standardStream(U, E);
    add(E->getExprLoc(), Stream ? untraced(setOf(*Stream)) : ofAddress(E));
  }
}

llvm::DenseMap<FileID, Disturbances> UntracedFinder::find() && {
  for (const Body &B : U.bodies()) {
    for (const Stmt *S : B.nodes()) {
      if (const FunctionDecl *Callee = calleeOf(S))
        Called.insert(Callee->getCanonicalDecl());
      addClassesHandledBy(S, Handled);
    }
  }
  auto InUse = llvm::make_filter_range(
      U.bodies(), [&](const Body &B) { return mayRun(B); });
  // That finds the plumbing. A logger's own logs may all be in other units.
  for (const Body &B : InUse) {
    Lines.flowOf(B);
    if (const FunctionDecl *Function = B.function();
        Function && Function->getReturnType()->isVoidType() &&
        Function->isExternallyVisible() && !U.sites(B).empty())
      if (const Printing &Does = Lines.Printer.interpret(B); Does.Doubt.empty())
        Lines.PlumbedStreams.insert(Does.Streams.begin(), Does.Streams.end());
  }
  findAliases();
  for (const Body &B : InUse)
    search(B);
  for (const Expr *Initializer : U.initializers())
    searchInitializer(Initializer);
  return std::move(Found);
}

} // namespace clang::tidy::logtidy
