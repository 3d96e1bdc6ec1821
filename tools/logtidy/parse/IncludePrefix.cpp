//===--- IncludePrefix.cpp - The includes before any code -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/IncludePrefix.h"
#include "compdb/FallbackHeaders.h"
#include "support/Paths.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace path = llvm::sys::path;

namespace {

/// A directive with one operand, such as `#pragma once`.
struct Directive {
  StringRef Name;
  StringRef Operand;
};

} // namespace

static Lexer lexerFor(const std::string &Text, const LangOptions &Language) {
  return {SourceLocation(), Language, Text.data(), Text.data(),
          Text.data() + Text.size()};
}

/// The next line, or an empty name if it is anything but a plain directive.
static Directive lexDirective(Lexer &Raw) {
  Token Next;
  Raw.LexFromRawLexer(Next);
  if (Next.isNot(tok::hash) || !Next.isAtStartOfLine())
    return {};
  Raw.setParsingPreprocessorDirective(true);
  Raw.LexFromRawLexer(Next);
  if (Next.isNot(tok::raw_identifier))
    return {};

  Directive Found = {Next.getRawIdentifier(), {}};
  const bool IsInclude = Found.Name == "include";
  if (IsInclude)
    Raw.LexIncludeFilename(Next);
  else
    Raw.LexFromRawLexer(Next);
  if (Next.isNot(IsInclude ? tok::header_name : tok::raw_identifier) ||
      Next.needsCleaning())
    return {};
  Found.Operand = IsInclude ? StringRef(Next.getLiteralData(), Next.getLength())
                            : Next.getRawIdentifier();
  while (!Next.isOneOf(tok::eod, tok::eof))
    Raw.LexFromRawLexer(Next);
  return Found;
}

/// Whether the first conditional block has no `#else`, and ends the file.
static bool endsWithFirstBlock(Lexer Raw) {
  int Depth = 0;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);) {
    const bool IsDirective = Next.is(tok::hash) && Next.isAtStartOfLine();
    Raw.LexFromRawLexer(Next);
    if (!IsDirective || Next.isNot(tok::raw_identifier) ||
        Next.isAtStartOfLine())
      continue;
    const StringRef Name = Next.getRawIdentifier();
    if (Name.starts_with("if"))
      ++Depth;
    else if (Name.starts_with("el") && Depth == 1)
      return false;
    else if (Name == "endif" && --Depth == 0)
      break;
  }
  Raw.LexFromRawLexer(Next);
  return Depth == 0 && Next.is(tok::eof);
}

IncludeScanner::IncludeScanner(Preprocessor &PP, const Substitutes &Contents,
                               bool Reorders)
    : PP(PP), Contents(Contents), Reorders(Reorders),
      Disk(withFallbackHeaders(llvm::vfs::getRealFileSystem())) {}

void IncludeScanner::read(Inclusion &File) {
  const auto Substitute =
      Contents.empty() ? Contents.end() : Contents.find(realPath(File.Path));
  if (Substitute != Contents.end())
    File.Text = Substitute->second;
  else if (const auto Buffer = Disk->getBufferForFile(File.Path))
    File.Text = (*Buffer)->getBuffer();

  Lexer Raw = lexerFor(File.Text, PP.getLangOpts());
  StringRef Guard;
  while (true) {
    const auto [Name, Operand] = lexDirective(Raw);
    if (Name == "include") {
      File.Guard = Guard;
      const bool IsStandard =
          Reorders && tooling::stdlib::Header::named(Operand);
      if (!IsStandard)
        File.LastOwn = File.Leading.size();
      File.IsStandard.push_back(IsStandard);
      File.Leading.push_back(Operand);
    } else if (Name == "ifndef" && Guard.empty() && File.Leading.empty()) {
      const Directive Definition = lexDirective(Raw);
      if (Definition.Name != "define" || Definition.Operand != Operand)
        return;
      Guard = Operand;
    } else if (Name == "pragma" && Operand == "once") {
      File.IsOnce |= File.Leading.empty();
    } else {
      return;
    }
  }
}

const Inclusion *IncludeScanner::probe(StringRef Path,
                                       ConstSearchDirIterator Folder) {
  const auto [Entry, IsNew] =
      Probed.try_emplace({Path.str(), Folder ? &*Folder : nullptr});
  std::optional<Inclusion> &File = Entry->second;
  if (IsNew) {
    const llvm::ErrorOr<llvm::vfs::Status> Status = Disk->status(Path);
    if (!Status || Status->isDirectory())
      return nullptr;
    File.emplace();
    File->Path = Path;
    File->Identity = Status->getUniqueID();
    File->Folder = Folder;
    File->Kind = Folder ? Folder->getDirCharacteristic() : SrcMgr::C_User;
    if (File->Kind == SrcMgr::C_User && Status->isRegularFile())
      read(*File);
  }
  return File ? &*File : nullptr;
}

