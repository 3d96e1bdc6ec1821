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

/// Whether \p B is a constructor, a destructor or an operator of a class that a
/// library handles.
bool UntracedFinder::isHandled(const Body &B) const {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(B.function());
  return Method && !Method->getIdentifier() &&
         Handled.contains(Method->getParent()->getCanonicalDecl());
}

/// Whether \p B is more than an inline function that the unit does not use.
bool UntracedFinder::mayRun(const Body &B) const {
  const FunctionDecl *Function = B.function();
  if (!Function || Function->isReferenced() || !Function->isInlined() ||
      B.lambda())
    return true;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  return Method && (Method->isVirtual() || isHandled(B));
}

bool UntracedFinder::hasUnnamedCallers(const Body &B) const {
  const FunctionDecl *Function = B.function();
  // A library's template may call a method, and an attribute a function.
  return !Function || !Function->getIdentifier() || servesLibrary(*Function) ||
         (Function->isReferenced() &&
          !Called.contains(Function->getCanonicalDecl()));
}

void UntracedFinder::add(SourceLocation Where, Disturbances More,
                         bool IsInitializer) {
  if (More == 0)
    return;
  if (IsInitializer)
    Found.ByInitializers |= More;
  Found.ByFile[U.sources().getDecomposedExpansionLoc(Where).first] |= More;
  Found.ByFile[U.sources().getMainFileID()] |= More;
}

Disturbances UntracedFinder::ofAlias(const Expr *Name) const {
  const ValueDecl *Named = referencedDecl(Name);
  return Named && Aliases.contains(Named->getCanonicalDecl()) &&
                 !Lines.PlumbedStreams.contains(Name)
             ? untraced(EveryStream)
             : 0;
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
      add(Alias->getLocation(), untraced(EveryStream), isa<VarDecl>(Alias));
  }
}

Disturbances UntracedFinder::ofAddress(const Expr *Name) {
  const auto *Function = dyn_cast_or_null<FunctionDecl>(referencedDecl(Name));
  if (const Body *Definition = U.bodyOf(Function))
    return untraced(Lines.flowOf(*Definition).AtEnd);
  return isLibraryWriter(Function) ? untraced(EveryStream) : 0;
}

Disturbances UntracedFinder::ofNode(const Body &B, const Stmt *S) {
  Disturbances All = Lines.PlumbedStreams.contains(S) ? 0 : Tampering.at(B, S);
  // Only within a log is a logger's destructor followed.
  if (const auto *Made = dyn_cast<CXXConstructExpr>(S))
    if (const Body *End =
            U.bodyOf(Made->getConstructor()->getParent()->getDestructor());
        End && !Lines.Plumbing.contains(&B) &&
        !Lines.Followed.contains(siteAround(U, B, S)))
      All |= untraced(Lines.flowOf(*End).AtEnd);
  if (!isa<DeclRefExpr, MemberExpr>(S))
    return All;
  const auto *Call = dyn_cast_or_null<CallExpr>(B.writtenParent(S));
  if (!Call || !B.contains(Call->getCallee(), S))
    All |= ofAddress(cast<Expr>(S));
  return All | ofAlias(cast<Expr>(S));
}

Disturbances UntracedFinder::ofBody(const Body &B) {
  Disturbances All = 0;
  if ((hasUnnamedCallers(B) || Lines.Presumed.contains(&B)) &&
      (!Lines.Plumbing.contains(&B) || isHandled(B)))
    All |= untraced(Lines.flowOf(B).AtEnd);
  if (U.compilerChoices().mayOpenLineIn(B.owner().getSourceRange()))
    All |= untraced(EveryStream);
  for (const Stmt *S : B.nodes())
    All |= ofNode(B, S);
  return All;
}

/// An initialiser outside any body has no flow, so its calls count as
/// addresses.
Disturbances UntracedFinder::ofInitializer(const Stmt *S) {
  Disturbances All = 0;
  for (SmallVector<const Stmt *> Pending = {S}; !Pending.empty();) {
    const auto *E = dyn_cast_or_null<Expr>(Pending.pop_back_val());
    if (!E)
      continue;
    llvm::append_range(Pending, E->children());
    if (!isa<DeclRefExpr, MemberExpr>(E) || Lines.PlumbedStreams.contains(E))
      continue;
    const std::optional<Destination> Stream = standardStream(U, E);
    All |= (Stream ? untraced(setOf(*Stream)) : ofAddress(E)) | ofAlias(E);
  }
  return All;
}

UntracedOutput UntracedFinder::find() && {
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
    add(B.owner().getLocation(), ofBody(B), /*IsInitializer=*/!B.function());
  for (const Expr *Init : U.initializers())
    add(Init->getExprLoc(), ofInitializer(Init), /*IsInitializer=*/true);
  return std::move(Found);
}

} // namespace clang::tidy::logtidy
