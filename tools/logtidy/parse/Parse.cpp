//===--- Parse.cpp - Runs the checks on one unit --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Parse.h"
#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "compdb/FallbackHeaders.h"
#include "parse/DeviceCode.h"
#include "parse/DeviceConditions.h"
#include "parse/Statement.h"
#include "plan/TidySession.h"
#include "results/SourceTexts.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "tidy/Collector.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"

namespace clang::tidy::logtidy::cli {

/// The first errors name the cause, and the rest mostly follow from them.
static constexpr size_t MaxErrors = 3;

namespace {

/// What the parts of one parse share.
struct ParseState : Collector {
  ParseState(const PlannedUnit &U, const Substitutes &Contents)
      : U(U), Session(U.Config->Options), Contents(Contents) {
    install(this);
  }
  ~ParseState() override { install(nullptr); }

  void addSummary(const UnitSummary &Summary, uint8_t Facilities) override {
    Result.Summary = Summary;
    Result.Facilities = Facilities;
  }
  void addDiagnostic(const Location &Where, StringRef Check,
                     Grounds Why) override {
    Known.try_emplace({Where.Line, Where.Column, Where.File, Check.str()},
                      std::move(Why));
  }
  void addSuppression(const Location &Where, const Suppression &Why) override {
    Result.Suppressed.push_back({Where, Why.Id.str(), {}});
  }
  void addJudgement(const Judgement &Rules) override {
    Result.Judgements.push_back(Rules);
  }
  void addConfigured(std::string Description, bool Matches) override {
    Result.Configured[std::move(Description)] = Matches;
  }
  const Location &question() const override { return U.Question; }
  void answer(std::string Reason) override {
    Result.Answer = std::move(Reason);
  }

  /// Adds to \p C what clang-tidy's diagnostic has no room for.
  void complete(Candidate &C) const {
    const Finding &F = C.Draft;
    const auto Found =
        Known.find({F.Where.Line, F.Where.Column, F.Where.File, F.Check});
    if (Found == Known.end())
      return;
    C.Draft.Rule = Found->second.Rule;
    C.Draft.Certainty = Found->second.Certainty;
    C.Draft.Facilities = Found->second.Facilities;
    C.Condition = Found->second.Condition;
    C.Presumed = Found->second.Presumed;
  }

  const PlannedUnit &U;
  TidySession Session;
  const Substitutes &Contents;
  llvm::function_ref<void(Preprocessor &)> Prepare;
  Thrift Level = Thrift::Plain;
  SourceTexts Texts;
  std::map<std::tuple<unsigned, unsigned, std::string, std::string>, Grounds>
      Known;
  UnitResult Result;
  /// As Clang spells it. In a shared parse it is not that of U.
  std::string MainFile;
  bool IsDevicePass = false;
  /// The device passes that must follow this one.
  std::vector<DevicePass> Needed;
  /// Is set only where there are device passes.
  DeviceCode OnDevice;
};

class CheckAction : public ASTFrontendAction {
public:
  explicit CheckAction(ParseState &State)
      : State(State), Checks(State.Session.Context) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    if (State.Prepare)
      State.Prepare(Compiler.getPreprocessor());
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(skipSystemCode(Compiler, State.Level));
    Consumers.push_back(Checks.createASTConsumer(Compiler, File));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  void EndSourceFileAction() override {
    keepSources();
    if (!getCompilerInstance().getDiagnostics().hasUncompilableErrorOccurred())
      surveyDeviceCode();
  }

private:
  /// Keeps the user's files as Clang saw them.
  void keepSources() {
    const SourceManager &Sources = getCompilerInstance().getSourceManager();
    State.MainFile = Sources.getFilename(
        Sources.getLocForStartOfFile(Sources.getMainFileID()));
    llvm::SmallPtrSet<const SrcMgr::ContentCache *, 32> Kept;
    for (unsigned I = 0; I < Sources.local_sloc_entry_size(); ++I) {
      const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
      if (!Entry.isFile() ||
          SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
        continue;
      const SrcMgr::ContentCache &Content = Entry.getFile().getContentCache();
      const std::optional<StringRef> Text = Content.getBufferDataIfLoaded();
      if (!Content.OrigEntry || !Text || !Kept.insert(&Content).second)
        continue;
      const std::string File = realPath(Content.OrigEntry->getName());
      State.Texts.set(File, *Text);
      if (!isUnder(File, FallbackFolder))
        State.Result.Sources[File] = digest(*Text);
    }
  }

  void surveyDeviceCode() {
    CompilerInstance &Compiler = getCompilerInstance();
    if (!State.U.DevicePasses.empty())
      State.Needed =
          choosePasses(State.U.DevicePasses, Compiler.getPreprocessor(),
                       State.Result.Summary);
    if (!State.IsDevicePass && State.Needed.empty())
      return;
    ASTContext &Context = Compiler.getASTContext();
    Context.setTraversalScope({Context.getTranslationUnitDecl()});
    State.OnDevice = DeviceCode(Context);
  }

  ParseState &State;
  ClangTidyASTConsumerFactory Checks;
};

class CheckActionFactory : public tooling::FrontendActionFactory {
public:
  explicit CheckActionFactory(ParseState &State) : State(State) {}

