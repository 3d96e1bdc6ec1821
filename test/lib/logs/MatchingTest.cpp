//===--- MatchingTest.cpp - Which statement printed a line ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sketch.h"
#include "gtest/gtest.h"
#include <random>

namespace clang::tidy::logtidy {

namespace {

TEST(Matching, NeedsNoDescriptionOfThePrefix) {
  const Sketch App({"slow path", "took %d ms"});
  for (const char *Line : {
           "slow path",
           "W20260304 09:15:02.120334 4121 gemm.cc:88] slow path",
           "2026-03-04 09:15:02.120334: W core/ops/gemm.cc:88] slow path",
           "[2026-03-04 09:15:02.120] [name] [warning] slow path",
           "[TensorRT-LLM][WARNING] slow path",
           "node1:77:91 [0] transport/net.cc:88 (fn) NCCL WARN slow path",
           "0.04.120.334 W pick_kernel: slow path",
           "0.04.120.334 W slow path",
           "[rank1]:[W304 09:15:02 a.cpp:88] Warning: slow path (function f)",
           "train.py:12: UserWarning: slow path (Triggered at a.cpp:8.)",
           "[scaler @ 0x55aa10c0] slow path",
           "03-04 09:15:02.120  4121  4133 W Engine  : slow path",
           "Mar  4 09:15:02 box engine[4121]: slow path [preauth]",
           "(Core pid=10) (Worker pid=77, ip=192.0.2.5) slow path",
           "[1,3]<stderr>:slow path",
           "engine_1  | slow path",
           "2026-03-04T09:15:02.1203348Z ##[warning]slow path",
           "2026-03-04T09:15:02.120334871Z stderr F slow path",
           " 10%|#  | 5/50 [00:01<00:09]2026-03-04 [W:ort] slow path",
           "> slow path  ",
           "> slow\xC2\xA0path\xC2\xA0",
           "\x1B[35mW \x1B[0mslow \x1B]0;title\apath\x1B(B\x1B[m",
           R"(time=09:15:02 level=warn msg="slow path" took=3)",
           R"({"log":"\u001b[33mslow path\n","stream":"stderr"})",
           R"({"log":"{\"msg\":\"slow path\"}\n"})",
           R"(2026-03-04T09:15:02Z {"level": 3, "event": "slow path"})",
           "\xFF\xFE\x80 slow path",
       })
    EXPECT_EQ(App.counts(Line), "10:1") << Line;
}

TEST(Matching, AFewWordsWithinAnotherSentenceAreNoMessage) {
  const Sketch App({"slow path", "user %s", "done"});
  for (const char *Line :
       {"not on the slow path", "slow path taken twice",
        "check pass; user unknown", "undone", "donee", "slow", "Slow path"})
    EXPECT_EQ(App.counts(Line), "") << Line;
}

TEST(Matching, ALongTextSurvivesWordsAroundIt) {
  const Sketch App({"falling back to the reference kernel"});
  EXPECT_EQ(App.counts("myapp falling back to the reference kernel for now"),
            "10:1");
}

TEST(Matching, ATemplateThatSaysNothingClaimsNothing) {
  const Sketch App(
      {"%s", "%s: %s", "error: %s", "%d %d", "%s for %s", "-----"});
  EXPECT_EQ(App.counts("a\na: b\nerror: b\n1 2\na for b\n-----"), "");
}

TEST(Matching, TheMostSpecificTemplateWins) {
  const Sketch App({"cannot open %s", "cannot open file %s", "cannot open file",
                    "expert %d took %s", "expert %d took %f of all"});
  EXPECT_EQ(App.counts("cannot open door"), "10:1");
  EXPECT_EQ(App.counts("cannot open file a.txt"), "20:1");
  EXPECT_EQ(App.counts("cannot open file"), "30:1");
  EXPECT_EQ(App.counts("expert 3 took a rest"), "40:1");
  EXPECT_EQ(App.counts("expert   3 took 1.5e-3 of all"), "50:1");
}

TEST(Matching, ANumberIsNoWord) {
  const Sketch App({"size %dx%dx%d", "%d rows lost", "page %x is %f."});
  EXPECT_EQ(App.counts("size 0x5x-3\n[t] 12 rows lost\npage 0xff is nan."),
            "10:1 20:1 30:1");
  EXPECT_EQ(App.counts("size axbxc\nall rows lost\npage two is 1.0."), "");
}

TEST(Matching, LinesOfOneShapeMayDifferByALiteralDigit) {
  const Sketch App({"kernel fp16 is missing", "kernel fp32 is missing",
                    "queue has %d items", "queue has 0 items"});
  EXPECT_EQ(
      App.counts("kernel fp64 is missing\nkernel fp16 is missing\nkernel fp32 "
                 "is missing\n"
                 "queue has 7 items\nqueue has 0 items\nqueue has 8 items"),
      "10:1 20:1 30:2 40:1");
}

TEST(Matching, BraceFormatsAndStreamsGoByType) {
  const auto Fits = [](TextPiece Hole, StringRef Line) {
    Sketch App;
    App.add("got %d items", 10).Statements[0].Template[1] = std::move(Hole);
    return !App.counts(Line).empty();
  };
  EXPECT_TRUE(Fits({TextPiece::Integer, "{:>4}"}, "got   12 items"));
  EXPECT_FALSE(Fits({TextPiece::Integer, "{:>4}"}, "got some items"));
  EXPECT_TRUE(Fits({TextPiece::Integer, "{:*>4}"}, "got **12 items"));
  EXPECT_TRUE(Fits({TextPiece::Integer, "{:#x}"}, "got 0x1f items"));
  EXPECT_TRUE(Fits({TextPiece::Integer, ""}, "got ff items"));
  EXPECT_TRUE(Fits({TextPiece::Floating, "{}"}, "got -inf items"));
  EXPECT_TRUE(Fits({TextPiece::String, ""}, "got no more items"));
}

TEST(Matching, TheSourcesPathMayDifferFromBuildToBuild) {
  const Sketch App({"[../src/app.c:10] no device"});
  EXPECT_EQ(App.counts("[/ci/work/app.c:12] no device"), "10:1");
}

TEST(Matching, MessagesWithNoLineEndAreEachCounted) {
  const Sketch App({"cache of layer %d is cold", "skipping tensor %s"});
  EXPECT_EQ(App.counts("cache of layer 1 is coldcache of layer 2 is cold"),
            "10:2");
  EXPECT_EQ(App.profile("skipping tensor askipping tensor a")
                .Sources[0]
                .Seen.MostCopies,
            2U);
}

TEST(Matching, AMessageMayRunIntoAnother) {
  const Sketch App({"cache %d is cold", "falling back to the reference"});
  const Profile Run =
      App.profile("cache 1 is cold09:15:02 W falling back to the reference\n"
                  "cache 1 is cold09:15:03 W falling back to the reference");
  ASSERT_EQ(Run.Sources.size(), 2U);
  for (const Source &S : Run.Sources)
    EXPECT_EQ(S.Seen.MostCopies, 2U);
  EXPECT_EQ(App.counts("cache 1 is colder than ever"), "");
}

TEST(Matching, TheLastValueMayBeEmpty) {
  const Sketch App({"using the reference %s", "no kernel", "no kernel %s"});
  EXPECT_EQ(App.counts("using the reference \nusing the reference"), "10:2");
  EXPECT_EQ(App.counts("using the references"), "");
  EXPECT_EQ(App.counts("no kernel"), "20:1");
  EXPECT_EQ(App.counts("no kernel [fp16]"), "30:1");
}

TEST(Matching, AValueMayHoldAnotherMessage) {
  const Sketch App({"the peer has hung up: %s", "timed out"});
  EXPECT_EQ(App.counts("the peer has hung up: timed out"), "10:1");
}

TEST(Matching, AProgramMayPrintJSONByItself) {
  const Sketch App({R"({"level":"warn","msg":"queue %d is full"})"});
  EXPECT_EQ(App.counts(R"({"level":"warn","msg":"queue 3 is full"})"), "10:1");
}

TEST(Ties, StayTiesWithoutAHint) {
  EXPECT_EQ(Sketch({"out of memory", "out of memory"}).counts("out of memory"),
            "10|20:1");
  EXPECT_EQ(Sketch({"left %s right", "left %s right"})
                .counts("app.c:15] left x right"),
            "10|20:1");
}

TEST(Ties, AreBrokenByTheFileAndTheNearestLine) {
  Sketch App({"out of memory", "out of memory"});
  App.add("out of memory", 30, "run", "/src/net.c");
  EXPECT_EQ(App.counts("src/app.c:17] out of memory"), "20:1");
  EXPECT_EQ(App.counts("app.c(12): out of memory"), "10:1");
  EXPECT_EQ(App.counts("net.c:10] out of memory"), "30:1");
  EXPECT_EQ(App.counts("subnet.c:10] out of memory"), "10|20|30:1");
  EXPECT_EQ(App.counts(R"({"msg":"out of memory","file":"app.c","line":19})"),
            "20:1");
}

TEST(Ties, AllowForSourceThatHasMoved) {
  const Sketch App({"out of memory", "out of memory", "ready"});
  // Both were 9 lines further up, as the third shows.
  EXPECT_EQ(App.counts("app.c:11] out of memory\napp.c:21] ready"),
            "20:1 30:1");
  EXPECT_EQ(App.counts("app.c:11] out of memory"), "10:1");
  EXPECT_EQ(App.counts("app.c:1] out of memory\napp.c:11] out of memory\n"
                       "app.c:11] out of memory"),
            "10:1 20:2");
}

TEST(Ties, AreBrokenByTheFunctionOrTheLevel) {
  Sketch App;
  App.add("%s: cannot load it", 10, "Model::open").Severity = Level::Error;
  App.add("%s: cannot load it", 20, "load").Severity = Level::Warning;
  EXPECT_EQ(App.counts("open: cannot load it"), "10:1");
  EXPECT_EQ(App.counts("reopen: cannot load it"), "10|20:1");
  EXPECT_EQ(App.counts("[warning] x: cannot load it"), "20:1");
}

/// Whatever values a statement prints, behind whatever prefix, it is found
/// among others that are made of the same words.
TEST(Matching, FindsWhatWasPrinted) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must recur.
  std::mt19937 Random(1);
  const auto Pick = [&](ArrayRef<StringRef> From) {
    return From[Random() % From.size()].str();
  };
  constexpr unsigned Statements = 300;
  Sketch App;
  std::string Log;
  for (unsigned Line = 1; Line <= Statements; ++Line) {
    std::string Format;
    std::string Printed;
    const unsigned Mark = Random() % 6;
    for (unsigned Word = 0; Word < 6; ++Word) {
      const std::string Text =
          (Word == Mark
               ? "part" + std::to_string(Line) + "z"
               : Pick({"cannot", "load", "the", "tensor", "of", "layer"})) +
          " ";
      const unsigned Hole = Random() % 4;
      Format += Text + (Hole == 0 ? "%d " : Hole == 1 ? "'%s' " : "");
      Printed += Text + (Hole == 0   ? Pick({"0 ", "-12 ", "  7 "})
                         : Hole == 1 ? Pick({"'' ", "'of the' ", "'it's' "})
                                     : "");
    }
    App.add(Format, Line);
    Log += Pick({"", "[rank3]:", "09:15:02 W "}) + Printed + "\n";
  }
  const Profile Run = App.profile(Log);
  ASSERT_EQ(Run.Sources.size(), Statements);
  for (const Source &S : Run.Sources)
    EXPECT_EQ(S.Seen.FirstAt.Line, S.Sites.front().Line);
}

} // namespace

} // namespace clang::tidy::logtidy
