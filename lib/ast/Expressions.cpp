//===--- Expressions.cpp - Reading single expressions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Expressions.h"
#include "loggers/Conventions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSwitch.h"

namespace clang::tidy::logtidy {

/// The one argument of a construction that only converts or copies it.
static const Expr *convertedOperand(const Expr *E) {
  const auto *Construct = dyn_cast<CXXConstructExpr>(E);
  if (!Construct || Construct->getNumArgs() == 0 ||
      isa<CXXTemporaryObjectExpr>(Construct) ||
      isa<CXXDefaultArgExpr>(Construct->getArg(0)))
    return nullptr;
  return Construct->getNumArgs() == 1 ||
                 isa<CXXDefaultArgExpr>(Construct->getArg(1))
             ? Construct->getArg(0)
             : nullptr;
}

const Expr *stripped(const Expr *E) {
  while (true) {
    const Expr *Inner = E->IgnoreImplicit()->IgnoreParens();
    if (const Expr *Operand = convertedOperand(Inner))
      Inner = Operand;
    else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Inner);
             Call && isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl()))
      Inner = Call->getImplicitObjectArgument();
    if (Inner == E)
      return E;
    E = Inner;
  }
}

/// The array, pointer or container that \p E takes an element of.
static const Expr *containerOf(const Expr *E) {
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return Subscript->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_Deref ? Unary->getSubExpr() : nullptr;
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E)) {
    const OverloadedOperatorKind Kind = Operator->getOperator();
    const bool Reaches = Kind == OO_Subscript || Kind == OO_Arrow ||
                         (Kind == OO_Star && Operator->getNumArgs() == 1);
    return Reaches ? Operator->getArg(0) : nullptr;
  }
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E))
    if (names().Accessor.contains(nameOf(Call->getMethodDecl())))
      return Call->getImplicitObjectArgument();
  return nullptr;
}

Place placeOf(const Expr *E) {
  Place Result;
  while (true) {
    E = stripped(E->IgnoreParenCasts());
    if (const auto *Member = dyn_cast<MemberExpr>(E);
        Member && isa<FieldDecl>(Member->getMemberDecl())) {
      if (!Result.Leaf)
        Result.Leaf = Member->getMemberDecl();
      Result.Indirect |= Member->isArrow() ||
                         Member->getMemberDecl()->getType()->isReferenceType();
      E = Member->getBase();
    } else if (const Expr *Container = containerOf(E)) {
      Result.Element |= !Result.Leaf;
      Result.Indirect |=
          Container->IgnoreParenImpCasts()->getType()->isPointerType();
      E = Container;
    } else if (const auto *Address = dyn_cast<UnaryOperator>(E);
               Address && Address->getOpcode() == UO_AddrOf) {
      E = Address->getSubExpr();
    } else {
      break;
    }
  }
  if (const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(E))) {
    Result.Root = Var;
    Result.Indirect |= Var->getType()->isReferenceType();
    if (!Result.Leaf)
      Result.Leaf = Var;
  }
  return Result;
}

StringRef nameOf(const Decl *D) {
  const auto *Named = dyn_cast_or_null<NamedDecl>(D);
  return Named && Named->getIdentifier() ? Named->getName() : "";
}

std::string qualifiedNameOf(const NamedDecl &D) {
  std::string Name = D.getNameAsString();
  for (const DeclContext *Outer = D.getDeclContext(); Outer;
       Outer = Outer->getParent()) {
    const StringRef Part = nameOf(dyn_cast<NamedDecl>(Outer));
    if (!Part.empty() && !Outer->isInlineNamespace())
      Name.insert(0, (Part + "::").str());
  }
  return Name;
}

std::string quoted(const Decl *D) { return ("'" + nameOf(D) + "'").str(); }

bool isInSystemHeader(SourceLocation Loc, const SourceManager &SM) {
  Loc = SM.getExpansionLoc(Loc);
  return SM.isInSystemHeader(Loc) || (!SM.isWrittenInMainFile(Loc) &&
                                      isFrameworkHeader(SM.getFilename(Loc)));
}

bool isInSystemHeader(const Decl &D) {
  return D.getLocation().isInvalid() ||
         isInSystemHeader(D.getLocation(),
                          D.getASTContext().getSourceManager());
}

static bool isMemberOperatorCall(const CallExpr &Call) {
  return isa<CXXOperatorCallExpr>(Call) &&
         isa_and_nonnull<CXXMethodDecl>(Call.getDirectCallee());
}

ArrayRef<const Expr *> argumentsOf(const CallExpr &Call) {
  return ArrayRef(Call.getArgs(), Call.getNumArgs())
      .drop_front(isMemberOperatorCall(Call) ? 1 : 0);
}

ArrayRef<const Expr *> argumentsOf(const CXXConstructExpr &Construct) {
  return {Construct.getArgs(), Construct.getNumArgs()};
}

const Expr *objectOf(const CallExpr &Call) {
  if (const auto *MemberCall = dyn_cast<CXXMemberCallExpr>(&Call))
    return MemberCall->getImplicitObjectArgument();
  return isMemberOperatorCall(Call) ? Call.getArg(0) : nullptr;
}

