//===--- Compilers.cpp - Code that depends on the compiler ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Compilers.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

static bool isInName(char C) { return isAsciiIdentifierContinue(C); }

static bool containsAny(StringRef Text, ArrayRef<StringRef> Parts) {
  return llvm::any_of(
      Parts, [&](StringRef Part) { return Text.contains_insensitive(Part); });
}

bool CompilerChoices::dependsByName(StringRef Name, bool IsTest,
                                    llvm::StringSet<> &Seen) {
  if (Chosen.contains(Name))
    return IsTest || !Hints.contains(Name) || MoreThanHints.contains(Name);
  // Each compiler has its own number for a standard that it has only in part.
  if (Name == "__cplusplus" || Name == "__STDC_VERSION__")
    return IsTest && (PP.getLangOpts().CPlusPlus23 || PP.getLangOpts().C23);
  if (IsTest && containsAny(Name, {"clang", "compiler", "gcc", "gnuc", "gnug",
                                   "llvm", "_openmp", "__cpp_", "__has_"}))
    return !Name.starts_with("__has_include");
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  return Macro && Seen.insert(Name).second &&
         llvm::any_of(Macro->tokens(), [&](const Token &T) {
           return T.is(tok::identifier) &&
                  dependsByName(T.getIdentifierInfo()->getName(), IsTest, Seen);
         });
}

bool CompilerChoices::depends(StringRef Text, bool IsTest) {
  // GCC comes with these headers, and Clang does not.
  if (IsTest && Text.contains("__has_include") &&
      containsAny(Text, {"<backtrace", "<gcov.h", "<omp.h", "<openacc.h",
                         "<quadmath.h"}))
    return true;
  // Both compilers define these, though with other values.
  const bool Compares = Text.find_first_of("<>=") != StringRef::npos;
  llvm::StringSet<> Seen;
  while (!(Text = Text.drop_until(isInName)).empty()) {
    const StringRef Name = Text.take_while(isInName);
    Text = Text.drop_front(Name.size());
    if ((Compares || !llvm::is_contained({"__cplusplus", "__GNUC__", "__GNUG__",
                                          "__STDC_VERSION__", "_OPENMP"},
                                         Name)) &&
        dependsByName(Name, IsTest, Seen))
      return true;
  }
  return false;
}

/// Takes a line off \p Text, with those that backslashes join to it.
static StringRef takeLine(StringRef &Text) {
  size_t End = Text.find('\n');
  while (End != StringRef::npos &&
         Text.take_front(End).rtrim('\r').ends_with("\\"))
    End = Text.find('\n', End + 1);
  const StringRef Line = Text.take_front(End);
  Text = Text.substr(Line.size() + 1);
  return Line;
}

/// Takes a `(` or a `[` off \p Text, with all up to its partner.
static StringRef takeGroup(StringRef &Text) {
  size_t End = 0;
  for (int Depth = 0; End < Text.size() && (End == 0 || Depth > 0); ++End)
    Depth +=
        StringRef("([").count(Text[End]) - StringRef(")]").count(Text[End]);
  const StringRef Group = Text.take_front(End);
  Text = Text.drop_front(End);
  return Group;
}

void CompilerChoices::define(StringRef Text) {
  const StringRef Name = Text.take_while(isInName);
  Text = Text.drop_front(Name.size());
  Chosen.insert(Name);
  const StringRef Parameters = Text.starts_with("(") ? takeGroup(Text) : "";
  SmallVector<StringRef, 2> Neutral = {
      "bool", "false", "inline", "long", "static", "static_cast", "true"};
  llvm::SplitString(Parameters, Neutral, "(), \t");
  const bool Expects = Text.contains("__builtin_expect");
  bool DoesMore = false;
  while (!(Text = Text.ltrim(" \t\r\n\\(),<>")).empty() &&
         !Text.starts_with("//") && !Text.starts_with("/*")) {
    const StringRef Word = Text.take_while(isInName);
    Text = Text.drop_front(Word.size()).ltrim();
    if (Word.starts_with("__attribute") || Word == "__declspec" ||
        (Word.empty() && Text.starts_with("[["))) {
      Hints.insert(Name);
      DoesMore |= containsAny(
          takeGroup(Text), {"alias", "cleanup", "structor", "weak", "thread"});
    } else if (Word.starts_with("__") &&
               containsAny(Word, {"expect", "func", "inline", "restrict"})) {
      Hints.insert(Name);
    } else if (!Word.empty()) {
      DoesMore |= !llvm::is_contained(Neutral, Word) &&
                  !(Expects && isDigit(Word.front()));
    } else if (Text.consume_front("\"")) {
      Text = Text.split('"').second;
    } else if (!Text.consume_front("!!") && !Text.consume_front(";")) {
      DoesMore = true;
      break;
    }
  }
  if (DoesMore)
    MoreThanHints.insert(Name);
}

