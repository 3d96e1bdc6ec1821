//===--- SystemCode.cpp - Spares the parse what no check reads ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/SystemCode.h"
#include "ast/Expressions.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

namespace clang::tidy::logtidy::cli {

/// Whether \p D, which is the user's, lies in a namespace or a class of the
/// system's, or defines what that has declared. A system template may then use
/// it with no argument of the user's.
static bool extendsSystem(const Decl *D) {
  for (; !isa<TranslationUnitDecl>(D); D = cast<Decl>(D->getDeclContext())) {
    const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(D);
    if (isInSystemHeader(
            Special ? *Special->getSpecializedTemplate()->getCanonicalDecl()
                    : *D->getCanonicalDecl()))
      return true;
  }
  return false;
}

namespace {

/// Has the bodies of templates parsed late while in a system header.
class LateParsing : public PPCallbacks {
public:
  explicit LateParsing(LangOptions &Language) : Language(Language) {}

  void FileChanged(SourceLocation, FileChangeReason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    Language.DelayedTemplateParsing = SrcMgr::isSystem(Kind);
  }

private:
  LangOptions &Language;
};

/// Tells whether a declaration of a system header is made from the user's.
class UserCodeFinder : public RecursiveASTVisitor<UserCodeFinder> {
public:
  bool involvesUser(const Decl *D) {
    if (!D || isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D))
      return false;
    if (const auto Found = Known.find(D); Found != Known.end())
      return Found->second;
    Known[D] = false;
    const bool Involves = !isInSystemHeader(*D) ||
                          llvm::any_of(argumentsOf(*D),
                                       [&](const TemplateArgument &A) {
                                         return involvesUser(A);
                                       }) ||
                          involvesUser(cast<Decl>(D->getDeclContext()));
    return Known[D] = Involves;
  }

  /// Ends the traversal of a type at the first of the user's.
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
  bool VisitType(Type *T) { return !involvesUser(T->getAsTagDecl()); }

private:
  static ArrayRef<TemplateArgument> argumentsOf(const Decl &D) {
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
      return Class->getTemplateArgs().asArray();
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    const TemplateArgumentList *List =
        Function ? Function->getTemplateSpecializationArgs() : nullptr;
    return List ? List->asArray() : ArrayRef<TemplateArgument>();
  }

  bool involvesUser(const TemplateArgument &Argument) {
    switch (Argument.getKind()) {
    case TemplateArgument::Type:
      return !TraverseType(Argument.getAsType().getCanonicalType());
    case TemplateArgument::Integral:
    case TemplateArgument::NullPtr:
      return !TraverseType(
          Argument.getNonTypeTemplateArgumentType().getCanonicalType());
    case TemplateArgument::Template:
      return involvesUser(Argument.getAsTemplate().getAsTemplateDecl());
    case TemplateArgument::Pack:
      return llvm::any_of(
          Argument.pack_elements(),
          [&](const TemplateArgument &A) { return involvesUser(A); });
    default:
      return true;
    }
  }

  llvm::DenseMap<const Decl *, bool> Known;
};

class SystemCodeSkipper : public SemaConsumer {
public:
  explicit SystemCodeSkipper(Thrift Level) : Level(Level) {}

  void InitializeSema(Sema &S) override { Actions = &S; }

  /// A template's body may be needed: `make_unique<Layer<float>>` is what
  /// instantiates the user's class.
  bool shouldSkipFunctionBody(Decl *D) override {
    if (isInSystemHeader(*D))
      return !D->isTemplated();
    if (Level == Thrift::Eager && D->isTemplated() && extendsSystem(D)) {
      Level = Thrift::Plain;
      llvm::append_range(Actions->PendingInstantiations, LeftOut);
    }
    return false;
  }

  /// Sema calls this once it has put \p Function off to the end of the unit.
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    auto &Pending = Actions->PendingInstantiations;
    if (Level == Thrift::Eager && !Pending.empty() &&
        Pending.back().first == Function && !Finder.involvesUser(Function)) {
      LeftOut.push_back(Pending.back());
      Pending.pop_back();
    }
  }

private:
  Thrift Level;
  Sema *Actions = nullptr;
  UserCodeFinder Finder;
  std::vector<Sema::PendingImplicitInstantiation> LeftOut;
};

} // namespace

std::unique_ptr<ASTConsumer> skipSystemCode(CompilerInstance &Compiler,
                                            Thrift Level) {
  if (LangOptions &Language = Compiler.getLangOpts();
      Level == Thrift::Eager && !Language.DelayedTemplateParsing)
    Compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<LateParsing>(Language));
  return std::make_unique<SystemCodeSkipper>(Level);
}

} // namespace clang::tidy::logtidy::cli
