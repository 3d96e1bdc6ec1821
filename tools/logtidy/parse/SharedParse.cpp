//===--- SharedParse.cpp - One parse for what units share -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/SharedParse.h"
#include "compdb/FallbackHeaders.h"
#include "parse/IncludePrefix.h"
#include "parse/MacroOrder.h"
#include "parse/ProcessPool.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace clang::tidy::logtidy::cli {

/// The parse is that of an empty file, whose predefined text ends in this many
/// pragmas. Each enters one header, as `-include` would, or else a main file.
static constexpr unsigned MaxSteps = 1024;
static constexpr StringRef PragmaName = "logtidy_next_file";

namespace {

struct Member {
  size_t Position;
  IncludePrefix Cursor;
};

/// Units whose next step is the same.
struct UnitGroup {
  IncludePrefix::Step Next;
  std::vector<Member> Members;

  /// A guess at the work that is left.
  size_t weight() const {
    constexpr size_t BytesOfHeaders = 20000;
    size_t Bytes = 0;
    for (const Member &M : Members)
      Bytes += BytesOfHeaders + M.Cursor.mainFile().Text.size();
    return Bytes;
  }
};

/// Leads the preprocessor through the include prefixes of some units.
///
/// A file is entered after the includes that it starts with have been read, and
/// so meets them again. They are then checked against what the scanner expects,
/// and read as empty.
class PrefixReader : public PPCallbacks {
public:
  PrefixReader(Preprocessor &PP, ArrayRef<const PlannedUnit *> Units,
               const Substitutes &Contents, Thrift Level, SharingHost Host,
               std::optional<size_t> &Chosen)
      : PP(PP), Scanner(PP, Contents,
                        Level == Thrift::Eager && PP.getLangOpts().CPlusPlus),
        Host(Host), Chosen(Chosen) {
    for (const auto [Position, U] : llvm::enumerate(Units))
      if (const Inclusion *Main = Scanner.findMainFile(U->Command.back()))
        Members.push_back({Position, IncludePrefix(*Main)});
      else
        Host.Excuse(Position, "it is empty or unreadable, or mentions "
                              "'system_header' or 'include_next'");
  }

  /// Enters the next file, as if it were included at \p Loc.
  void step(SourceLocation Loc) {
    if (PP.getDiagnostics().hasErrorOccurred())
      abandon("a shared header has an error");
    if (!Awaited.empty())
      abandon(Unforeseen);
    UnitGroup Mine = chooseGroup();
    Members = std::move(Mine.Members);
    if (Members.size() == 1) {
      if (Steps == 1)
        excuseFirstStep(Members.front(), Mine.Next);
      enterMainFile(Members.front());
      return;
    }
    for (Member &M : Members)
      M.Cursor.advance();
    Awaited = IncludePrefix::retrace(Mine.Next, Scanner);
    enter(*Mine.Next.File, Loc);
  }

  /// The order of the headers tells through \p Macro, so those members for
  /// which it has been changed must start again.
  void noticeOrder(StringRef Macro) {
    const auto IsReordered = [](const Member &M) {
      return M.Cursor.hasReordered();
    };
    if (llvm::any_of(Members, IsReordered))
      abandon("the order of its headers tells through '" + Macro + "'");
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool IsImport,
                          SrcMgr::CharacteristicKind Kind) override {
    Entering.reset();
    if (PP.getSourceManager().isInSystemHeader(Hash))
      return;
    if (Awaited.empty())
      return;
    Entering = Awaited.front();
    Awaited.pop_front();
    if (!File || IsImport || File->getName() != Entering->Target->Path ||
        Kind != Entering->Target->Kind)
      abandon(Unforeseen);
  }

  void LexedFileChanged(FileID Id, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    const SourceManager &SM = PP.getSourceManager();
    const OptionalFileEntryRef File = SM.getFileEntryRefForID(Id);
    if (Reason != LexedFileChangeReason::EnterFile || !File)
      return;
    const std::optional<ExpectedInclude> Met =
        std::exchange(Entering, std::nullopt);
    if (Met ? Met->IsDone : leadsBack(*File)) {
      skipRestOfFile();
      return;
    }
    Scanner.noteEntry(*File);
    if (Met && !Met->Target->Leading.empty() &&
        SM.getBufferData(Id) != Met->Target->Text)
      abandon("'" + File->getName() + "' changed during the run");
  }

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    // These tell which files are open.
    const IdentifierInfo *Macro = Name.getIdentifierInfo();
    if (Macro->isStr("__BASE_FILE__") || Macro->isStr("__INCLUDE_LEVEL__"))
      abandon("it or a header uses '" + Macro->getName() + "'");
  }

private:
  static constexpr const char *Unforeseen =
      "an #include did not find the file that it seemed to name";

  /// Ends this process without a result, so its units are parsed on their own.
  [[noreturn]] void abandon(const Twine &Reason) {
    for (const Member &M : Members)
      Host.Excuse(M.Position, Reason);
    exitChild(0);
  }

  /// \p M parts from all the others at once, by the step \p First.
  void excuseFirstStep(const Member &M, IncludePrefix::Step First) {
    if (!PP.getPreprocessorOpts().Includes.empty())
      return;
    if (!M.Cursor.isAtMainFile())
      Host.Excuse(M.Position, "no other file with its flags begins with '" +
                                  First.File->Path + "'");
    else if (StringRef(First.File->Text).contains("include"))
      Host.Excuse(M.Position,
                  "code or another directive stands before its first #include");
  }