bool CompilerChoices::overlaps(SourceRange Code, bool Stretch::*Trait) const {
  const SourceManager &SM = PP.getSourceManager();
  const CharSourceRange Written = SM.getExpansionRange(Code);
  const auto Found = Stretches.find(SM.getFileID(Written.getBegin()));
  return Found != Stretches.end() &&
         llvm::any_of(Found->second, [&](const Stretch &Chosen) {
           return (!Trait || Chosen.*Trait) &&
                  Chosen.Begin <= SM.getFileOffset(Written.getEnd()) &&
                  SM.getFileOffset(Written.getBegin()) <= Chosen.End;
         });
}

void CompilerChoices::scan(FileID File) {
  struct Choice : Stretch {
    bool Asks = false;
  };
  const SourceManager &SM = PP.getSourceManager();
  const StringRef Text = SM.getBufferData(File);
  // The first one stands for an `#if` around the file's `#include`.
  const SourceLocation Include = SM.getIncludeLoc(File);
  SmallVector<Choice> Open = {
      {{0, 0}, Include.isValid() && overlaps(Include, nullptr)}};
  const auto Close = [&](size_t Offset) {
    Open.back().End = Offset;
    if (const Choice Ended = Open.pop_back_val(); Ended.Asks)
      Stretches[File].push_back(Ended);
  };
  const auto IsChosen = [&] {
    return llvm::any_of(Open, std::mem_fn(&Choice::Asks));
  };
  for (StringRef Rest = Text; !Rest.empty();) {
    const size_t Offset = Text.size() - Rest.size();
    StringRef Line = takeLine(Rest).ltrim();
    if (!Line.consume_front("#")) {
      if (!IsChosen())
        continue;
      const bool MayOpenLine =
          containsAny(Line,
                      {"cerr", "clog", "cout", "printf", "putc", "fputs"}) &&
          !containsAny(Line, {"\\n\"", "endl", "snprintf", "sprintf"});
      for (Choice &Around : Open) {
        Around.HasStatements |= Line.contains(';');
        Around.MayOpenLine |= MayOpenLine;
      }
      continue;
    }
    Line = Line.ltrim();
    if (Line.starts_with("if"))
      Open.push_back({{Offset, Offset}});
    if (Line.starts_with("if") || Line.starts_with("elif"))
      Open.back().Asks |= depends(Line, /*IsTest=*/true);
    else if (Line.starts_with("endif") && Open.size() > 1)
      Close(Offset);
    else if (Line.consume_front("define") && IsChosen())
      define(Line.ltrim());
  }
  while (!Open.empty())
    Close(Text.size());
}

void CompilerChoices::scanFiles() {
  if (std::exchange(IsScanned, true))
    return;
  const SourceManager &SM = PP.getSourceManager();
  SmallVector<FileID> Files;
  for (unsigned Index = 1; Index < SM.local_sloc_entry_size(); ++Index)
    if (const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(Index);
        Entry.isFile() && Entry.getFile().getContentCache().OrigEntry &&
        !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
      Files.push_back(
          SM.getFileID(SourceLocation::getFromRawEncoding(Entry.getOffset())));
  // One macro may be chosen by another, which a later file defines.
  for (size_t Known = ~size_t{0};
       std::exchange(Known, Chosen.size()) != Chosen.size();) {
    Stretches.clear();
    for (const FileID File : Files)
      scan(File);
  }
}

bool CompilerChoices::touch(SourceRange Code) {
  scanFiles();
  const SourceManager &SM = PP.getSourceManager();
  return overlaps(Code, &Stretch::HasStatements) ||
         (!Chosen.empty() &&
          depends(Lexer::getSourceText(SM.getExpansionRange(Code), SM,
                                       PP.getLangOpts()),
                  /*IsTest=*/false));
}

bool CompilerChoices::areNear(SourceLocation Loc) {
  scanFiles();
  const auto Found = Stretches.find(
      PP.getSourceManager().getDecomposedExpansionLoc(Loc).first);
  return Found != Stretches.end() &&
         llvm::any_of(Found->second, std::mem_fn(&Stretch::HasStatements));
}

bool CompilerChoices::mayOpenLineIn(SourceRange Code) {
  scanFiles();
  return overlaps(Code, &Stretch::MayOpenLine);
}

} // namespace clang::tidy::logtidy
