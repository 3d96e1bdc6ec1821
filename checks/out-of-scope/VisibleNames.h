//===--- VisibleNames.h - Name lookup after the parse -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_VISIBLENAMES_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_VISIBLENAMES_H

#include "sites/LogUnit.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// What a name could mean at each point of one function. It reads a template's
/// own text, where no `if constexpr` has removed a declaration.
class VisibleNames {
public:
  VisibleNames(const LogUnit &U, const FunctionDecl &Function);

  bool isInScope(StringRef Name, SourceLocation At) const;
  /// The last local variable called \p Name whose scope ends before \p At, or
  /// else the first that is declared after it.
  const VarDecl *missedLocal(StringRef Name, SourceLocation At) const;

private:
  struct Local {
    const NamedDecl *Declaration;
    SourceRange Scope;
  };

  void collect(const Stmt *S, SourceLocation End);
  void declare(const Decl *D, SourceLocation End);
  bool isMemberOf(const DeclContext *Context, DeclarationName Name,
                  llvm::SmallPtrSetImpl<const DeclContext *> &Searched) const;

  const LogUnit &U;
  const FunctionDecl &Function;
  llvm::StringMap<SmallVector<Local, 1>> Locals;
  SmallVector<const DeclContext *> UsedNamespaces;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_VISIBLENAMES_H