void forEachNode(const Stmt *S, llvm::function_ref<void(const Stmt *)> Visit) {
  for (SmallVector<const Stmt *> Pending = {S}; !Pending.empty();) {
    const Stmt *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    Visit(Next);
    const size_t Earlier = Pending.size();
    llvm::append_range(Pending, Next->children());
    std::reverse(Pending.begin() + Earlier, Pending.end());
  }
}

const ValueDecl *referencedDecl(const Expr *E) {
  E = stripped(E);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return Reference->getDecl();
  const auto *Member = dyn_cast<MemberExpr>(E);
  return Member ? Member->getMemberDecl() : nullptr;
}

/// Whether \p E is plainly a variable, or a member of one. Most operands are,
/// and Clang's evaluator is slow to start.
static bool readsVariable(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return isa<FieldDecl>(Member->getMemberDecl()) &&
           readsVariable(Member->getBase());
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return isa<CXXThisExpr>(E) ||
         (Var && (isa<ParmVarDecl>(Var) ||
                  !Var->getType().getNonReferenceType().isConstQualified()));
}

std::optional<int64_t> constantOf(const Expr *E, const ASTContext &Context) {
  if (E->isValueDependent() || E->containsErrors() || E->getType().isNull())
    return std::nullopt;
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr>(E->IgnoreParenCasts()))
    return 0;
  if (E->getType()->isPointerType())
    E = E->IgnoreParenCasts();
  Expr::EvalResult Result;
  if (!E->getType()->isIntegralOrEnumerationType() || readsVariable(E) ||
      !E->EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

bool isText(QualType Type) {
  Type = Type.getNonReferenceType();
  if (Type->isPointerType() || Type->isArrayType())
    return Type->getPointeeOrArrayElementType()->isAnyCharacterType();
  const StringRef Name = classNameOf(Type);
  return Name == "basic_string" || Name == "basic_string_view" ||
         Name == "string_view";
}

bool isIntegerRange(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
  if (!Class || !isInSystemHeader(*Class) ||
      !llvm::is_contained(
          {"ArrayRef", "SmallVector", "vector", "array", "span"},
          nameOf(Class)))
    return false;
  const TemplateArgument &Element = Class->getTemplateArgs()[0];
  if (Element.getKind() != TemplateArgument::Type)
    return false;
  const auto *Number = Element.getAsType()->getAs<BuiltinType>();
  return Number && Number->isInteger() && !Number->isBooleanType() &&
         !Number->isAnyCharacterType() &&
         !Element.getAsType().isVolatileQualified();
}

StringRef classNameOf(QualType Type) {
  Type = Type.getNonReferenceType();
  return nameOf(
      (Type->isPointerType() ? Type->getPointeeType() : Type)->getAsTagDecl());
}

StringRef cudaVariableIn(const Expr *E) {
  // In HIP 5, `threadIdx.x` is an object that converts to a number, and
  // `hipThreadIdx_x` is a call.
  if (const auto *Conversion = dyn_cast<CXXMemberCallExpr>(E))
    E = Conversion->getImplicitObjectArgument()->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return classNameOf(Member->getBase()->getType()) == "__HIP_Coordinates"
               ? nameOf(referencedDecl(Member->getBase()))
               : "";
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return llvm::StringSwitch<StringRef>(nameOf(Call->getDirectCallee()))
        .Case("__ockl_get_local_id", "threadIdx")
        .Case("__ockl_get_group_id", "blockIdx")
        .Case("__ockl_get_local_size", "blockDim")
        .Case("__ockl_get_num_groups", "gridDim")
        .Default("");
  const auto *Property = dyn_cast<PseudoObjectExpr>(E);
  const auto *Read =
      Property ? dyn_cast<MSPropertyRefExpr>(Property->getSyntacticForm())
               : nullptr;
  if (Read)
    for (const StringRef Name :
         {"threadIdx", "blockIdx", "blockDim", "gridDim"})
      if (classNameOf(Read->getBaseExpr()->getType()).contains(Name))
        return Name;
  return {};
}

bool readsErrno(const Stmt *S) {
  // Every C library defines it as a call that yields the thread's variable.
  if (const auto *Call = dyn_cast<CallExpr>(S))
    if (const StringRef Name = nameOf(Call->getDirectCallee());
        Name.starts_with("_") && (Name.contains("errno") || Name == "__error"))
      return true;
  return llvm::any_of(S->children(), [](const Stmt *Child) {
    return Child && readsErrno(Child);
  });
}

SmallVector<const FunctionDecl *, 1> callOperatorsOf(const LambdaExpr &Lambda) {
  SmallVector<const FunctionDecl *, 1> Operators;
  if (const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator())
    llvm::append_range(Operators, Generic->specializations());
  else
    Operators.push_back(Lambda.getCallOperator());
  llvm::erase_if(Operators, [](const FunctionDecl *Operator) {
    return !Operator->getBody() || Operator->isDependentContext();
  });
  return Operators;
}

bool isLibraryWriter(const FunctionDecl *Function) {
  return Function &&
         (Function->getBuiltinID() != 0 ||
          isInSystemHeader(*Function->getCanonicalDecl())) &&
         names().Writer.occursIn(nameOf(Function));
}

} // namespace clang::tidy::logtidy
