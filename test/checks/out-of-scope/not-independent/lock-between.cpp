// The log reads what the lock protects.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime | %filecheck %s
#include <cstdio>
#include <mutex>
#include <thread>
static std::mutex g_lock; static int g_rows;
static double measure() { return 0.25; }
static void report(bool validate) {
  double error = 0;
  if (validate) {
    error = measure();
  }
  std::lock_guard<std::mutex> hold(g_lock);
  std::printf("largest error: %g over %d rows\n", error, g_rows);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but it would then run before code that may print, wait or change its values
}
int main() { g_lock.lock(); g_rows = -1; std::thread t(report, true); std::this_thread::sleep_for(std::chrono::milliseconds(300)); g_rows = 500; g_lock.unlock(); t.join(); }
