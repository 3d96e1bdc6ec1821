//===--- Main.cpp - The logtidy command line ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Init.h"
#include "Request.h"
#include "compdb/Shell.h"
#include "support/Printable.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/Threading.h"
#include <csignal>

using namespace clang::tidy::logtidy;
using namespace clang::tidy::logtidy::cli;
namespace cl = llvm::cl;

static cl::OptionCategory Category("logtidy options");
static cl::SubCommand Check("check", "Check a project, across its files");
static cl::SubCommand Merge("merge", "Report on shards, or on summaries");
static cl::SubCommand Init("init",
                           "Add a configuration and the header to a project");
static cl::SubCommand Explain("explain",
                              "Say why a line is or is not reported");
static cl::SubCommand Sites("sites", "List every log, with its outcome");
static cl::SubCommand
    Summarise("summarise",
              "Analyse one source for 'logtidy merge', as a build's step");

static cl::SubCommandGroup Reporting = {&Check, &Merge};
static cl::SubCommandGroup Analysing = {&Check, &Merge, &Explain, &Sites};
static cl::SubCommandGroup Parsing = {&Check, &Merge, &Explain, &Sites,
                                      &Summarise};
static const cl::extrahelp Examples(R"(
EXAMPLES:
  logtidy init
      Add .clang-tidy and include/logtidy/once.h to this project.
  logtidy check -p build
      Report on every file in build/compile_commands.json.
  logtidy check -p build --fix
      Also apply the safe fixes.
  logtidy check -p build --fix --dry-run > fixes.patch
      Write them as a patch for 'git apply' instead.
  logtidy check layer.cpp -- -std=c++17 -Iinclude
      Check a file that no compile database lists.
  ./server 2>&1 | logtidy check -p build --log=-
      Also report the lines that this run repeats.
  logtidy sites -p build --log=server.log
      Rank the statements by their share of that log.
  logtidy explain -p build src/layer.cpp:88
      Say why that line is or is not reported.
  logtidy sites -p build
      List every log statement that was recognised.
  logtidy check -p build --diff=origin/main --format=github
      Annotate what a branch brought.
  logtidy check -p build --write-index=build/logtidy-index.json
      Let logtidy-clangd see calls from other files.
  logtidy check -p build --no-cache --explain-sharing
      Say why a file could not share its headers, which makes it slower.
  logtidy check -p build --shard=1/2 --output=1.json
  logtidy check -p build --shard=2/2 --output=2.json
  logtidy merge -p build 1.json 2.json
      Spread a check over two machines.
)");

namespace {

/// An option of several subcommands.
template <typename T> struct SharedOption : cl::opt<T> {
  template <typename... Modifiers>
  SharedOption(cl::SubCommandGroup &Group, llvm::StringRef Name,
               llvm::StringRef Help, const Modifiers &...More)
      : cl::opt<T>(Name, cl::desc(Help), cl::sub(Group), cl::cat(Category),
                   More...) {}
};

} // namespace

static cl::list<std::string> Sources(cl::Positional, cl::sub(Check),
                                     cl::desc("[file or folder ...]"),
                                     cl::cat(Category));
static cl::list<std::string>
    Places(cl::Positional, cl::sub(Explain),
           cl::desc("FILE:LINE [other source ... -- flag ...]"),
           cl::cat(Category));
static cl::list<std::string> Listed(cl::Positional, cl::sub(Sites),
                                    cl::desc("[file or folder ...]"),
                                    cl::cat(Category));
static cl::list<std::string> Shards(cl::Positional, cl::sub(Merge),
                                    cl::desc("shard or summary ..."),
                                    cl::cat(Category));
static cl::list<std::string> Summarised(cl::Positional, cl::sub(Summarise),
                                        cl::desc("file -- [compiler] flag ..."),
                                        cl::cat(Category));
static SharedOption<std::string>
    BuildPath(Analysing, "p",
              "The folder of compile_commands.json or build.ninja",
              cl::value_desc("folder"));
static SharedOption<std::string>
    Checks(Parsing, "checks",
           "Checks to turn on or, after a '-', off, as in clang-tidy",
           cl::value_desc("globs"));
static SharedOption<std::string> ConfigFile(Parsing, "config-file",
                                            "Read this in place of .clang-tidy",
                                            cl::value_desc("file"));
static SharedOption<std::string>
    HeaderFilter(Parsing, "header-filter",
                 "Report only in the headers whose paths match this",
                 cl::value_desc("regex"));
static cl::list<std::string>
    ExtraArgs("extra-arg",
              cl::desc("A flag to add to each command; may be repeated"),
              cl::value_desc("flag"), cl::sub(Parsing), cl::cat(Category));
