//===--- SolverBenchmark.cpp - How the solver scales ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Solves generated programs of two sizes, each in a process of its own, and
// prints how the time and the memory grow.

#include "parse/ProcessPool.h"
#include "solver/Program.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include <ctime>
#include <random>
#include <sys/resource.h>

using namespace clang::tidy::logtidy;
namespace cl = llvm::cl;

static cl::opt<unsigned> Small("small", cl::init(100'000),
                               cl::desc("Functions in the first program"));
static cl::opt<unsigned> Large("large", cl::init(1'000'000),
                               cl::desc("Functions in the second program"));
static cl::opt<unsigned> Runs("runs", cl::init(5),
                              cl::desc("Runs, of which the fastest counts"));

namespace {

/// Makes files of 100 functions. Each has one to four calls, of which a tenth
/// leave the file and a tenth are in loops, so most of the program is hot. One
/// in five logs, one in four writes a member, and one in ten is an override.
class Generator {
public:
  explicit Generator(unsigned Size) : Size(Size) {}

  std::vector<UnitSummary> generate() {
    std::vector<UnitSummary> Units((Size + PerFile - 1) / PerFile);
    for (unsigned Number = 0; Number < Size; ++Number) {
      UnitSummary &Unit = Units[Number / PerFile];
      Unit.MainFile = fileOf(Number);
      Unit.Functions.reserve(PerFile);
      Unit.Functions.push_back(function(Number));
      if (oneIn(10))
        Unit.Links.push_back({methodNear(below(Size)), idOf('f', Number)});
    }
    return Units;
  }

private:
  static constexpr unsigned PerFile = 100;

  unsigned below(unsigned Limit) { return Random() % Limit; }
  bool oneIn(unsigned Count) { return below(Count) == 0; }

  /// As long as a real one.
  static std::string idOf(char Kind, unsigned Number) {
    return Kind + llvm::utohexstr(Number, /*LowerCase=*/true, /*Width=*/14);
  }
  static std::string methodNear(unsigned Number) {
    return idOf('v', Number / PerFile);
  }
  static std::string fileOf(unsigned Number) {
    return "/engine/src/layers/file" + llvm::utostr(Number / PerFile) + ".cpp";
  }
  static Location placeIn(unsigned Number, unsigned Line) {
    return {fileOf(Number), (Number % PerFile * 20) + Line + 1, 3};
  }

  unsigned neighbourOf(unsigned Number) {
    if (oneIn(10))
      return below(Size);
    return std::min(Number - (Number % PerFile) + below(PerFile), Size - 1);
  }

  Dependence value(unsigned Number) {
    Dependence Value(oneIn(20) ? Variation::Varies : Variation::Fixed);
    Value.Parameters = below(4);
    if (oneIn(10))
      Value.State.push_back(idOf('m', neighbourOf(Number) / 4));
    return Value;
  }

  CallSummary call(unsigned Number, unsigned Line) {
    CallSummary Call;
    Call.Where = placeIn(Number, Line);
    const bool InLoop = oneIn(10);
    if (InLoop)
      Call.Loop = Call.Where;
    Call.After.fill({InLoop, setOf(Signal::None)});
    Call.Arguments = {value(Number), value(Number)};
    Call.Target = idOf('f', neighbourOf(Number));
    if (oneIn(20)) {
      Call.Kind = CallKind::Virtual;
      Call.Target = methodNear(neighbourOf(Number));
    } else if (oneIn(1000)) {
      Call.Kind = CallKind::Thread;
    }
    return Call;
  }

  FunctionSummary function(unsigned Number) {
    FunctionSummary Function;
    Function.Id = idOf('f', Number);
    Function.Name = "run" + llvm::utostr(Number);
    Function.Where = placeIn(Number, 0);
    Function.Roles =
        (oneIn(100) ? IsEntryPoint : 0) | (oneIn(20) ? IsSetUp : 0);
    Function.Calls.resize(1 + below(4));
    for (auto [Index, Call] : llvm::enumerate(Function.Calls))
      Call = call(Number, Index + 1);
    if (oneIn(2))
      Function.AlwaysCalls.push_back(Function.Calls.front().Target);
    if (oneIn(4))
      Function.Writes.push_back({idOf('m', Number / 4), value(Number)});
    if (oneIn(5)) {
      SiteSummary &Site = Function.Sites.emplace_back();
      Site.Where = placeIn(Number, 10);
      Site.Statements.emplace_back().Where = Site.Where;
      Site.Arguments = value(Number);
    }
    return Function;
  }

  unsigned Size;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be comparable.
  std::mt19937 Random{1};
};

struct Cost {
  double Seconds = 0;
  /// The peak, with the summaries, and the part that the solver added.
  double TotalMiB = 0;
  double SolverMiB = 0;
  size_t HotSites = 0;
};

} // namespace

static double peakMiB() {
  rusage Usage;
  getrusage(RUSAGE_SELF, &Usage);
  return static_cast<double>(Usage.ru_maxrss) / 1024;
}

/// Asks of each site what the checks for repeats ask.
static size_t countHotSites(const Program &Whole,
                            llvm::ArrayRef<UnitSummary> Units) {
  size_t Count = 0;
  for (const UnitSummary &Unit : Units)
    for (const FunctionSummary &Function : Unit.Functions)
      for (const SiteSummary &Site : Function.Sites)
        for (const SiteInstance Found : Whole.sitesAt(Site.Where))
          Count += Whole.whyHot(Found.Node, Heat::Loop, setOf(Signal::None)) &&
                   Whole.variationOf(Site.Arguments, Found.Node) <=
                       Variation::Steady;
  return Count;
}

static Cost solve(unsigned Size) {
  const std::vector<UnitSummary> Units = Generator(Size).generate();
  const auto Pointers = llvm::to_vector(llvm::make_pointer_range(Units));
  const double Before = peakMiB();
  const std::clock_t Start = std::clock();
  const Program Whole(Pointers);
  const size_t HotSites = countHotSites(Whole, Units);
  return {static_cast<double>(std::clock() - Start) / CLOCKS_PER_SEC, peakMiB(),
          peakMiB() - Before, HotSites};
}

static Cost solveInChild(unsigned Size) {
  const llvm::ExitOnError OrExit("solver_benchmark: error: the solver ");
  cli::JobSlots One(1);
  std::string Bytes;
  if (cli::forkChildren(
          /*Count=*/1, One, /*Seconds=*/0, [](std::string &) {},
          [&](size_t, llvm::Expected<std::string> Output) {
            Bytes = OrExit(std::move(Output));
          })) {
    const Cost Spent = solve(Size);
    llvm::outs().write(reinterpret_cast<const char *>(&Spent), sizeof Spent);
    cli::exitChild(0);
  }
  Cost Spent;
  Bytes.copy(reinterpret_cast<char *>(&Spent), sizeof Spent);
  return Spent;
}

int main(int argc, char **argv) {
  cl::ParseCommandLineOptions(argc, argv);
  const std::array<unsigned, 2> Sizes = {Small, Large};
  std::array<Cost, 2> Best;
  for (unsigned Run = 0; Run < std::max(Runs.getValue(), 1U); ++Run)
    for (auto [Size, Fastest] : llvm::zip(Sizes, Best))
      if (const Cost Spent = solveInChild(Size);
          Run == 0 || Spent.Seconds < Fastest.Seconds)
        Fastest = Spent;

  llvm::outs() << "functions   CPU s  solver MiB  total MiB  steady hot logs\n";
  for (const auto [Size, C] : llvm::zip(Sizes, Best))
    llvm::outs() << llvm::formatv("{0,9} {1,7:f3} {2,11:f0} {3,10:f0} {4,16}\n",
                                  Size, C.Seconds, C.SolverMiB, C.TotalMiB,
                                  C.HotSites);
  llvm::outs() << llvm::formatv("   growth {0,7:f1} {1,11:f1} {2,10:f1}\n",
                                Best[1].Seconds / Best[0].Seconds,
                                Best[1].SolverMiB / Best[0].SolverMiB,
                                Best[1].TotalMiB / Best[0].TotalMiB);
  return 0;
}