const Inclusion *IncludeScanner::findMainFile(StringRef Path) {
  const Inclusion *Main = probe(Path, nullptr);
  // Clang reads these two otherwise in a file that has another one under it.
  if (!Main || Main->Text.empty() ||
      StringRef(Main->Text).contains("system_header") ||
      StringRef(Main->Text).contains("include_next"))
    return nullptr;
  return Main;
}

const Inclusion *IncludeScanner::follow(const Inclusion &From, size_t Index) {
  const StringRef Operand = From.Leading[Index];
  const StringRef Name = Operand.drop_front().drop_back();
  if (path::is_absolute(Name))
    return nullptr;
  const auto Within = [&](StringRef Folder) {
    SmallString<256> Path(Folder);
    path::append(Path, Name);
    return Path;
  };

  const bool IsQuoted = Operand.starts_with("\"");
  if (IsQuoted)
    if (const Inclusion *Beside =
            probe(Within(path::parent_path(From.Path)), nullptr))
      return Beside;
  const HeaderSearch &Search = PP.getHeaderSearchInfo();
  for (ConstSearchDirIterator Folder = IsQuoted ? Search.quoted_dir_begin()
                                                : Search.angled_dir_begin();
       Folder != Search.search_dir_end() && Folder->isNormalDir(); ++Folder)
    if (const Inclusion *Found = probe(Within(Folder->getName()), Folder))
      return Found;
  return nullptr;
}

bool IncludeScanner::isSpent(const Inclusion &File) const {
  const auto Known = Entered.find(File.Identity);
  if (Known == Entered.end())
    return false;
  HeaderFileInfo &Info = PP.getHeaderSearchInfo().getFileInfo(Known->second);
  const IdentifierInfo *Guard = Info.getControllingMacro(nullptr);
  return Info.isPragmaOnce || Info.isImport ||
         (Guard && PP.isMacroDefined(Guard));
}

bool IncludeScanner::isSpentWhileOpen(const Inclusion &File) const {
  return File.IsOnce ||
         (!File.Guard.empty() &&
          endsWithFirstBlock(lexerFor(File.Text, PP.getLangOpts())));
}

bool IncludeScanner::isUntouched(const Inclusion &File) const {
  const IdentifierTable &Names = PP.getIdentifierTable();
  return !Entered.contains(File.Identity) &&
         (File.Guard.empty() || Names.find(File.Guard) == Names.end());
}

IncludePrefix::Step IncludePrefix::next(IncludeScanner &Scanner) {
  while (true) {
    Step &Top = Open.back();
    if (Top.Done == Top.File->Leading.size() || !Scanner.isUntouched(*Top.File))
      return Top;
    const Inclusion *Target = Scanner.follow(*Top.File, Top.Done);
    if (!Target)
      return Top;
    if (Scanner.isPutOff(*Top.File, Top.Done) &&
        Target->Kind != SrcMgr::C_User) {
      HasReordered |= !Scanner.isSpent(*Target);
      ++Top.Done;
      continue;
    }
    // An open file counts as included, and its guard as defined, which the
    // preprocessor does not know yet.
    const auto Clash = llvm::find_if(Open, [&](Step S) {
      return S.File->Identity == Target->Identity ||
             (!Target->Guard.empty() && S.File->Guard == Target->Guard);
    });
    if (Clash == Open.end() && !Scanner.isSpent(*Target))
      Open.push_back({Target});
    else if (Clash == Open.end() || isShieldedFrom(Target->Path, Scanner))
      ++Top.Done;
    else
      return Top;
  }
}

void IncludePrefix::advance() {
  Open.pop_back();
  ++Open.back().Done;
}

bool IncludePrefix::isFaithful(const IncludeScanner &Scanner) const {
  return llvm::all_of(Open,
                      [&](Step S) { return Scanner.isUntouched(*S.File); });
}

bool IncludePrefix::isShieldedFrom(StringRef Path,
                                   const IncludeScanner &Scanner) const {
  return llvm::any_of(llvm::drop_begin(Open), [&](Step S) {
    return S.File->Path == Path && Scanner.isSpentWhileOpen(*S.File);
  });
}

std::deque<ExpectedInclude> IncludePrefix::retrace(Step S,
                                                   IncludeScanner &Scanner) {
  std::deque<ExpectedInclude> Includes;
  for (size_t I = 0; I < S.Done; ++I) {
    const Inclusion *Target = Scanner.follow(*S.File, I);
    Includes.push_back({Target, !Scanner.isPutOff(*S.File, I) ||
                                    Target->Kind == SrcMgr::C_User});
  }
  return Includes;
}

std::deque<ExpectedInclude>
IncludePrefix::retrace(IncludeScanner &Scanner) const {
  std::deque<ExpectedInclude> Includes = retrace(Open.front(), Scanner);
  for (const Step S : llvm::drop_begin(Open)) {
    Includes.push_back({S.File, /*IsDone=*/false});
    llvm::append_range(Includes, retrace(S, Scanner));
  }
  return Includes;
}

} // namespace clang::tidy::logtidy::cli