static cl::list<std::string>
    Excluded("exclude",
             cl::desc("Files or folders to leave out; may be repeated"),
             cl::value_desc("glob"), cl::sub(Analysing), cl::cat(Category));
static SharedOption<ReportFormat> Format(
    Reporting, "format", "The form of the report", cl::init(ReportFormat::Text),
    cl::values(clEnumValN(ReportFormat::Text, "text", "As clang-tidy prints"),
               clEnumValN(ReportFormat::JSON, "json", "For scripts"),
               clEnumValN(ReportFormat::Sarif, "sarif", "SARIF 2.1.0"),
               clEnumValN(ReportFormat::GitHub, "github",
                          "GitHub Actions annotations")));
static cl::opt<ReportFormat> SitesFormat(
    "format", cl::desc("The form of the list"), cl::init(ReportFormat::Text),
    cl::values(clEnumValN(ReportFormat::Text, "text", "For reading"),
               clEnumValN(ReportFormat::JSON, "json", "For scripts")),
    cl::sub(Sites), cl::cat(Category));
static SharedOption<Confidence>
    Least(Reporting, "confidence", "The least confidence that is reported",
          cl::values(clEnumValN(Confidence::High, "high",
                                "What the code shows (the default)"),
                     clEnumValN(Confidence::Low, "low",
                                "Also what only a run could tell")));
static cl::list<std::string> Logs(
    "log",
    cl::desc("The output of a run, or - for standard input; may be repeated"),
    cl::value_desc("file"), cl::sub(Analysing), cl::cat(Category));
static SharedOption<unsigned>
    MinRepeats(Analysing, "min-repeats",
               "How often one process must print a message for a repeat (5)",
               cl::value_desc("number"));
static SharedOption<std::string>
    Output(Parsing, "output", "Write the report, the shard or the summary here",
           cl::value_desc("file"));
static SharedOption<bool> Fix(Reporting, "fix", "Apply the safe fixes");
static SharedOption<bool> FixNotes(Reporting, "fix-notes",
                                   "Also apply the fixes that need judgement");
static SharedOption<bool>
    DryRun(Reporting, "dry-run",
           "Print the fixes as a patch, and change no source");
static SharedOption<std::string>
    FixesToWrite(Reporting, "export-fixes",
                 "Write the fixes here, for clang-apply-replacements",
                 cl::value_desc("file"));
static SharedOption<std::string>
    BaselineToRead(Reporting, "baseline",
                   "Hide the findings that are listed here",
                   cl::value_desc("file"));
static SharedOption<std::string>
    BaselineToWrite(Reporting, "write-baseline",
                    "List the present findings here", cl::value_desc("file"));
static SharedOption<std::string>
    Revision(Reporting, "diff",
             "Report only what changes since this Git revision brought",
             cl::value_desc("revision"));
static SharedOption<std::string>
    IndexToWrite(Reporting, "write-index",
                 "Write an index for the option logtidy.Index",
                 cl::value_desc("file"));
static SharedOption<std::string>
    CacheFolder(Analysing, "cache-dir",
                "Keep the cache here, not in the build folder's .cache/logtidy",
                cl::value_desc("folder"));
static SharedOption<bool> NoCache(Analysing, "no-cache",
                                  "Neither read nor write the cache");
static SharedOption<bool>
    NoSharing(Analysing, "no-sharing",
              "Parse each file's headers anew, which is slower");
static SharedOption<bool> ExplainSharing(
    Analysing, "explain-sharing",
    "Say why each file that is parsed could not share its headers");
static SharedOption<unsigned> Jobs(Analysing, "j",
                                   "Files to parse at once; 0 for one per core",
                                   cl::Prefix, cl::value_desc("number"));
static SharedOption<unsigned> Timeout(Parsing, "timeout",
                                      "The time limit for one file; 0 for none",
                                      cl::init(300), cl::value_desc("seconds"));
static cl::opt<std::string>
    Part("shard", cl::desc("Analyse the Kth of N parts, for 'logtidy merge'"),
         cl::value_desc("K/N"), cl::sub(Check), cl::cat(Category));

static cl::opt<std::string> Project(cl::Positional, cl::desc("[project]"),
                                    cl::init("."), cl::sub(Init),
                                    cl::cat(Category));
static cl::opt<std::string>
    IncludeFolder("include-dir",
                  cl::desc("The project's folder for logtidy/once.h"),
                  cl::value_desc("folder"), cl::init("include"), cl::sub(Init),
                  cl::cat(Category));
static cl::opt<bool> Minimal(
    "minimal",
    cl::desc("Write a short header, with only the guards that need no key"),
    cl::sub(Init), cl::cat(Category));

