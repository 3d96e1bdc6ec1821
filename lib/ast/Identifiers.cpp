//===--- Identifiers.cpp - Names that hold across units -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Identifiers.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Index/USRGeneration.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::logtidy {

std::string Identifiers::of(const Decl &D) {
  std::string &Id = Known[D.getCanonicalDecl()];
  if (Id.empty()) {
    SmallString<256> USR;
    // Clang has no USR for some unnamed things, which no other unit can see.
    if (index::generateUSRForDecl(D.getCanonicalDecl(), USR)) {
      const SourceManager &SM = D.getASTContext().getSourceManager();
      const SourceLocation Loc = SM.getFileLoc(D.getLocation());
      USR += llvm::sys::path::filename(SM.getFilename(Loc));
      USR += std::to_string(SM.getFileOffset(Loc));
    }
    Id = llvm::utohexstr(llvm::xxh3_64bits(USR) >> 4U, /*LowerCase=*/true);
  }
  return Id;
}

} // namespace clang::tidy::logtidy