  std::unique_ptr<FrontendAction> create() override {
    return std::make_unique<CheckAction>(State);
  }

  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *Files,
                     std::shared_ptr<PCHContainerOperations> Containers,
                     DiagnosticConsumer *) override {
    Invocation->getFrontendOpts().SkipFunctionBodies = true;
    Invocation->getFrontendOpts().DisableFree = true;
    Invocation->getDiagnosticOpts().ShowCarets = false;
    Invocation->getDependencyOutputOpts() = {};
    PreprocessorOptions &Preprocessor = Invocation->getPreprocessorOpts();
    // Defines __clang_analyzer__, as clang-tidy does.
    Preprocessor.SetUpStaticAnalyzer = true;
    for (const auto &[File, Text] : State.Contents)
      Preprocessor.addRemappedFile(
          File, llvm::MemoryBuffer::getMemBufferCopy(Text, File).release());
    return FrontendActionFactory::runInvocation(std::move(Invocation), Files,
                                                std::move(Containers),
                                                &State.Session.Consumer);
  }

private:
  ParseState &State;
};

} // namespace

static Remark toRemark(const tooling::DiagnosticMessage &Message,
                       SourceTexts &Texts) {
  Remark Result{{}, Message.Message, {}};
  if (!Message.FilePath.empty())
    Result.Where = Texts.locate(realPath(Message.FilePath), Message.FileOffset);
  for (const auto &[File, Replacements] : Message.Fix)
    for (const tooling::Replacement &R : Replacements)
      Result.Edits.push_back({realPath(File), R.getOffset(), R.getLength(),
                              R.getReplacementText().str()});
  return Result;
}

static Finding toFinding(const ClangTidyError &Diagnostic, SourceTexts &Texts) {
  Remark Main = toRemark(Diagnostic.Message, Texts);
  Statement Log =
      readStatement(Texts.text(Main.Where.File), Diagnostic.Message.FileOffset);
  Finding F;
  F.Check = Diagnostic.DiagnosticName;
  F.Where = std::move(Main.Where);
  F.Message = std::move(Main.Text);
  F.Edits = std::move(Main.Edits);
  F.Statement = std::move(Log.Text);
  F.LastLine = Texts.locate(F.Where.File, Log.End).Line;
  for (const tooling::DiagnosticMessage &Note : Diagnostic.Notes)
    F.Notes.push_back(toRemark(Note, Texts));
  return F;
}

/// Names the function that starts last before each candidate.
static void nameFunctions(UnitResult &Result) {
  std::map<std::pair<StringRef, unsigned>, StringRef> ByStart;
  for (const FunctionSummary &Function : Result.Summary.Functions)
    ByStart.try_emplace({Function.Where.File, Function.Where.Line},
                        Function.Name);
  for (Candidate &C : Result.Candidates) {
    const Location &Where = C.Draft.Where;
    const auto Next = ByStart.upper_bound({Where.File, Where.Line});
    if (Next != ByStart.begin() && std::prev(Next)->first.first == Where.File)
      C.Draft.Function = std::prev(Next)->second;
  }
}

/// Clang drops what it cannot parse, a guard perhaps, so nothing is concluded
/// from a broken file. A finding that explains its error stays, without a fix.
static void keepWhatIsCertain(UnitResult &Result) {
  Result.Summary = {};
  llvm::erase_if(Result.Candidates,
                 [](const Candidate &C) { return C.Condition.has_value(); });
  for (Candidate &C : Result.Candidates)
    C.Draft.dropEdits();
}

/// By clang-tidy's rule, one place that passes the filters is enough.
static bool isFiltered(const ClangTidyError &Diagnostic,
                       const ParseState &State) {
  const auto Passes = [&](const tooling::DiagnosticMessage &Message) {
    return Message.FilePath == State.MainFile ||
           State.U.Config->admits(Message.FilePath);
  };
  return !Passes(Diagnostic.Message) && llvm::none_of(Diagnostic.Notes, Passes);
}

static void collectDiagnostics(ParseState &State) {
  UnitResult &Result = State.Result;
  for (const ClangTidyError &Diagnostic : State.Session.Consumer.take()) {
    const StringRef Name = Diagnostic.DiagnosticName;
    if (Name.starts_with("logtidy-")) {
      Candidate &C = Result.Candidates.emplace_back();
      C.Draft = toFinding(Diagnostic, State.Texts);
      C.Draft.IsFiltered = isFiltered(Diagnostic, State);
      State.complete(C);
    } else if (Result.Errors.size() < MaxErrors) {
      Result.Errors.push_back(toRemark(Diagnostic.Message, State.Texts));
      Result.Errors.back().Edits.clear();
      Result.Failure = Name.starts_with("clang-diagnostic-")
                           ? "it does not compile"
                           : "clang-tidy rejects it";
    }
  }
}

static void runPass(ParseState &State, DiskWatch &Watch) {
  const PlannedUnit &U = State.U;
  UnitResult &Result = State.Result;
  const IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk =
      withFallbackHeaders(Watch.fileSystem());
  if (!Disk->exists(U.File))
    Result.Failure = "it does not exist";
  else if (!Disk->exists(U.Directory) ||
           Disk->setCurrentWorkingDirectory(U.Directory))
    Result.Failure = "its command's directory '" + U.Directory + "' is missing";
  if (!Result.Failure.empty())
    return;

  const auto Files =
      llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Disk);
  CheckActionFactory Factory(State);
  tooling::ToolInvocation Invocation(
      U.Command, &Factory, Files.get(),
      std::make_shared<PCHContainerOperations>());
  // The driver objects to some of GCC's values. That matters only if the file
  // then fails to parse, or would be parsed by another standard.
  TextDiagnosticBuffer Objections;
  Invocation.setDiagnosticConsumer(&Objections);
  const bool Parsed = Invocation.run();