/// An empty value is mostly an unset variable, and must not pass for no option.
static std::optional<std::string> ifGiven(const cl::opt<std::string> &Option) {
  if (Option.getNumOccurrences() == 0)
    return std::nullopt;
  return Option.getValue();
}

static Request makeRequest(llvm::ArrayRef<const char *> AfterOptions) {
  Request Asked;
  if (!AfterOptions.empty())
    Asked.Command.emplace(AfterOptions.begin() + 1, AfterOptions.end());
  Asked.BuildPath = BuildPath;
  // Only the list of the subcommand that was named has anything.
  llvm::append_range(
      Asked.Files,
      llvm::concat<std::string>(Sources, Shards, Places, Listed, Summarised));
  Asked.Flags = {ifGiven(Checks), ifGiven(HeaderFilter), ExtraArgs, Excluded};
  Asked.ConfigFile = ConfigFile;
  if (Least.getNumOccurrences() != 0)
    Asked.Least = Least;
  Asked.Format = Sites ? SitesFormat.getValue() : Format.getValue();
  Asked.Output = Output;
  Asked.Fix = Fix || FixNotes;
  Asked.FixNotes = FixNotes;
  Asked.DryRun = DryRun;
  Asked.FixesToWrite = ifGiven(FixesToWrite);
  Asked.BaselineToRead = ifGiven(BaselineToRead);
  Asked.BaselineToWrite = ifGiven(BaselineToWrite);
  Asked.Revision = ifGiven(Revision);
  Asked.IndexToWrite = ifGiven(IndexToWrite);
  Asked.Shard = ifGiven(Part);
  Asked.Logs = Logs;
  if (MinRepeats.getNumOccurrences() != 0)
    Asked.MinRepeats = MinRepeats;
  Asked.CacheFolder = CacheFolder;
  Asked.UseCache = !NoCache;
  Asked.Parsing = {llvm::hardware_concurrency(Jobs).compute_thread_count(),
                   Timeout, !NoSharing};
  Asked.ExplainSharing = ExplainSharing;
  return Asked;
}

static llvm::Expected<ExitStatus> runCommand(const Request &Asked) {
  if (Check)
    return runCheck(Asked);
  if (Merge)
    return runMerge(Asked);
  if (Explain)
    return runExplain(Asked);
  if (Sites)
    return runSites(Asked);
  if (Summarise)
    return runSummarise(Asked);
  if (!Init)
    return llvm::createStringError(
        "name a command: check, merge, explain, "
        "sites, summarise or init. See 'logtidy --help'");
  if (llvm::Error Error = initialise(Project, IncludeFolder, Minimal))
    return Error;
  return Clean;
}

/// The number of words in front of the compiler's flags, which `--` opens.
/// It only ends the options, unless a flag follows, or it stands between a
/// source and a compiler or the end.
static size_t countOptions(llvm::ArrayRef<const char *> Words) {
  const auto IsSource = [](llvm::StringRef Word) {
    return !Word.starts_with("-") && isSourceName(Word.split(':').first);
  };
  const auto Front =
      Words.take_until([](llvm::StringRef Word) { return Word == "--"; });
  const llvm::StringRef Next =
      Front.size() + 1 < Words.size() ? Words[Front.size() + 1] : "";
  const bool OpensFlags = Next.starts_with("-")
                              ? !llvm::sys::fs::exists(Next.split(':').first)
                              : llvm::any_of(Front, IsSource) &&
                                    !IsSource(Next) &&
                                    !llvm::sys::fs::is_directory(Next);
  return OpensFlags ? Front.size() : Words.size();
}

int main(int argc, char **argv) {
  // A write past the limit on file size should fail, not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter([](llvm::raw_ostream &OS) {
    OS << "logtidy " LOGTIDY_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  const llvm::ArrayRef<const char *> Words(argv, argc);
  const size_t Options = countOptions(Words);
  if (!cl::ParseCommandLineOptions(
          Options, argv,
          "Finds and fixes logging faults in C, C++ and CUDA.\n\n"
          "Exits 0 when clean, 1 with findings, and 2 when something could not "
          "be analysed.\n",
          &llvm::errs()))
    return Incomplete;
  // Lets a cross compiler's name select its target.
  llvm::InitializeAllTargetInfos();

  llvm::Expected<ExitStatus> Status =
      runCommand(makeRequest(Words.drop_front(Options)));
  if (Status)
    return *Status;
  llvm::errs() << "logtidy: error: "
               << printable(llvm::toString(Status.takeError())) << '\n';
  return Incomplete;
}
