//===--- LogTest.cpp - What <logtidy/log.h> promises ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <logtidy/log.h>

#include <gtest/gtest.h>
#include <spdlog/sinks/ostream_sink.h>

#include <sstream>
#include <vector>

namespace {

/// Counts how often it is formatted.
enum class Counted { Value };
int Formattings = 0;

/// Looks like a string, but prints more than its characters.
struct Tensor {
  const char *data() const { return "weights"; }
  size_t size() const { return 7; }
  int Rank;
};

} // namespace

template <> struct fmt::formatter<Counted> : formatter<int> {
  auto format(Counted, format_context &Context) const {
    return formatter<int>::format(++Formattings, Context);
  }
};

template <> struct fmt::formatter<Tensor> : formatter<int> {
  auto format(const Tensor &Value, format_context &Context) const {
    return formatter<int>::format(Value.Rank, Context);
  }
};

namespace {

class Log : public testing::Test {
protected:
  Log() {
    logtidy::logger().sinks() = {
        std::make_shared<spdlog::sinks::ostream_sink_st>(Output)};
    logtidy::logger().set_formatter(std::make_unique<spdlog::pattern_formatter>(
        "%v", spdlog::pattern_time_type::utc, ";"));
    logtidy::logger().set_level(spdlog::level::info);
  }
  ~Log() override { logtidy::logger().sinks().clear(); }

  std::ostringstream Output;
};

TEST_F(Log, OnceFormsPrintEachDistinctListOfArguments) {
  for (const int Size : {1, 2, 1, 2}) {
    LOGTIDY_INFO("i");
    LOGTIDY_INFO_ONCE("constant");
    LOGTIDY_WARN_ONCE("{} {}", "size", Size);
    LOGTIDY_ERROR_ONCE("{}", std::string(Size, 'x'));
  }
  EXPECT_EQ(Output.str(), "i;constant;size 1;x;i;size 2;xx;i;i;");
}

TEST_F(Log, ASuppressedCallFormatsNothing) {
  for (int Pass = 0; Pass < 3; ++Pass)
    LOGTIDY_INFO_ONCE("{}", Counted::Value);
  EXPECT_EQ(Formattings, 1);
}

TEST_F(Log, OtherTypesAreKeyedByTheirText) {
  for (const int Rank : {1, 2, 1}) {
    const std::vector<int> Shape(Rank, 8);
    LOGTIDY_INFO_ONCE("rank {}", Tensor{Rank});
    LOGTIDY_INFO_ONCE("{}", fmt::join(Shape, "x"));
  }
  EXPECT_EQ(Output.str(), "rank 1;8;rank 2;8x8;");
}

TEST_F(Log, AFormatThatIsNoLiteralIsPartOfTheKey) {
  for (const bool Up : {true, false, true}) {
    LOGTIDY_INFO_ONCE(Up ? "+{}" : "-{}", 1);
    LOGTIDY_INFO_ONCE("dir " + std::string(Up ? "u" : "d"));
    LOGTIDY_INFO_ONCE("\", " + std::string(Up ? "U" : "D"));
    LOGTIDY_INFO_ONCE(FMT_STRING("{:d}"), 7);
  }
  EXPECT_EQ(Output.str(), "+1;dir u;\", U;7;-1;dir d;\", D;");
}

TEST_F(Log, ALevelThatIsOffSpendsAndEvaluatesNothing) {
  int Evaluations = 0;
  const auto Run = [&] { LOGTIDY_DEBUG_ONCE("{}", ++Evaluations > 0); };
  Run();
  LOGTIDY_DEBUG("{}", ++Evaluations);
  EXPECT_EQ(Evaluations, 0);
  logtidy::logger().set_level(spdlog::level::debug);
  Run(), Run();
  EXPECT_EQ(Evaluations, 2);
  logtidy_once_rearm();
  Run();
  EXPECT_EQ(Output.str(), "true;true;");
}

TEST_F(Log, ABadFormatGoesToTheErrorHandler) {
  int Errors = 0;
  logtidy::logger().set_error_handler([&](const std::string &) { ++Errors; });
  LOGTIDY_INFO_ONCE(fmt::runtime("{} {}"), 1);
  LOGTIDY_INFO_ONCE(fmt::runtime("{} {}"), Tensor{1});
  logtidy::logger().set_error_handler(nullptr);
  EXPECT_EQ(Errors, 2);
}

/// The environment is read once, so each of these runs in a new process.
class LogDeathTest : public testing::Test {
protected:
  using Environment = std::vector<std::pair<const char *, const char *>>;

