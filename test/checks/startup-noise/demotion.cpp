// The opt-in fix takes each library's lines to DEBUG, where they can be switched on.
// RUN: cp %s %t.cpp
// RUN: %tidy --checks=-*,logtidy-startup-noise --fix %t.cpp -- -std=c++17 %spdlog \
// RUN:   | FileCheck %s --check-prefix=NOTE
// RUN: diff %s %t.cpp
// RUN: %tidy --checks=-*,logtidy-startup-noise --fix-notes %t.cpp -- -std=c++17 %spdlog
// RUN: FileCheck %s --check-prefix=FIXED < %t.cpp
// RUN: clang++ -std=c++17 -Wall -Werror %spdlog %t.cpp -lspdlog -lfmt -lglog -o %t
// RUN: %t 2>&1 | count 0
// RUN: %t verbose 2>&1 | count 5
#include <glog/logging.h>
#include <spdlog/spdlog.h>
#include <syslog.h>

static void init(int heads, spdlog::logger &log) {
  // FIXED: {{^}}  spdlog::debug("heads = {}", heads);
  spdlog::info("heads = {}", heads);
  // FIXED: {{^}}  log.debug("heads = {}", heads);
  log.info("heads = {}", heads);
  // FIXED: {{^}}  spdlog::log(spdlog::level::debug, "heads = {}", heads);
  spdlog::log(spdlog::level::info, "heads = {}", heads);
  // FIXED: {{^}}  VLOG(1) << "heads = " << heads;
  LOG(INFO) << "heads = " << heads;
  // FIXED: {{^}}  VLOG_IF(1, heads > 1) << "heads = " << heads;
  LOG_IF(INFO, heads > 1) << "heads = " << heads;
}

void initCompiledOut(int heads) {
  // NOTE: :[[@LINE+2]]:3: note: log it at the debug level; this build compiles that level out
  // FIXED: {{^}}  SPDLOG_DEBUG("heads = {}", heads);
  SPDLOG_INFO("heads = {}", heads);
}

void initDaemon(int heads) {
  // FIXED: {{^}}  syslog(LOG_DEBUG, "heads = %d", heads);
  syslog(LOG_INFO, "heads = %d", heads);
}

int main(int argc, char **argv) {
  google::InitGoogleLogging(argv[0]);
  FLAGS_logtostderr = true;
  if (argc > 1) {
    FLAGS_v = 1;
    spdlog::set_level(spdlog::level::debug);
  }
  init(8, *spdlog::default_logger());
}
