//===--- Preamble.cpp - Reads little of an editor's preamble --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Preamble.h"
#include "clang/Serialization/ASTReader.h"

namespace clang::tidy::logtidy {

static ASTReader *readerOf(Preprocessor &PP) {
  // No other class implements that interface.
  return static_cast<ASTReader *>(PP.getExternalSource());
}

bool hasPreamble(Preprocessor &PP) {
  return readerOf(PP) &&
         llvm::any_of(readerOf(PP)->getModuleManager(),
                      [](const serialization::ModuleFile &Stored) {
                        return Stored.Kind == serialization::MK_Preamble;
                      });
}

SmallVector<Decl *, 0> storedDeclsIn(Preprocessor &PP, FileID Header) {
  SmallVector<Decl *, 0> Stored;
  readerOf(PP)->FindFileRegionDecls(
      Header, 0, PP.getSourceManager().getFileIDSize(Header), Stored);
  return Stored;
}

/// The files that declare something in \p Preamble, system headers aside.
static llvm::SetVector<FileID> filesOfProject(ASTReader &Preamble) {
  const SourceManager &SM = Preamble.getSourceManager();
  llvm::SetVector<FileID> Files;
  for (serialization::ModuleFile &Stored : Preamble.getModuleManager()) {
    const auto PlaceOf = [&](serialization::DeclID Id) {
      return SM.getFileLoc(
          Preamble.getSourceLocationForDeclID(Preamble.getGlobalDeclID(
              Stored, LocalDeclID::get(Preamble, Stored, Id))));
    };
    // Those of one file stand together. Each place that is asked for is loaded,
    // so this asks for few.
    for (ArrayRef Rest(Stored.FileSortedDecls, Stored.NumFileSortedDecls);
         !Rest.empty();) {
      const SourceLocation First = PlaceOf(Rest.front());
      const FileID File = SM.getFileID(First);
      if (First.isValid() && !SM.isInSystemHeader(First))
        Files.insert(File);
      const auto IsInFile = [&](serialization::DeclID Id) {
        return SM.isInFileID(PlaceOf(Id), File);
      };
      size_t Bound = 1;
      while (Bound < Rest.size() && IsInFile(Rest[Bound]))
        Bound *= 2;
      Rest = {llvm::partition_point(
                  Rest.take_front(Bound).drop_front((Bound / 2) + 1), IsInFile),
              Rest.end()};
    }
  }
  return Files;
}

std::vector<const Decl *> topLevelDecls(ASTContext &Context, Preprocessor &PP) {
  const TranslationUnitDecl *Whole = Context.getTranslationUnitDecl();
  ASTReader *Preamble = readerOf(PP);
  if (!Preamble)
    return {Whole->decls_begin(), Whole->decls_end()};

  const SourceManager &SM = Context.getSourceManager();
  SmallVector<Decl *, 0> Stored;
  for (const FileID File : filesOfProject(*Preamble))
    Stored.append(storedDeclsIn(PP, File));
  llvm::erase_if(Stored, [](const Decl *D) {
    return !isa<TranslationUnitDecl>(D->getLexicalDeclContext());
  });
  llvm::sort(Stored, [&](const Decl *A, const Decl *B) {
    return SM.isBeforeInTranslationUnit(A->getLocation(), B->getLocation());
  });
  llvm::SetVector<const Decl *, std::vector<const Decl *>> All(Stored.begin(),
                                                               Stored.end());
  All.insert(Whole->noload_decls_begin(), Whole->noload_decls_end());
  return All.takeVector();
}

bool hasMacro(Preprocessor &PP, llvm::function_ref<bool(StringRef)> IsWanted,
              llvm::function_ref<bool(const MacroInfo &)> Matches) {
  SmallVector<StringRef> Names;
  for (const auto &Entry : PP.macros(/*IncludeExternalMacros=*/false))
    if (IsWanted(Entry.first->getName()))
      Names.push_back(Entry.first->getName());
  if (IdentifierInfoLookup *Preamble =
          PP.getIdentifierTable().getExternalIdentifierLookup()) {
    const std::unique_ptr<IdentifierIterator> Stored(
        Preamble->getIdentifiers());
    for (StringRef Name; !(Name = Stored->Next()).empty();)
      if (IsWanted(Name))
        Names.push_back(Name);
  }
  return llvm::any_of(Names, [&](StringRef Name) {
    const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
    return Macro && Matches(*Macro);
  });
}

} // namespace clang::tidy::logtidy