  static void expectOutput(const Environment &Variables, void (*Body)(),
                           const std::string &Pattern) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto Run = [&] {
      clearenv();
      for (const auto &[Name, Value] : Variables)
        setenv(Name, Value, 1);
      Body();
      std::exit(0);
    };
    EXPECT_EXIT(Run(), testing::ExitedWithCode(0), "^" + Pattern + "$");
  }

  static std::string line(const std::string &Level, const std::string &Text) {
    return Level + " [0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}:[0-9]{2} " +
           R"(\[LogTest\.cpp:[0-9]+\] )" + Text + "\n";
  }
};

void logAtEachLevel() {
  LOGTIDY_DEBUG("d");
  LOGTIDY_INFO("i");
  LOGTIDY_WARN("w");
  LOGTIDY_ERROR("e");
}

TEST_F(LogDeathTest, TheLevelComesFromTheEnvironment) {
  const std::string FromWarning = line("WARNING", "w") + line("ERROR", "e");
  const std::string FromInfo = line("INFO", "i") + FromWarning;
  expectOutput({}, logAtEachLevel, FromInfo);
  expectOutput({{"LOGTIDY_LEVEL", "debug"}}, logAtEachLevel,
               line("DEBUG", "d") + FromInfo);
  expectOutput({{"LOGTIDY_LEVEL", "Warn"}}, logAtEachLevel, FromWarning);
  expectOutput({{"LOGTIDY_LEVEL", "OFF"}}, logAtEachLevel, "");
  expectOutput({{"LOGTIDY_LEVEL", "loud"}}, logAtEachLevel,
               "logtidy: ignoring LOGTIDY_LEVEL=loud: [a-z, ]+\n" + FromInfo);
}

TEST_F(LogDeathTest, AnExitHandlerOlderThanTheLoggerMayLog) {
  expectOutput(
      {},
      [] {
        std::atexit([] { LOGTIDY_INFO_ONCE("late"); });
        LOGTIDY_INFO("early");
      },
      line("INFO", "early") + line("INFO", "late"));
}

void printRanks() {
  std::fprintf(stderr, "node %d", logtidy::is_first_rank(logtidy::scope::node));
  std::fprintf(stderr, " job %d", logtidy::is_first_rank(logtidy::scope::job));
}

TEST_F(LogDeathTest, RanksComeFromTheInnermostLauncher) {
  expectOutput({}, printRanks, "node 1 job 1");
  expectOutput({{"LOCAL_RANK", "0"}, {"RANK", "10"}}, printRanks,
               "node 1 job 0");
  expectOutput(
      {{"OMPI_COMM_WORLD_LOCAL_RANK", "1"}, {"OMPI_COMM_WORLD_RANK", "1"}},
      printRanks, "node 0 job 0");
  expectOutput({{"MPI_LOCALRANKID", "2"}, {"PMI_RANK", "2"}}, printRanks,
               "node 0 job 0");
  expectOutput({{"SLURM_LOCALID", "0"},
                {"LOCAL_RANK", "3"},
                {"SLURM_PROCID", "1"},
                {"RANK", ""}},
               printRanks, "node 0 job 0");
  expectOutput({{"LOCAL_RANK", "-1"}, {"RANK", "x"}}, printRanks,
               "node 1logtidy: ignoring RANK=x: expected a rank\n job 1");
}

} // namespace
