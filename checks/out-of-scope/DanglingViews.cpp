//===--- DanglingViews.cpp - Logged views of storage that has ended -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ValueFaults.h"
#include "out-of-scope/Views.h"

namespace clang::tidy::logtidy {

/// Whether the life of \p Local, and of what it owns, is over at \p At.
bool ValueFaultFinder::hasEnded(const VarDecl *Local, const Expr *At) const {
  const Stmt *Block = Local ? blockOf(B, Local) : nullptr;
  const auto HandsOver = [&](const Access *Change) {
    const auto *Call = dyn_cast<CallExpr>(Change->At);
    return Local->getType()->isRecordType() &&
           (!Call || llvm::is_contained({"move", "release", "swap"},
                                        nameOf(Call->getDirectCallee()))) &&
           isLibraryClass(Local->getType());
  };
  return Block && !B.contains(Block, At) &&
         llvm::none_of(Uses.changes(Local), HandsOver);
}

std::optional<ValueFault> ValueFaultFinder::findDangling(const Expr *View) {
  const Expr *Named = stripped(View);
  if (const VarDecl *Local = storageViewedBy(View).Local;
      isa<StmtExpr>(Named) && hasEnded(Local, Named))
    return ValueFault{Lack::Dangling, Named, nullptr, {}, {}, Local};
  const auto *Reference = dyn_cast<DeclRefExpr>(Named);
  const Access *Read = Reference ? Uses.find(Reference) : nullptr;
  if (!Read || !isView(Read->Var->getType()) || Uses.escapes(Read->Var))
    return std::nullopt;
  const VarDecl *Var = Read->Var;
  const auto IsView = [](const Expr *Value) {
    const ViewedStorage Storage =
        Value ? storageViewedBy(Value) : ViewedStorage();
    return Storage.Local || Storage.Temporary;
  };
  const auto [Entry, IsNew] = ViewsLocal.try_emplace(Var);
  if (IsNew)
    Entry->second =
        (B.declaration(Var) && IsView(Var->getInit())) ||
        llvm::any_of(Uses.changes(Var), [&](const Access *Change) {
          return Change->Is == Access::Assign && IsView(Change->Value);
        });
  if (!Entry->second || !hasVisibleChanges(Var))
    return std::nullopt;

  llvm::DenseMap<const Stmt *, const VarDecl *> Viewed;
  PathQuery Query;
  Query.Judge = [&](const Step &S) {
    const Expr *Value = nullptr;
    if (S.Is == Step::Declare && S.Declared == Var)
      Value = Var->getInit();
    else if (!S.touches(*Read) || S.Change->Is == Access::Update)
      return PathQuery::Unrelated;
    else
      Value = S.Change->Value;
    const ViewedStorage Storage =
        Value ? storageViewedBy(Value) : ViewedStorage();
    if (!Storage.Temporary && !hasEnded(Storage.Local, Named))
      return PathQuery::Defines;
    Viewed[S.At] = Storage.Local;
    return PathQuery::Origin;
  };
  const std::optional<Witness> Path = Search.find(B, Named, Query);
  if (!Path)
    return std::nullopt;
  return ValueFault{Lack::Dangling, Named, Var,
                    *Path,          {},    Viewed.lookup(Path->Origin)};
}

} // namespace clang::tidy::logtidy
