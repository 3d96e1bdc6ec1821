//===--- Analysis.cpp - What all checks share for one unit ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/Analysis.h"
#include "facts/Summarizer.h"
#include "fixes/RuntimeCopy.h"
#include "index/IndexCache.h"
#include "printing/OpenLines.h"
#include "sites/NearMiss.h"
#include "solver/Conducts.h"
#include "summary/Observations.h"
#include "support/Printable.h"
#include "tidy/Collector.h"
#include "llvm/Support/Path.h"
#include <mutex>

namespace clang::tidy::logtidy {

std::shared_ptr<Analysis> Analysis::sharedBy(ClangTidyContext &Context) {
  static std::mutex Lock;
  static std::map<const ClangTidyContext *, std::weak_ptr<Analysis>> Live;
  const std::scoped_lock Guard(Lock);
  for (auto Entry = Live.begin(); Entry != Live.end();)
    Entry = Entry->second.expired() ? Live.erase(Entry) : std::next(Entry);
  std::shared_ptr<Analysis> Shared = Live[&Context].lock();
  if (!Shared)
    Live[&Context] = Shared = std::make_shared<Analysis>(Context);
  return Shared;
}

Analysis::Analysis(ClangTidyContext &Context)
    : Context(Context), TheHost(Host::of(Context)), Options(Context),
      Output(Context, TheHost) {}

Analysis::~Analysis() = default;

void Analysis::attach(ASTContext &NewAST, Preprocessor &NewPP) {
  if (AST)
    return;
  AST = &NewAST;
  PP = &NewPP;
  Locations = std::make_unique<Locator>(AST->getSourceManager());
  if (!TheHost.ShowsUnlocatedDiagnostics)
    for (const std::string &Problem : Options.problems())
      complain(Problem);
  if (Collector *Sink = TheHost.JudgesLater)
    describeUnit(*Sink);
  else if (!Options.indexFile().empty())
    openIndex();
}

void Analysis::describeUnit(Collector &Sink) {
  summary();
  Summary->Conducts = printer().conducts();
  Sink.addSummary(*Summary, facilitiesOf(unit()));
  for (const auto &[Name, Matches] : Options.loggers().matches())
    Sink.addConfigured("the logger '" + Name + "'", Matches);
  for (const std::string &Name : Options.frameworks().added())
    Sink.addConfigured(
        "the framework '" + Name + "'",
        llvm::any_of(Summary->Registrations, [&](const Registration &Entry) {
          return Entry.Framework == Name;
        }));
  if (Sink.question().Line != 0)
    Sink.answer(whyNoLogAt(unit(), *Locations, Sink.question()));
}

void Analysis::noteSuppression(const Location &Where,
                               const Suppression &Why) const {
  if (TheHost.JudgesLater)
    TheHost.JudgesLater->addSuppression(Where, Why);
}

bool Analysis::admit(const Judgement &Rules) const {
  if (TheHost.JudgesLater)
    TheHost.JudgesLater->addJudgement(Rules);
  return Rules.outcome() >=
         (TheHost.JudgesLater ? Confidence::Low : Options.confidence());
}

void Analysis::complain(const Twine &Problem) {
  const SourceManager &SM = AST->getSourceManager();
  if (TheHost.ShowsUnlocatedDiagnostics)
    Context.configurationDiag("%0") << Problem.str();
  else
    Context.diag("clang-tidy-config",
                 SM.getLocForStartOfFile(SM.getMainFileID()), "%0")
        << Problem.str();
}

void Analysis::openIndex() {
  SmallString<256> File = Options.indexFile();
  AST->getSourceManager().getFileManager().makeAbsolutePath(File);
  if (llvm::Error Problem =
          loadIndex(File, /*MustNotBlock=*/!TheHost.MayBlock).moveInto(Stored))
    dropIndex(std::move(Problem));
}

void Analysis::dropIndex(llvm::Error Problem) {
  Stored.reset();
  complain("cannot read the index '" + Options.indexFile() +
           "', so calls from other files are not seen: " +
           toString(std::move(Problem)));
}

const LogUnit &Analysis::unit() {
  if (!Code)
    Code = std::make_unique<LogUnit>(*AST, *PP, Options.loggers());
  return *Code;
}

PrintAnalysis &Analysis::printer() {
  if (!Printer)
    Printer = std::make_unique<PrintAnalysis>(unit());
  return *Printer;
}

Summarizer &Analysis::summarizer() {
  if (!Facts)
    Facts = std::make_unique<Summarizer>(
        unit(), *Locations, Options.frameworks(), Options.fallbackWording(),
        TheHost.JudgesLater || Stored ? Linking::WholeProgram
                                      : Linking::SingleUnit);
  return *Facts;
}

ArrayRef<MessageInstances> Analysis::messages() {
  return summarizer().messages();
}

const UnitSummary &Analysis::summary() {
  if (!Summary) {
    Summary = summarizer().summarize(
        [this](const Body &B) { return printer().lines().statesOf(B); });
    Summary->BeforeMain = printer().lines().untracedOutput().ByInitializers;
  }
  return *Summary;
}

const Program &Analysis::program() {
  if (Solved)
    return *Solved;
  summary();
  // The command does this later, so that its cache outlasts the option.
  if (!TheHost.JudgesLater)
    Options.entryPoints().assignRoles(*Summary);
  if (Stored)
    if (llvm::Error Problem = excerptFor(*Summary, *Stored).moveInto(FromIndex))
      dropIndex(std::move(Problem));
  carryObservations(&FromIndex.Observed, *Summary);
  const UnitSummary *Units[] = {&*Summary, &FromIndex.Others};
  Solved = std::make_unique<Program>(Units, &FromIndex.Solved);
  return *Solved;
}

std::vector<Diagnosis::Note> Analysis::resolve(ArrayRef<LocatedNote> Notes,
                                               SourceLocation Fallback) const {
  std::vector<Diagnosis::Note> Resolved;
  for (const LocatedNote &Note : Notes) {
    const SourceLocation Loc = Locations->find(Note.Where);
    Resolved.push_back({Loc.isValid() ? Loc : Fallback, Note.Text});
  }
  return Resolved;
}

std::optional<std::vector<Diagnosis::Note>> Analysis::whyShared(const Body &B) {
  const std::optional<NodeId> Node =
      program().find(summarizer().idOf(B), /*Unit=*/0);
  const std::optional<Program::CallPath> Path =
      Node ? program().whyShared(*Node) : std::nullopt;
  // Only the threads of this unit count, so that every host says the same.
  if (!Path || program().node(Path->first().Caller).Unit != 0)
    return std::nullopt;
  return resolve(program().explain(*Path), B.owner().getLocation());
}

bool Analysis::reportsIn(StringRef File) const {
  const SourceManager &SM = AST->getSourceManager();
  return !Options.isExcluded(File) &&
         (TheHost.ShowsHeaderFindings ||
          File ==
              Locations->pathOf(SM.getLocForStartOfFile(SM.getMainFileID())));
}

std::optional<Verdict> Analysis::verdictOn(const Claim &C) {
  std::optional<Verdict> Result = judge(program(), C);
  if (Result && Result->Certainty < Options.confidence())
    return std::nullopt;
  return Result;
}

bool Analysis::mayHold(const Claim &C) {
  return reportsIn(C.Where.File) && (TheHost.JudgesLater || verdictOn(C));
}

/// Whether a header with this \p Text can only be included by C++.
static bool usesCXX(StringRef Text) {
  return !Text.contains("__cplusplus") &&
         (Text.contains("\nnamespace ") || Text.contains("\ntemplate") ||
          Text.contains("\nclass ") || Text.contains("std::"));
}

std::string Analysis::doubtBeyondUnit(const Diagnosis &F) {
  const Fix &Repair = F.Repair;
  const SourceManager &SM = AST->getSourceManager();
  const StringRef Extension = llvm::sys::path::extension(SM.getFilename(F.Loc));
  if (!SM.isWrittenInMainFile(F.Loc) || Extension.starts_with(".h") ||
      Extension == ".cuh") {
    const bool IsOnlyCXX =
        Repair.Facilities == AtomicClass &&
        (Extension != ".h" || usesCXX(SM.getBufferData(SM.getFileID(F.Loc))));
    if (Repair.RestsOnInstantiation)
      return "another file may instantiate this template with other types";
    if (!Repair.Include.isNull() && !IsOnlyCXX)
      return "another file that includes this one may lack the header that "
             "the fix adds";
  }
  UnitSummary Callees;
  if (Stored)
    if (llvm::Error Problem =
            conductsBehind(Repair.Presumed.Calls, *Stored).moveInto(Callees))
      dropIndex(std::move(Problem));
  return Conducts(&Callees).doubtAbout(Repair.Presumed,
                                       Locations->locate(F.Loc), program());
}

void Analysis::report(StringRef Check, Diagnosis F) {
  if (!reportsIn(Locations->pathOf(F.Loc)))
    return;
  if (F.Repair && F.Repair.Doubt.empty() && !TheHost.JudgesLater)
    F.Repair.Doubt = doubtBeyondUnit(F);
  if (F.Repair && !F.Repair.Doubt.empty()) {
    F.Advice = adviceWithDoubt(F.Advice, F.Repair.Doubt);
    F.Repair.Presumed = {};
  }
  Grounds Why{
      {}, Confidence::High, F.Pending, F.Repair.Presumed, F.Repair.Facilities};
  if (const Reason *Decisive = F.Rules.decisive()) {
    Why.Rule = Decisive->Applied->Id;
    Why.Certainty = F.Rules.outcome();
    if (Why.Certainty == Confidence::Low) {
      F.Notes.push_back(resolve(asDoubt(Decisive->Says), F.Loc).front());
      if (F.Repair)
        F.Advice =
            adviceWithCaveat(F.Advice, "apply the fix, if the fault is real");
    }
  }
  if (Collector *Sink = TheHost.JudgesLater) {
    Sink->addDiagnostic(Locations->locate(F.Loc), Check, std::move(Why));
    if (F.Pending)
      F.Message = F.Pending->Detail;
    Output.add(Check, std::move(F));
  } else if (!F.Pending) {
    Output.add(Check, std::move(F));
  } else if (std::optional<Verdict> Result = verdictOn(*F.Pending)) {
    const std::vector<Diagnosis::Note> Path = resolve(Result->Notes, F.Loc);
    F.Notes.insert(F.Notes.begin(), Path.begin(), Path.end());
    F.Message = std::move(Result->Message);
    // A note within the log would make Clang load all of it.
    if (const Observation *Seen = Result->Seen)
      F.Notes.insert(F.Notes.begin(),
                     {F.Loc, "first printed at " +
                                 printable(Seen->FirstAt.File) + ":" +
                                 std::to_string(Seen->FirstAt.Line)});
    if (F.Repair && !Result->Caveat.empty())
      F.Advice = adviceWithCaveat(F.Advice, Result->Caveat);
    Output.add(Result->Check, std::move(F));
  }
}

void Analysis::finish() {
  if (AST)
    Output.flush(AST->getSourceManager());
}

} // namespace clang::tidy::logtidy
