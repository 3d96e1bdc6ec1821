//===--- ReferenceTest.cpp - The reference's numbers and refusals ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dispatch.h"
#include "Model.h"

#include <gtest/gtest.h>
#include <logtidy/log.h>
#include <spdlog/sinks/ostream_sink.h>

#include <cmath>
#include <sstream>

using namespace moe;

namespace {

/// Owns a seeded problem of three experts, the second of which has no rows.
struct Problem {
  Problem(int M, int N, int K, WeightType Type = WeightType::Float32,
          int Padding = 0)
      : RowOffsets{0, M / 3, M / 3, M - 1}, Output(1UL * M * N) {
    std::mt19937 Random(M + N + K);
    Input = randomValues(Random, 1UL * M * K, 1);
    // Multiples of Int8Scale, which both types hold exactly.
    Weights = randomValues(Random, 3UL * N * (K + Padding), 127);
    Int8Weights.reserve(Weights.size());
    for (float &Weight : Weights) {
      Int8Weights.push_back(static_cast<int8_t>(Weight));
      Weight = Int8Weights.back() * Int8Scale;
    }
    Gemm = {3,
            M,
            N,
            K,
            RowOffsets.data(),
            Input.data(),
            Weights.data(),
            Type,
            K + Padding,
            Output.data()};
    if (Type == WeightType::Int8)
      Gemm.Weights = Int8Weights.data();
  }

  /// Against the definition, in double precision.
  double largestError() const {
    double Largest = 0;
    for (int Row = 0; Row < Gemm.M - 1; ++Row)
      for (int Column = 0; Column < Gemm.N; ++Column) {
        const int Expert = Row < RowOffsets[1] ? 0 : 2;
        double Error = Output[Row * Gemm.N + Column];
        for (int I = 0; I < Gemm.K; ++I)
          Error -= static_cast<double>(Input[Row * Gemm.K + I]) *
                   Weights[(Expert * Gemm.N + Column) * Gemm.WeightStride + I];
        Largest = std::max(Largest, std::isnan(Error) ? INFINITY : fabs(Error));
      }
    return Largest;
  }

  std::vector<int> RowOffsets;
  std::vector<float> Input, Weights, Output;
  std::vector<int8_t> Int8Weights;
  GroupedGemm Gemm;
};

void expectRightOnAnyShape(void (*Multiply)(const GroupedGemm &)) {
  for (const WeightType Type : {WeightType::Float32, WeightType::Int8})
    for (const int Padding : {0, 3})
      for (const auto &[M, N, K] :
           {std::tuple(2, 1, 1), {50, 17, 33}, {128, 128, 128}}) {
        const Problem Case(M, N, K, Type, Padding);
        Multiply(Case.Gemm);
        EXPECT_LT(Case.largestError(), 1e-5) << M << "x" << N << "x" << K;
      }
}

std::vector<float> sample(size_t Count) {
  std::mt19937 Random(Count);
  return randomValues(Random, Count, 1.7F);
}

void expectNear(const std::vector<float> &Actual,
                const std::vector<float> &Expected, double Tolerance) {
  ASSERT_EQ(Actual.size(), Expected.size());
  for (size_t I = 0; I < Actual.size(); ++I)
    ASSERT_NEAR(Actual[I], Expected[I], Tolerance) << "at " << I;
}

TEST(Cpu, MultipliesAnyShape) { expectRightOnAnyShape(gemmOnCpu); }

TEST(Cpu, ALayerComputesItsDefinition) {
  constexpr size_t Hidden = 6, Tokens = 9;
  ModelConfig Config;
  Config.Hidden = Hidden;
  std::mt19937 Random(Config.Experts), Replay = Random;
  const Layer Tested(Config, Random);
  Replay.discard(Config.Experts * Hidden); // The router.
  const std::vector<float> Weights = randomValues(
      Replay, 2 * Hidden * Hidden * Config.Experts, 127 * Int8Scale);

  std::vector<float> Actual = sample(Tokens * Hidden), Expected = Actual;
  const std::vector<Route> Routes = Tested.route(Actual);
  for (size_t Token = 0; Token < Tokens; ++Token) {
    const auto &[Experts, Probabilities] = Routes[Token];
    EXPECT_NE(Experts[0], Experts[1]);
    EXPECT_GE(Probabilities[0], Probabilities[1]);
    const auto Project = [&](size_t Row) {
      float Sum = 0;
      for (size_t I = 0; I < Hidden; ++I)
        Sum += Actual[Token * Hidden + I] * Weights[Row * Hidden + I];
      return Sum;
    };
    float *Out = &Expected[Token * Hidden], Squares = 0;
    for (size_t I = 0; I < Hidden; ++I) {
      for (int Rank = 0; Rank < Route::Width; ++Rank) {
        const size_t Row = Hidden * 2 * Experts[Rank] + I;
        Out[I] += Probabilities[Rank] * Project(Row) * Project(Row + Hidden) /
                  (1 + std::exp(-Project(Row)));
      }
      Squares += Out[I] * Out[I];
    }
    for (size_t I = 0; I < Hidden; ++I)
      Out[I] /= std::sqrt(Squares / Hidden);
  }
  Tested.forward(Device(), SkipThresholds(), Actual);
  expectNear(Actual, Expected, 1e-5);
}

TEST(Cpu, PaddingChangesNothingAndSkippingSomething) {
  const std::vector<float> Input = sample(20UL * 16);
  ModelConfig Config = {3, 16};
  Model Plain(Config, Device());
  const std::vector<float> Dense = Plain.forward(Input);
  Config.WeightPadding = 5;
  EXPECT_EQ(Model(Config, Device()).forward(Input), Dense);
  Plain.setThresholds(Plain.calibrate(Input));
  EXPECT_NE(Plain.forward(Input), Dense);
}

/// The choice reads only a device's description, so it needs no GPU.
class Choice : public testing::Test {
protected:
  Choice() {
    logtidy::logger().sinks() = {
        std::make_shared<spdlog::sinks::ostream_sink_st>(Log)};
    logtidy::logger().set_pattern("%v");
    logtidy::logger().set_level(spdlog::level::debug);
    logtidy_once_rearm();
  }
  ~Choice() override { logtidy::logger().sinks().clear(); }

