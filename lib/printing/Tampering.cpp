//===--- Tampering.cpp - Uses of a stream that are no write ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Tampering.h"
#include "ast/Purity.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"

namespace clang::tidy::logtidy {

/// Whether each use of \p Var, which holds a standard stream, is traced.
bool TamperingFinder::isTraced(const Body &B, const VarDecl &Var,
                               unsigned Depth) {
  constexpr unsigned MaxDepth = 4;
  if (Depth == MaxDepth || !Var.hasLocalStorage() || !isStream(Var.getType()))
    return false;
  if (const auto Known = Holders.find({&Var, Depth}); Known != Holders.end())
    return Known->second;
  const bool Found = llvm::all_of(B.nodes(), [&](const Stmt *S) {
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    return !Name || Name->getDecl() != &Var || isTraced(B, Name, Depth + 1);
  });
  return Holders[{&Var, Depth}] = Found;
}

bool onlyTends(const FunctionDecl &Function) {
  return isa<CXXConversionDecl>(Function) ||
         Function.getOverloadedOperator() == OO_Exclaim ||
         llvm::is_contained({"bad", "clearerr", "fail", "ferror", "fflush",
                             "fflush_unlocked", "flockfile", "flush", "fstat",
                             "fsync", "funlockfile", "good", "ioctl", "isatty",
                             "setbuf", "setlinebuf", "setvbuf"},
                            nameOf(&Function));
}

bool TamperingFinder::isTracedInto(const Body &B, const CallExpr &Call,
                                   const Stmt *Stream, unsigned Depth) {
  const FunctionDecl *Callee = certainCallee(Call);
  if (!Callee)
    return false;
  if (const Body *Definition = U.bodyOf(Callee)) {
    for (const auto [Argument, Parameter] :
         llvm::zip(argumentsOf(Call), Definition->function()->parameters()))
      if (B.contains(Argument, Stream))
        return isTraced(*Definition, *Parameter, Depth);
    return false;
  }
  if (!isInSystemHeader(*Callee) && Callee->getBuiltinID() == 0)
    return false;
  const auto *User = dyn_cast_or_null<CallExpr>(B.writtenParent(&Call));
  if (nameOf(Callee) == "fileno")
    return User && isTracedInto(B, *User, &Call, Depth);
  return Callee->getOverloadedOperator() == OO_LessLess ||
         isLibraryWriter(Callee) || onlyTends(*Callee);
}

/// Follows the expression \p Stream up to what becomes of it.
bool TamperingFinder::isTraced(const Body &B, const Stmt *Stream,
                               unsigned Depth) {
  for (; !B.isDiscarded(Stream); Stream = B.parent(Stream)) {
    const Stmt *User = B.parent(Stream);
    if (!User)
      return false;
    // The caller of a `<<` goes on with its result.
    if (isa<ReturnStmt>(User))
      return Depth > 0 && B.function() &&
             B.function()->getOverloadedOperator() == OO_LessLess;
    if (const auto *Declaration = dyn_cast<DeclStmt>(User))
      return Declaration->isSingleDecl() &&
             isa<VarDecl>(Declaration->getSingleDecl()) &&
             isTraced(B, *cast<VarDecl>(Declaration->getSingleDecl()), Depth);
    if (const auto *Binary = dyn_cast<BinaryOperator>(User);
        Binary && Binary->isAssignmentOp()) {
      const auto *Var =
          dyn_cast_or_null<VarDecl>(referencedDecl(Binary->getLHS()));
      return Var && Var->isLocalVarDecl() && Var->hasLocalStorage() &&
             (B.contains(Binary->getLHS(), Stream) || isTraced(B, *Var, Depth));
    }
    const auto *Call = dyn_cast<CallExpr>(User);
    if (Call ? !isTracedInto(B, *Call, Stream, Depth)
             : !isa<AbstractConditionalOperator, BinaryOperator, CastExpr,
                    FullExpr, MemberExpr, ParenExpr, UnaryOperator>(User))
      return false;
    const QualType Type = cast<Expr>(User)->getType();
    if ((Call && !isStream(Type)) || Type->isBooleanType() ||
        (isa<BinaryOperator, UnaryOperator>(User) && Type->isIntegerType()))
      return true;
  }
  return true;
}

/// The standard streams that \p Call is given as descriptors, and may keep or
/// replace.
static StreamSet descriptorsLetGo(const LogUnit &U, const Body &B,
                                  const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !isInSystemHeader(*Callee) || isLibraryWriter(Callee) ||
      onlyTends(*Callee))
    return 0;
  // A descriptor that is replaced may be any, unless it is seen.
  if (llvm::is_contained({"daemon", "dup", "forkpty", "login_tty"},
                         nameOf(Callee)) ||
      (llvm::is_contained({"dup2", "dup3"}, nameOf(Callee)) &&
       !constantOf(Call.getArg(1), U.context())))
    return EveryStream;
  StreamSet Streams = 0;
  for (const auto [Argument, Parameter] :
       llvm::zip(argumentsOf(Call), Callee->parameters()))
    if (nameOf(Parameter).contains("fd"))
      Streams |= streamOfDescriptor(U, B, Argument);
  return Streams;
}

Disturbances TamperingFinder::at(const Body &B, const Stmt *S) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    const std::optional<Destination> Stream = standardStream(U, Name);
    return Stream && !isTraced(B, Name, 0) ? untraced(setOf(*Stream)) : 0;
  }
  if (const auto *Path = dyn_cast<StringLiteral>(S))
    return llvm::any_of(ArrayRef<StringRef>{"/dev/fd/", "/dev/std", "/dev/tty",
                                            "/proc/self/fd/"},
                        [&](StringRef Start) {
                          return Path->getBytes().starts_with(Start);
                        })
               ? untraced(EveryStream)
               : 0;
  const auto *Call = dyn_cast<CallExpr>(S);
  if (!Call || !Call->getDirectCallee())
    return 0;
  const FunctionDecl &Callee = *Call->getDirectCallee();
  if (Callee.getOverloadedOperator() == OO_LessLess && Call->getNumArgs() == 2)
    return isLastingManipulator(Call->getArg(1)) &&
                   streamOf(U, B, Call->getArg(0)) != 0
               ? NumberStyle
               : 0;
  if (isInSystemHeader(Callee) &&
      llvm::is_contained({"fesetround", "global", "setlocale", "uselocale"},
                         nameOf(&Callee)))
    return NumberStyle;
  return untraced(descriptorsLetGo(U, B, *Call));
}

} // namespace clang::tidy::logtidy
