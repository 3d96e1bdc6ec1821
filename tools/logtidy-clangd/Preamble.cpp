//===--- Preamble.cpp - Keeps the bodies in the user's headers ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hook.h"
#include "ast/Expressions.h"
#include "support/LLVMCompat.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/PrecompiledPreamble.h"
#include "clang/Lex/PPCallbacks.h"

namespace clang::tidy::logtidy::editor {
namespace {

/// clangd skips the function bodies of all headers. Without the user's, an
/// inline helper that exits or guards is not seen, and sound code is reported.
///
/// These are parsed once for each preamble. Templates stay skipped, since they
/// would be instantiated again on every keystroke.
class BodyKeeper : public PreambleCallbacks {
public:
  explicit BodyKeeper(PreambleCallbacks &Clangd) : Clangd(Clangd) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    return (D->isTemplated() || isInSystemHeader(*D)) &&
           Clangd.shouldSkipFunctionBody(D);
  }

  void BeforeExecute(CompilerInstance &Compiler) override {
    // What the kept bodies use would else be instantiated on every edit.
    Compiler.getLangOpts().PCHInstantiateTemplates = true;
    Clangd.BeforeExecute(Compiler);
  }
  void AfterExecute(CompilerInstance &Compiler) override {
    Clangd.AfterExecute(Compiler);
  }
  void AfterPCHEmitted(ASTWriter &Writer) override {
    Clangd.AfterPCHEmitted(Writer);
  }
  void HandleTopLevelDecl(DeclGroupRef Group) override {
    Clangd.HandleTopLevelDecl(Group);
  }
  std::unique_ptr<PPCallbacks> createPPCallbacks() override {
    return Clangd.createPPCallbacks();
  }
  CommentHandler *getCommentHandler() override {
    return Clangd.getCommentHandler();
  }

private:
  PreambleCallbacks &Clangd;
};

} // namespace

using PreambleBuilder = decltype(PrecompiledPreamble::Build);
PreambleBuilder buildAsAsked LOGTIDY_ORIGINAL(BUILD_PREAMBLE);
PreambleBuilder buildPreamble LOGTIDY_REPLACES(BUILD_PREAMBLE);

llvm::ErrorOr<PrecompiledPreamble> buildPreamble(
    const CompilerInvocation &Invocation, const llvm::MemoryBuffer *MainFile,
    PreambleBounds Bounds, PreambleEngine Diagnostics,
    IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
    std::shared_ptr<PCHContainerOperations> Containers, bool StoreInMemory,
    StringRef StoragePath, PreambleCallbacks &Callbacks) {
  BodyKeeper Keeper(Callbacks);
  return buildAsAsked(Invocation, MainFile, Bounds,
                      std::forward<PreambleEngine>(Diagnostics),
                      std::move(Files), std::move(Containers), StoreInMemory,
                      StoragePath, Keeper);
}

} // namespace clang::tidy::logtidy::editor
