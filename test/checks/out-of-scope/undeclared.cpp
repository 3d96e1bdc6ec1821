// A name that the compiler rejects, or binds to a function. Our fix wins over
// Clang's guess at a typo, which stays for the errors that are not ours.
// RUN: not %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | grep -v CHECK | FileCheck %s --implicit-check-not='{{:[0-9]+: warning}}:'

#include <cstdio>
#include <ctime>
#include <glog/logging.h>

int measure();

void rejected(bool remote, int layer_id) {
  if (!remote) {
    const int layer_idx = measure();
  }
  LOG(INFO) << "layer " << layer_idx;
  // CHECK: :[[@LINE-1]]:3: warning: 'layer_idx' is logged outside its scope [logtidy-out-of-scope]
  // CHECK: error: use of undeclared identifier 'layer_idx' [clang-diagnostic-error]
}

void typo(int batches) {
  std::printf("batches %d\n", batchs);
  // CHECK: error: use of undeclared identifier 'batchs'; did you mean 'batches'?
}

int notALog(bool remote) {
  if (!remote) {
    const int slots = measure();
  }
  return slots;
}

void misbound(bool timed) {
  if (timed) {
    const int time = measure();
  }
  std::printf("took %d\n", time);
  // CHECK: :[[@LINE-1]]:3: warning: 'time' is logged outside its scope; here the name means a function
  std::printf("clock at %p\n", clock);
}
