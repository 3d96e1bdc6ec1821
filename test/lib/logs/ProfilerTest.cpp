//===--- ProfilerTest.cpp - How messages are counted ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sketch.h"
#include "gtest/gtest.h"

namespace clang::tidy::logtidy {

namespace {

/// \p Format for each of the numbers from 0 to 7, as `{0}`.
std::string eightTimes(const char *Format) {
  std::string Log;
  for (int Number = 0; Number < 8; ++Number) {
    for (StringRef Rest = Format; !Rest.empty();
         Rest = Rest.split("{0}").second)
      Log += Rest.split("{0}").first.str() +
             (Rest.contains("{0}") ? std::to_string(Number) : "");
    Log += '\n';
  }
  return Log;
}

Observation seen(StringRef Format, StringRef Log) {
  const Profile Run = Sketch(Format).profile(Log);
  return Run.Sources.empty() ? Observation() : Run.Sources.front().Seen;
}

TEST(Forms, DifferByTheirValuesAlone) {
  EXPECT_EQ(seen("size %d", eightTimes("09:15:0{0} size 3")).Distinct, 1U);
  EXPECT_EQ(seen("size %d", eightTimes("09:15:00 size {0}")).Distinct, 8U);
  EXPECT_EQ(seen("size %d", eightTimes("size 3 [took {0}]")).Distinct, 1U);
  EXPECT_EQ(seen("using %s", eightTimes("msg=\"using a\" t={0}")).Distinct, 1U);
  EXPECT_EQ(seen("[@] size %d", eightTimes("[1.{0}] size 3")).Distinct, 1U);
  EXPECT_EQ(seen("[%f] size %d", eightTimes("[1.{0}] size 3")).Distinct, 8U);
}

TEST(Forms, ALeadingValueEndsWhereThePrefixDoes) {
  const char *Format = "%s is not fused";
  EXPECT_EQ(
      seen(Format, eightTimes("09:15:0{0} [app] conv 1 is not fused")).Distinct,
      1U);
  EXPECT_EQ(seen(Format, eightTimes("2026-03-04T09:15:0{0}Z conv is not fused"))
                .Distinct,
            1U);
  EXPECT_EQ(seen(Format, eightTimes("177261570{0} conv is not fused")).Distinct,
            1U);
  EXPECT_EQ(seen(Format, eightTimes("177261570{0} is not fused")).Distinct, 8U);
  EXPECT_EQ(seen(Format, eightTimes("[rank{0}]:conv is not fused")).Distinct,
            1U);
  EXPECT_EQ(
      seen(Format, eightTimes("09:15:00 [app] {0} conv is not fused")).Distinct,
      8U);
  EXPECT_EQ(seen(Format, eightTimes("09:15:00 w[{0}] is not fused")).Distinct,
            8U);
}

TEST(Forms, TextThatNoTemplateExplainsMayBePartOfThem) {
  EXPECT_EQ(
      seen("the validation loss is", eightTimes("the validation loss is 0.{0}"))
          .Distinct,
      8U);
}

TEST(Forms, IncludeTheReasonThatALoggerAdds) {
  EXPECT_EQ(seen("cannot map", "cannot map: No such device\n"
                               "cannot map: Invalid argument\n"
                               "cannot map: No such device")
                .Distinct,
            2U);
}

TEST(Forms, IncludeWhatOthersAddToAnOpenLine) {
  Sketch App;
  StatementSummary &Statement = App.add("odd shape", 10).Statements[0];
  const std::string Log = eightTimes("odd shape ({0}, 2)");
  EXPECT_TRUE(App.profile(Log).Sources.at(0).Seen.IsRepeat);
  EXPECT_EQ(App.counts("odd shape, and wide"), "");
  Statement.LeavesLineOpen = true;
  EXPECT_EQ(App.profile(Log).Sources.at(0).Seen.Distinct, 8U);
  EXPECT_EQ(App.counts("odd shape, and wide\nodd shapes"), "10:1");
}

TEST(Forms, AValueThatIsJSONCountsWhole) {
  EXPECT_EQ(
      seen("sending: %s", eightTimes(R"(sending: {"msg":"ping","seq":{0}})"))
          .Distinct,
      8U);
  EXPECT_EQ(seen("sending: %s",
                 eightTimes(R"(app: {"msg":"sending: ping","seq":{0}})"))
                .Distinct,
            1U);
}

TEST(Repeats, BeginAtTheThreshold) {
  const std::string Four = "slow path\nslow path\nslow path\nslow path\n";
  EXPECT_FALSE(seen("slow path", Four).IsRepeat);
  EXPECT_TRUE(seen("slow path", Four + "slow path").IsRepeat);
  EXPECT_FALSE(seen("step %d", eightTimes("step {0}")).IsRepeat);
}

TEST(Processes, EachOfWhichPrintsOnceAreNoRepeat) {
  for (const char *Line : {
           "[rank{0}]:slow path",
           "[default{0}]:slow path",
           "[TRT-LLM] [RANK {0}] [I] slow path",
           "(Worker pid=7{0}) slow path",
           "(Worker pid=7, ip=192.0.2.{0}) slow path",
           "[1,{0}]<stderr>:slow path",
           "{0}: slow path",
           "2026-03-04T09:15:02Z {0}: slow path",
           "engine_{0}  | slow path",
           "[planner-{0}] [WARN] slow path",
           "Mar  4 09:15:02 box engine[412{0}]: slow path",
           "Mar  4 09:15:02 box{0} engine[4121]: slow path",
           "node1:7{0}:91 [0] NCCL INFO slow path",
           "03-04 09:15:02.120  412{0}  4133 W Engine  : slow path",
           "W/Engine  ( 412{0}): slow path",
           "W/Engine(1412{0}): slow path",
           "2026-03-04 09:15:02.120 412{0}-4133 Engine com.app W slow path",
           "[412{0}:4133:0304/091502.120:WARNING:gemm.cc(88)] slow path",
           "[pod/engine-7d9f{0}/main] slow path",
           R"({"MESSAGE":"slow path","_PID":"412{0}"})",
       }) {
    const Observation Seen = seen("slow path", eightTimes(Line));
    EXPECT_EQ(Seen.Processes, 8U) << Line;
    EXPECT_EQ(Seen.Distinct, 1U) << Line;
    EXPECT_FALSE(Seen.IsRepeat) << Line;
  }
}

TEST(Processes, AreNeitherThreadsNorTimes) {
  for (const char *Line : {
           "W0304 09:15:02.120334 412{0} gemm.cc:88] slow path",
           "03-04 09:15:02.120  4121  413{0} W Engine  : slow path",
           "node1:77:9{0} [0] NCCL INFO slow path",
           "2026-03-04 09:15:02.120 4121-413{0} Engine com.app W slow path",
           "[4121:413{0}:0304/091502.120:WARNING:gemm.cc(88)] slow path",
           "[0{0}:15:02] slow path",
           "177261570{0}: slow path",
           "[1{0}] slow path",
           "09:15:0{0} | INFO | slow path",
           "[info] [worker-{0}] slow path",
           "[scaler @ 0x55aa10c{0}] slow path",
           "rapid{0}: slow path",
       })
    EXPECT_EQ(seen("slow path", eightTimes(Line)).MostCopies, 8U) << Line;
}

TEST(Processes, DifferFromLogToLog) {
  const Sketch App({"slow path"});
  Profiler Counter(&App.Unit, /*MinRepeats=*/2);
  for (const char *Name : {"0.log", "1.log"}) {
    Counter.beginLog(Name);
    Counter.addLine({"slow path", 7});
  }
  const Observation Seen = std::move(Counter).finish().Sources.front().Seen;
  EXPECT_EQ(Seen.Processes, 2U);
  EXPECT_FALSE(Seen.IsRepeat);
  EXPECT_EQ(Seen.FirstAt, (Location{"0.log", 7, 1}));
}

TEST(Markers, AddToTheLineBefore) {
  for (const std::string Marker :
       {"    Last message repeated 7 times",
        "Mar  4 09:15:02 box last message repeated 7 times",
        "I chatty  : uid=10001(app) RenderThread identical 7 lines",
        "[info] Skipped 7 duplicate messages..",
        "box app: message repeated 7 times: [ slow path]"}) {
    EXPECT_EQ(seen("slow path", "slow path\n" + Marker).MostCopies, 8U)
        << Marker;
  }
  EXPECT_EQ(seen("slow path", "slow path\nother\nLast message repeated 7 times")
                .Occurrences,
            1U);
  EXPECT_FALSE(seen("slow path", "Last message repeated 7 times"));
}

TEST(Markers, ReferToTheirOwnProcess) {
  EXPECT_EQ(Sketch({"slow path", "fast path"})
                .counts("[rank0]:slow path\n[rank1]:fast path\n"
                        "[rank0]:Last message repeated 7 times"),
            "10:8 20:1");
}

TEST(Markers, ARunningCountIsNotSummed) {
  const char *Redrawn =
      "slow path\nLast message repeated 1 times\r\n"
      "Last message repeated 2 times\r\nLast message repeated 3 times";
  EXPECT_EQ(seen("slow path", Redrawn).Occurrences, 4U);
  EXPECT_EQ(seen("slow path", "slow path\nlast message repeated 2 times\n"
                              "last message repeated 3 times")
                .Occurrences,
            6U);
}

TEST(Markers, ThoseOfRayAndJournaldShowNoRepeat) {
  const Observation Seen =
      seen("using %s", "using a [repeated 7x across cluster]\nusing a");
  EXPECT_EQ(Seen.Occurrences, 8U);
  EXPECT_EQ(Seen.MostCopies, 2U);
  EXPECT_EQ(Sketch()
                .profile("journald[1]: Suppressed 700 messages from x.service")
                .LostMessages,
            700U);
}

TEST(SeveralLines, AreOneMessage) {
  const Profile Run =
      Sketch({"no kernel for %s;\nusing the reference"})
          .profile(eightTimes("[rank0]:no kernel for a;\nusing the reference"));
  EXPECT_EQ(Run.Sources.front().Seen.MostCopies, 8U);
  EXPECT_EQ(Run.Sources.front().Size.Lines, 16U);
}

TEST(SeveralLines, DifferIfAnyLineDoes) {
  EXPECT_EQ(seen("bad packet\nlength %d", eightTimes("bad packet\nlength {0}"))
                .Distinct,
            8U);
  EXPECT_EQ(seen("bad packet\n%s", eightTimes("bad packet\nabc{0}")).Distinct,
            8U);
  EXPECT_TRUE(seen("bad packet\n%s", eightTimes("bad packet\nabc")).IsRepeat);
  EXPECT_FALSE(
      seen("bad packet\nlength %d", eightTimes("bad packet")).IsRepeat);
}

TEST(SeveralLines, MayInterleaveAndShareTheirFirst) {
  const Sketch App(
      {"bad packet\ntoo long", "bad packet\ntoo short", "bad packet"});
  EXPECT_EQ(App.counts("0: bad packet\n1: bad packet\n2: bad packet\n"
                       "0: too long\n1: too short\n0: bad packet\n0: too long"),
            "10:2 20:1 30:1");
  EXPECT_EQ(App.counts(R"({"message":"bad packet\ntoo short"})"), "20:1");
}

TEST(SeveralStatements, MayBuildOneLine) {
  Sketch App;
  SiteSummary &Site = App.add("padding %d", 10);
  Site.Statements[0].LeavesLineOpen = true;
  Site.Statements.emplace_back().Template = {{TextPiece::Literal, " rows"}};
  EXPECT_EQ(App.counts("padding 3 rows"), "10:1");
  EXPECT_EQ(App.counts("padding 3"), "");
}

TEST(Profile, RanksSitesAndThenWhatMatchedNothing) {
  const Profile Run =
      Sketch({"slow path", "step %d"})
          .profile("slow path\n\n" +
                   eightTimes("step {0}\nlib: frame {0} late") + "bye");
  EXPECT_EQ(Run.size().Lines, 18U);
  EXPECT_EQ(Run.matchedLines(), 9U);
  EXPECT_EQ(Run.Sources.front().Sites.front().Line, 20U);
  EXPECT_EQ(Run.Sources.front().Size.Bytes, 8U * 7);
  ASSERT_EQ(Run.Unmatched.size(), 2U);
  EXPECT_EQ(Run.Unmatched.front().Count, 8U);
  EXPECT_EQ(Run.Unmatched.front().Example, "lib: frame 0 late");
}

} // namespace

} // namespace clang::tidy::logtidy
