// The real headers of each built-in library, as system headers.
// RUN: %tidy %repeats %s -- -std=c++17 %spdlog %runtime | %filecheck %s
#include <fmt/core.h>
#include <fstream>
#include <glog/logging.h>
#include <iostream>
#include <logtidy/log.h>
#include <spdlog/spdlog.h>
#include <syslog.h>

struct Layer {
  bool slow;
  int heads;
  std::shared_ptr<spdlog::logger> log;

  void forward(std::ofstream &file, std::FILE *handle) {
    if (slow) std::printf("fusion is unavailable for %d\n", heads);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
    if (slow) std::fputs("fusion is unavailable\n", stderr);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (slow) std::fputs("fusion is unavailable\n", handle);
    if (slow) std::cerr << "fusion is unavailable for " << heads << std::endl;
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
    if (slow) file << "fusion is unavailable\n";
    if (slow) fmt::print(stderr, "fusion is unavailable for {}\n", heads);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
    if (slow) fmt::print(handle, "fusion is unavailable\n");
    if (slow) syslog(LOG_DAEMON | LOG_WARNING, "fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (slow) syslog(LOG_DEBUG, "fusion is slow");
    if (slow) spdlog::warn("fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (slow) spdlog::log(spdlog::level::debug, "fusion is slow");
    if (slow) log->info("fusion is unavailable for {}", heads);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once per distinct 'heads', 'log->name()' and 'log.get()' [logtidy-per-layer]
    if (slow) SPDLOG_LOGGER_WARN(log, "fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once per distinct 'log->name()' and 'log.get()' [logtidy-per-layer]
    if (slow) SPDLOG_DEBUG("fusion is unavailable");
    if (slow) LOG(WARNING) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (slow) VLOG(1) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (slow) VLOG(1) << "fusion is slow";
    if (slow) PLOG(WARNING) << "fusion is unavailable";
    if (slow) { LOG_EVERY_N(WARNING, 100) << "fusion is unavailable"; }
    LOG_IF(INFO, slow) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    CHECK(heads > 0) << "no heads is unsupported";
    if (slow) LOGTIDY_WARN("fusion is unavailable for {}", heads);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats for every layer; log it once per distinct 'heads' [logtidy-per-layer]
    if (slow) LOGTIDY_WARN_ONCE("fusion is unavailable for {}", heads);
    if (heads > 64) LOG(FATAL) << "this many heads are unsupported";
  }
};