  collectDiagnostics(State);
  nameFunctions(Result);
  const auto Complaints =
      llvm::make_range(Objections.err_begin(), Objections.err_end());
  if (!Parsed ||
      llvm::any_of(llvm::make_second_range(Complaints), [](StringRef Text) {
        return Text.starts_with("invalid value") && Text.contains("'-std=");
      })) {
    if (Result.Failure.empty())
      Result.Failure = "it does not compile";
    for (const auto &[Where, Text] : Complaints)
      Result.Errors.push_back({{}, Text, {}});
  }
  if (!Result.Failure.empty())
    keepWhatIsCertain(Result);
}

/// Gives the device code of \p Host the results of the passes that it needs. If
/// one does not compile, the host's view of that code has to do.
static void addDevicePasses(ParseState &Host, DiskWatch &Watch) {
  std::vector<UnitResult> Results;
  for (const DevicePass &Pass : Host.Needed) {
    PlannedUnit U = Host.U;
    U.Command = Pass.command(U.Command);
    U.File = U.Command.back() = Host.MainFile;
    U.DevicePasses.clear();
    ParseState Device(U, Host.Contents);
    Device.IsDevicePass = true;
    runPass(Device, Watch);
    if (!Device.Result.Failure.empty()) {
      Host.Result.Errors = std::move(Device.Result.Errors);
      Host.Result.Shortfall =
          "it has a log that depends on the GPU, and does not compile for " +
          (Pass.Name.empty() ? "one" : Pass.Name) +
          "; --extra-arg=" + HostPassFlag.str() +
          " asks for the host pass only";
      return;
    }
    Device.OnDevice.keepDeviceSide(Device.Result);
    Results.push_back(std::move(Device.Result));
  }
  if (Host.OnDevice.isDeviceOnly(Host.U.Question))
    Host.Result.Answer = Results.front().Answer;
  Host.OnDevice.keepHostSide(Host.Result);
  for (UnitResult &Result : Results)
    addPass(Host.Result, std::move(Result));
}

UnitResult parseUnit(const PlannedUnit &U, const Substitutes &Contents,
                     DiskWatch &Watch, Thrift Level,
                     llvm::function_ref<void(Preprocessor &)> Prepare) {
  ParseState State(U, Contents);
  State.Prepare = Prepare;
  State.Level = Level;
  runPass(State, Watch);
  if (State.Result.Failure.empty() && !State.Needed.empty())
    addDevicePasses(State, Watch);
  return std::move(State.Result);
}

} // namespace clang::tidy::logtidy::cli
