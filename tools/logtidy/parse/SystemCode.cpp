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

/// Whether \p D lies in `std`, or in a namespace with a reserved name.
static bool isStandard(const Decl &D) {
  StringRef Outermost;
  for (const DeclContext *In = D.getDeclContext(); In; In = In->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(In))
      Outermost = Namespace->getName();
  return Outermost == "std" || Outermost.starts_with("__");
}

static ArrayRef<TemplateArgument> argumentsOf(const Decl &D) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    return Class->getTemplateArgs().asArray();
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const TemplateArgumentList *List =
      Function ? Function->getTemplateSpecializationArgs() : nullptr;
  return List ? List->asArray() : ArrayRef<TemplateArgument>();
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

/// Tells whether a declaration of a system header is made from any of the
/// user's that matter.
class UserCodeFinder : public RecursiveASTVisitor<UserCodeFinder> {
public:
  /// Given a finder for \p OtherLibraries, this is one for the standard
  /// library. That only makes, copies, compares and calls objects, so a class
  /// of the user's matters to it only if it leads to a template.
  explicit UserCodeFinder(UserCodeFinder *OtherLibraries = nullptr)
      : OtherLibraries(OtherLibraries) {}

  bool involvesUser(const Decl *D) {
    if (!D || isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D))
      return false;
    if (const auto Found = Known.find(D); Found != Known.end())
      return Found->second;
    Known[D] = false;
    const bool Involves = examine(*D);
    return Known[D] = Involves;
  }

  /// Ends the traversal of a type at the first that matters.
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
  bool VisitType(Type *T) { return !involvesUser(T->getAsTagDecl()); }

private:
  bool examine(const Decl &D) {
    if (!isInSystemHeader(D))
      return !OtherLibraries || !isPlain(D);
    if (OtherLibraries && !isStandard(D))
      return OtherLibraries->involvesUser(&D);
    const auto *Parent = cast<Decl>(D.getDeclContext());
    // The methods of a vector do not follow the pointers that it holds.
    const bool HoldsPointers =
        OtherLibraries && nameOf(Parent) == "vector" &&
        !argumentsOf(*Parent).empty() &&
        argumentsOf(*Parent).front().getAsType()->isPointerType();
    return involvesUser(argumentsOf(D)) ||
           (!HoldsPointers && involvesUser(Parent));
  }

  /// Whether \p D is a type that neither is nor holds a template.
  bool isPlain(const Decl &D) {
    const auto *Class = dyn_cast<CXXRecordDecl>(&D);
    if (!Class || !(Class = Class->getDefinition()))
      return isa<EnumDecl>(D);
    const auto IsPlainBase = [&](const CXXBaseSpecifier &Base) {
      return !involvesUser(Base.getType());
    };
    const auto IsPlainField = [&](const FieldDecl *Field) {
      return Field->getType()->isPointerType() ||
             !involvesUser(Field->getType());
    };
    return !Class->getTemplateInstantiationPattern() &&
           llvm::none_of(Class->decls(),
                         llvm::IsaPred<TemplateDecl, FriendDecl>) &&
           llvm::all_of(Class->bases(), IsPlainBase) &&
           llvm::all_of(Class->fields(), IsPlainField);
  }

  bool involvesUser(QualType Type) {
    return !TraverseType(Type.getCanonicalType());
  }

  bool involvesUser(ArrayRef<TemplateArgument> Arguments) {
    return llvm::any_of(Arguments, [&](const TemplateArgument &Argument) {
      switch (Argument.getKind()) {
      case TemplateArgument::Type:
        return involvesUser(Argument.getAsType());
      case TemplateArgument::Integral:
      case TemplateArgument::NullPtr:
        return involvesUser(Argument.getNonTypeTemplateArgumentType());
      case TemplateArgument::Template:
        return involvesUser(Argument.getAsTemplate().getAsTemplateDecl());
      case TemplateArgument::Pack:
        return involvesUser(Argument.pack_elements());
      default:
        return true;
      }
    });
  }

  UserCodeFinder *OtherLibraries;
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
      for (const Sema::PendingImplicitInstantiation &Due : LeftOut) {
        cast<FunctionDecl>(Due.first)->setHasSkippedBody(false);
        Actions->PendingInstantiations.push_back(Due);
      }
    }
    return false;
  }

  /// The checks start from the unit itself, so the matchers need not visit it.
  void HandleTranslationUnit(ASTContext &Context) override {
    Context.setTraversalScope({});
  }

  /// Sema calls this once it has put \p Function off to the end of the unit.
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    auto &Pending = Actions->PendingInstantiations;
    if (Level == Thrift::Eager && !Pending.empty() &&
        Pending.back().first == Function && !Finder.involvesUser(Function)) {
      // Sema would miss the definition of one that has a local type.
      Function->setHasSkippedBody();
      LeftOut.push_back(Pending.back());
      Pending.pop_back();
    }
  }

private:
  Thrift Level;
  Sema *Actions = nullptr;
  UserCodeFinder ForOtherLibraries;
  UserCodeFinder Finder{&ForOtherLibraries};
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
