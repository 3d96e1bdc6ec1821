//===--- Identifiers.cpp - Names that hold across units -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Identifiers.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Index/USRGeneration.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::logtidy {

/// A macro such as `AT_DISPATCH_ALL_TYPES` makes a lambda for each type out of
/// the one that is written, so these are numbered too.
static std::string placeOfLambda(const CXXRecordDecl &Closure) {
  const SourceManager &SM = Closure.getASTContext().getSourceManager();
  const DeclContext &Outer = *Closure.getDeclContext();
  const SourceLocation Loc = Closure.getLocation();
  std::string Place = std::to_string(SM.getFileOffset(SM.getFileLoc(Loc)));
  if (Loc.isMacroID() && Outer.isFunctionOrMethod())
    Place += "#" +
             std::to_string(std::distance(Outer.decls_begin(),
                                          llvm::find(Outer.decls(), &Closure)));
  return Place;
}

std::string Identifiers::of(const Decl &D) {
  std::string Id = Known.lookup(D.getCanonicalDecl());
  if (Id.empty()) {
    SmallString<256> USR;
    // Clang has no USR for some unnamed things, which no other unit can see.
    if (index::generateUSRForDecl(D.getCanonicalDecl(), USR)) {
      const SourceManager &SM = D.getASTContext().getSourceManager();
      const SourceLocation Loc = SM.getFileLoc(D.getLocation());
      USR += llvm::sys::path::filename(SM.getFilename(Loc));
      USR += std::to_string(SM.getFileOffset(Loc));
    }
    // Nor does a USR tell the lambdas of one function apart.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&D);
        Method && Method->getParent()->isLambda()) {
      const CXXRecordDecl &Closure = *Method->getParent();
      if (const auto *Outer = dyn_cast<FunctionDecl>(Closure.getDeclContext()))
        USR += of(*Outer);
      USR += placeOfLambda(Closure);
    }
    Id = llvm::utohexstr(llvm::xxh3_64bits(USR) >> 4U, /*LowerCase=*/true);
    Known[D.getCanonicalDecl()] = Id;
  }
  return Id;
}

} // namespace clang::tidy::logtidy
