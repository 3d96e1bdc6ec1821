// The tag is a string, and so is keyed by content. Both tags live at one address.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
#include <iostream>
#include <sstream>
#include <string>
struct LogLine { std::ostringstream out; explicit LogLine(const std::string &tag) { out << '[' << tag << "] "; } ~LogLine() { std::cerr << out.str() << '\n'; } std::ostream &stream() { return out; } };
#define LOG_WARN(tag) LogLine(tag).stream()
static int forward(const std::string &type, bool fused, int x) {
  if (!fused)
    LOG_WARN(type) << "the fused kernel is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once per distinct 'type' [logtidy-per-layer]
  return x + 1;
}
static int run(const char *name) { const std::string type = name; int x = 0; for (int i = 0; i < 20; ++i) x = forward(type, false, x); return x; }
int main() { run("conv"); run("pool"); }
