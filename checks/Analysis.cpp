//===--- Analysis.cpp - What all checks share for one unit ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis.h"
#include "Collector.h"
#include "analysis/Summarizer.h"
#include "summary/SummaryIO.h"
#include "llvm/Support/FileSystem.h"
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

/// Reads the index, unless it is the one read last and has not changed since.
static llvm::Expected<std::shared_ptr<const std::vector<UnitSummary>>>
loadIndex(StringRef File) {
  static std::mutex Lock;
  static std::tuple<llvm::sys::fs::UniqueID, llvm::sys::TimePoint<>, uint64_t>
      LoadedVersion;
  static std::shared_ptr<const std::vector<UnitSummary>> Loaded;
  llvm::sys::fs::file_status Status;
  if (const std::error_code Problem = llvm::sys::fs::status(File, Status))
    return llvm::errorCodeToError(Problem);
  const std::tuple Version(Status.getUniqueID(),
                           Status.getLastModificationTime(), Status.getSize());
  const std::scoped_lock Guard(Lock);
  if (!Loaded || Version != LoadedVersion) {
    llvm::Expected<std::vector<UnitSummary>> Units = readIndex(File);
    if (!Units)
      return Units.takeError();
    Loaded = std::make_shared<std::vector<UnitSummary>>(std::move(*Units));
    LoadedVersion = Version;
  }
  return Loaded;
}

Analysis::Analysis(ClangTidyContext &Context)
    : Context(Context), Options(Context), Output(Context) {}

Analysis::~Analysis() = default;

void Analysis::attach(ASTContext &NewAST, Preprocessor &NewPP) {
  if (AST)
    return;
  AST = &NewAST;
  PP = &NewPP;
  Locations = std::make_unique<Locator>(AST->getSourceManager());
  if (Collector *Sink = Collector::installed()) {
    Sink->addSummary(summary());
  } else if (!Options.indexFile().empty()) {
    // Without it the unit is still checked, on its own.
    if (llvm::Error Problem = loadIndex(Options.indexFile()).moveInto(Index))
      Context.configurationDiag("cannot read the index '%0', so calls from "
                                "other files are not seen: %1")
          << Options.indexFile() << toString(std::move(Problem));
  }
}

const Unit &Analysis::unit() {
  if (!Code)
    Code = std::make_unique<Unit>(*AST, *PP, Options.loggers());
  return *Code;
}

Summarizer &Analysis::summarizer() {
  if (!Facts)
    Facts = std::make_unique<Summarizer>(
        unit(), *Locations,
        [this](const FunctionDecl &Function) {
          return Options.isEntryPoint(Function);
        },
        Options.fallbackWording());
  return *Facts;
}

ArrayRef<MessageInstances> Analysis::messages() {
  return summarizer().messages();
}

const UnitSummary &Analysis::summary() {
  if (!Summary)
    Summary = summarizer().summarize();
  return *Summary;
}

const Program &Analysis::program() {
  if (!Solved) {
    std::vector<const UnitSummary *> Units = {&summary()};
    if (Index)
      llvm::append_range(Units, llvm::make_pointer_range(*Index));
    Solved = std::make_unique<Program>(Units, /*FirstIsFresh=*/true);
  }
  return *Solved;
}

std::vector<Finding::Note> Analysis::resolve(ArrayRef<LocatedNote> Notes,
                                             SourceLocation Fallback) const {
  std::vector<Finding::Note> Resolved;
  for (const LocatedNote &Note : Notes) {
    const SourceLocation Loc = Locations->find(Note.Where);
    Resolved.push_back({Loc.isValid() ? Loc : Fallback, Note.Text});
  }
  return Resolved;
}

std::optional<std::vector<Finding::Note>> Analysis::whyShared(const Body &B) {
  const std::optional<NodeId> Node =
      program().find(summarizer().idOf(B), /*Unit=*/0);
  const std::optional<Program::Witness> Path =
      Node ? program().whyShared(*Node) : std::nullopt;
  // Only the threads of this unit count, so that every host says the same.
  if (!Path || program().node(Path->first().Caller).Unit != 0)
    return std::nullopt;
  return resolve(program().explain(*Path), B.owner().getLocation());
}

bool Analysis::mayHold(const Claim &C) {
  return !Options.isExcluded(C.Where.File) &&
         (Collector::installed() || judge(program(), C));
}

void Analysis::report(StringRef Check, Finding F) {
  if (Options.isExcluded(Locations->pathOf(F.Loc)))
    return;
  if (!F.Pending) {
    Output.add(Check, std::move(F));
  } else if (Collector *Sink = Collector::installed()) {
    Sink->addClaim(*F.Pending);
    F.Message = F.Pending->Detail;
    Output.add(Check, std::move(F));
  } else if (std::optional<Verdict> Result = judge(program(), *F.Pending)) {
    const std::vector<Finding::Note> Witness = resolve(Result->Notes, F.Loc);
    F.Notes.insert(F.Notes.begin(), Witness.begin(), Witness.end());
    F.Message = std::move(Result->Message);
    Output.add(Result->Check, std::move(F));
  }
}

void Analysis::finish() {
  if (AST)
    Output.flush(AST->getSourceManager());
}

} // namespace clang::tidy::logtidy