  /// What asking for 25 layers prints.
  std::string ask(const Device &Target, const Problem &Case, GemmPath Path) {
    Log.str("");
    for (int I = 0; I < 25; ++I)
      EXPECT_EQ(choosePath(Target, Case.Gemm), Path);
    return Log.str();
  }

  const Device Gpu = {"GPU", true, true};
  const std::string Refusal = "tensor cores disabled: ";
  std::ostringstream Log;
};

TEST_F(Choice, AnEligibleProblemIsSilent) {
  EXPECT_EQ(ask(Gpu, {128, 128, 256}, GemmPath::TensorCores), "");
  EXPECT_EQ(ask(Gpu, {129, 256, 128}, GemmPath::TensorCores), "");
}

TEST_F(Choice, EachUnalignedSizeIsRefusedOnce) {
  EXPECT_EQ(ask(Gpu, {127, 128, 128}, GemmPath::CudaKernel),
            Refusal + "unaligned size 127x128x128\n");
  EXPECT_EQ(ask(Gpu, {128, 192, 128}, GemmPath::CudaKernel),
            Refusal + "unaligned size 128x192x128\n");
  EXPECT_EQ(ask(Gpu, {128, 128, 64}, GemmPath::CudaKernel),
            Refusal + "unaligned size 128x128x64\n");
  EXPECT_EQ(ask(Gpu, {127, 128, 128}, GemmPath::CudaKernel), "");
}

TEST_F(Choice, EachOtherReasonIsGivenOnce) {
  EXPECT_EQ(ask(Gpu, {128, 128, 128, WeightType::Int8}, GemmPath::CudaKernel),
            Refusal + "unsupported weight type\n");
  EXPECT_EQ(
      ask(Gpu, {128, 128, 128, WeightType::Float32, 1}, GemmPath::CudaKernel),
      Refusal + "weights are not contiguous\n");
  EXPECT_EQ(ask({"GPU", true, false}, {128, 128, 128}, GemmPath::CudaKernel),
            Refusal + "cuBLAS is unavailable\n");
  EXPECT_EQ(ask({"CPU", false, true}, {128, 128, 128}, GemmPath::Cpu),
            Refusal +
                "no GPU\nCUDA kernel unavailable: falling back to the CPU\n");
}

class Gpu : public testing::Test {
protected:
  void SetUp() override {
    if (!Found.HasGpu)
      GTEST_SKIP() << "no GPU, or a build without CUDA";
  }

  const Device Found = findDevice();
};

TEST_F(Gpu, TheKernelMultipliesAnyShape) {
  expectRightOnAnyShape(gemmOnCudaKernel);
}

TEST_F(Gpu, TensorCoresMultiplyWithinTf32Precision) {
  if (!Found.HasCublas)
    GTEST_SKIP() << "no cuBLAS";
  const Problem Case(130, 256, 128);
  gemmOnTensorCores(Case.Gemm);
  EXPECT_LT(Case.largestError(), 1e-2);
}

// One layer: in a deeper model, rounding may send a token to another expert.
TEST_F(Gpu, ALayerAgreesWithTheCpuOnBothPaths) {
  for (const int Hidden : {96, 128}) {
    const std::vector<float> Input = sample(64UL * Hidden);
    expectNear(Model({1, Hidden}, Found).forward(Input),
               Model({1, Hidden}, Device()).forward(Input), 2e-2);
  }
}

TEST_F(Gpu, TheKernelWarnsOnceAcrossThreadsAndLaunches) {
  Problem Case(64, 64, 16);
  for (float &Value : Case.Input)
    Value = NAN;
  testing::internal::CaptureStdout();
  gemmOnCudaKernel(Case.Gemm);
  gemmOnCudaKernel(Case.Gemm);
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "grouped GEMM: a result is not finite\n");
}

} // namespace
