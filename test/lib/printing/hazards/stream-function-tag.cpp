// The argument of the function that gives the stream is part of the line, and so a key.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
#include <iostream>
#include <string>
static std::ostream &log_warning(const std::string &tag) { return std::cerr << "[" << tag << "] "; }
struct Layer { std::string type; bool fused;
  int forward(int x) const {
    if (!fused)
      log_warning(type) << "the fused kernel is unavailable\n";
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once per distinct 'type' [logtidy-per-layer]
    return x + 1;
  } };
int main() { const Layer a{"conv", false}, b{"pool", false}; int x = 0; for (int i = 0; i < 20; ++i) x = b.forward(a.forward(x)); }
