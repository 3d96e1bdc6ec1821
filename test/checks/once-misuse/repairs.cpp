// Keying a guard brings the hidden lines to light; a static flag ends the flood.
// RUN: %fix-and-run --lines=13 --gains=6 %s %t -- -std=c++17 %runtime -lglog
// RUN: FileCheck %s < %t/repairs.cpp
#include <cstdio>
#include <glog/logging.h>
#include <logtidy/once.h>
#include <mutex>

struct Joint { const char *name; };

static void report(const Joint &j) {
  // CHECK: {{^}}  LOGTIDY_ONCE_PER((j.name), std::printf("%s: ours\n", j.name));
  LOGTIDY_ONCE(std::printf("%s: ours\n", j.name));
  // CHECK: {{^}}  LOGTIDY_ONCE_PER((j.name), LOG(WARNING) << j.name << ": glog");
  LOG_FIRST_N(WARNING, 1) << j.name << ": glog";
  // CHECK: {{^}}  LOGTIDY_ONCE_PER((j.name), std::printf("%s: flag\n", j.name));
  static bool warned = false;
  if (!warned) {
    warned = true;
    std::printf("%s: flag\n", j.name);
  }
  // CHECK: {{^}}  LOGTIDY_ONCE_PER((j.name), std::printf("%s: token\n", j.name));
  static std::once_flag token;
  std::call_once(token, [&] { std::printf("%s: token\n", j.name); });
  // CHECK: {{^}}  LOGTIDY_ONCE_PER((j.name), std::printf("%s: initialiser\n", j.name));
  [[maybe_unused]] static const bool told = [&] {
    std::printf("%s: initialiser\n", j.name);
    return true;
  }();
  static std::atomic<bool> noted{false};
  if (!noted.exchange(true))
    std::printf("%s: unbraced\n", j.name);

  // CHECK: {{^}}  static bool printed = false;
  bool printed = false;
  if (!printed) {
    printed = true;
    std::puts("encoders are unavailable");
  }
}

int main(int, char **argv) {
  google::InitGoogleLogging(argv[0]);
  FLAGS_logtostderr = true;
  FLAGS_log_prefix = false;
  for (int i = 0; i < 9; ++i) {
    report({"knee"});
    report({"hip"});
  }
}