  /// Whether a shared header includes \p File from within it, to no effect. If
  /// that holds for only some members, the others are left to parse alone.
  bool leadsBack(FileEntryRef File) {
    const auto MustRead = [&](const Member &M) {
      return !M.Cursor.isShieldedFrom(File.getName(), Scanner);
    };
    if (Chosen || llvm::all_of(Members, MustRead))
      return false;
    for (const Member &M : llvm::make_filter_range(Members, MustRead))
      Host.Excuse(M.Position,
                  "a shared header includes '" + File.getName() + "' in turn");
    llvm::erase_if(Members, MustRead);
    return true;
  }

  /// Forks if the members differ in their next step.
  UnitGroup chooseGroup() {
    const bool IsLastStep = ++Steps == MaxSteps;
    std::vector<UnitGroup> Groups;
    for (Member &M : Members) {
      if (!M.Cursor.isFaithful(Scanner)) {
        Host.Excuse(M.Position, "a shared header tests the guard of one that "
                                "includes it, or includes that in turn");
        continue;
      }
      const IncludePrefix::Step Next = M.Cursor.next(Scanner);
      auto Same = Groups.end();
      if (!IsLastStep && !M.Cursor.isAtMainFile())
        Same = llvm::find_if(
            Groups, [&](const UnitGroup &G) { return G.Next == Next; });
      if (Same == Groups.end())
        Same = Groups.insert(Same, {Next, {}});
      Same->Members.push_back(std::move(M));
    }
    if (Groups.empty())
      exitChild(0);
    // With the longest first, no job is left to finish alone.
    llvm::sort(Groups, [](const UnitGroup &A, const UnitGroup &B) {
      return A.weight() > B.weight();
    });
    return std::move(
        Groups[Groups.size() == 1 ? 0 : Host.Branch(Groups.size())]);
  }

  void enterMainFile(const Member &M) {
    Chosen = M.Position;
    Awaited = M.Cursor.retrace(Scanner);
    skipRestOfFile();
    enter(M.Cursor.mainFile(), SourceLocation());
  }

  /// Does what `#include` does once it has found \p Target. With no \p Loc, the
  /// file becomes the main one.
  void enter(const Inclusion &Target, SourceLocation Loc) {
    const OptionalFileEntryRef File =
        PP.getFileManager().getOptionalFileRef(Target.Path, /*OpenFile=*/true);
    if (!File)
      abandon(Unforeseen);
    PP.getHeaderSearchInfo().getFileInfo(*File).DirInfo = Target.Kind;
    SourceManager &SM = PP.getSourceManager();
    const FileID Id = SM.createFileID(*File, Loc, Target.Kind);
    if (Loc.isInvalid())
      SM.setMainFileID(Id);
    Entering = ExpectedInclude{&Target, /*IsDone=*/false};
    if (Id.isInvalid() ||
        PP.EnterSourceFile(Id, Target.Folder, Loc, PP.markIncluded(*File)))
      abandon(Unforeseen);
  }

  void skipRestOfFile() {
    auto &Current = static_cast<Lexer &>(*PP.getCurrentLexer());
    Current.seek(Current.getBuffer().size(), /*IsAtStartOfLine=*/true);
  }

  Preprocessor &PP;
  IncludeScanner Scanner;
  SharingHost Host;
  std::optional<size_t> &Chosen;
  std::vector<Member> Members;
  unsigned Steps = 0;
  /// The includes that must come next.
  std::deque<ExpectedInclude> Awaited;
  /// The one of them that the preprocessor is carrying out.
  std::optional<ExpectedInclude> Entering;
};

class StepPragma : public PragmaHandler {
public:
  explicit StepPragma(PrefixReader &Reader)
      : PragmaHandler(PragmaName), Reader(Reader) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &) override {
    if (PP.getSourceManager().getFileID(Introducer.Loc) !=
        PP.getPredefinesFileID())
      return;
    PP.DiscardUntilEndOfDirective();
    Reader.step(Introducer.Loc);
  }

private:
  PrefixReader &Reader;
};

} // namespace

std::string sharingKey(const PlannedUnit &U) {
  return U.Config->ParseDigest + U.flagsKey();
}

std::pair<size_t, UnitResult> parseTogether(ArrayRef<const PlannedUnit *> Units,
                                            const Substitutes &Contents,
                                            DiskWatch &Watch, Thrift Level,
                                            SharingHost Host) {
  PlannedUnit Trunk = *Units.front();
  Trunk.File = Trunk.Command.back() = EmptySource;
  std::optional<size_t> Chosen;
  UnitResult Result =
      parseUnit(Trunk, Contents, Watch, Level, [&](Preprocessor &PP) {
        auto Reader = std::make_unique<PrefixReader>(PP, Units, Contents, Level,
                                                     Host, Chosen);
        PP.AddPragmaHandler(new StepPragma(*Reader));
        if (Level == Thrift::Eager)
          PP.addPPCallbacks(std::make_unique<MacroOrder>(
              PP, [Self = Reader.get()](StringRef Macro) {
                Self->noticeOrder(Macro);
              }));
        PP.addPPCallbacks(std::move(Reader));
        std::string Predefined = PP.getPredefines();
        for (unsigned I = 0; I < MaxSteps; ++I)
          Predefined += ("#pragma " + PragmaName + "\n").str();
        PP.setPredefines(std::move(Predefined));
      });
  if (!Chosen)
    exitChild(0);
  return {*Chosen, std::move(Result)};
}

} // namespace clang::tidy::logtidy::cli
