// A library's template runs the project's constructors, which may begin a line.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <algorithm>
#include <cstdio>
#include <memory>
#include <vector>

struct Shard { Shard() { std::fputs("loading... ", stderr); } };
struct Quiet { void describe() const { std::fputs("quiet: ", stderr); } };

struct Made {
  void forward(bool slow) {
    const auto shard = std::make_unique<Shard>();
    if (slow) std::fputs("mapping is unavailable\n", stderr);
    // CHECK: :[[@LINE-1]]:15: note: check the fix first: it may end a line that other code has begun
  }
};
struct Grown {
  void forward(std::vector<Shard> &shards, bool slow) {
    shards.resize(shards.size() + 1);
    if (slow) std::fputs("mapping is unavailable\n", stderr);
    // CHECK: :[[@LINE-1]]:15: note: check the fix first: it may end a line that other code has begun
  }
};
static void printExtent(int extent) { std::printf("[%d]", extent); }
struct Listed {
  void forward(const std::vector<int> &shape, bool slow) {
    std::for_each(shape.begin(), shape.end(), printExtent);
    if (slow) std::puts("is an unsupported shape");
    // CHECK: :[[@LINE-1]]:15: note: check the fix first: it may end a line that other code has begun
  }
  void backward(const std::vector<int> &shape, bool slow) {
    const auto show = [](auto extent) { std::printf("[%d]", extent); };
    std::for_each(shape.begin(), shape.end(), show);
    if (slow) std::puts("is an unsupported shape");
    // CHECK: :[[@LINE-1]]:15: note: check the fix first: it may end a line that other code has begun
  }
};
struct Silent {
  void forward(bool slow) {
    const auto quiet = std::make_unique<Quiet>();
    if (slow) std::fputs("mapping is unavailable\n", stderr);
    // CHECK: :[[@LINE-1]]:15: warning:
  }
};
