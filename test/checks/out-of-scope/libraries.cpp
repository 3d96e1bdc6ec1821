// The check sees through the real spdlog and glog headers.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w %spdlog | %filecheck %s

#include <glog/logging.h>
#include <spdlog/spdlog.h>

int measure();

void logs(bool wanted, int kind, const int *pointer) {
  int size, bits;
  if (wanted) {
    const int inner = size = measure();
  }
  spdlog::info("size {}", size);
  // CHECK: :[[@LINE-1]]:3: warning: 'size' is logged
  SPDLOG_WARN("size {}", size);
  // CHECK: :[[@LINE-1]]:3: warning: 'size' is logged
  VLOG(1) << "size " << size;
  // CHECK: :[[@LINE-1]]:3: warning: 'size' is logged
  LOG_IF(INFO, wanted) << "size " << size;
  SPDLOG_DEBUG("inner {}", inner);
  // CHECK: :[[@LINE-1]]:3: warning: 'inner' is logged outside its scope

  if (kind == 0)
    bits = 8;
  else
    LOG(FATAL) << "unknown kind";
  CHECK(pointer != nullptr) << "no pointer";
  LOG(INFO) << "bits " << bits << " at " << *pointer;
}
