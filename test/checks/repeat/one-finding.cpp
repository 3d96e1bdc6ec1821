// One message is one finding, and a NOLINT for either check covers both.
// RUN: %tidy %repeats %s -- -std=c++17 | %filecheck %s
// RUN: %tidy --checks=-*,logtidy-hot-loop %s -- -std=c++17 | %filecheck %s --check-prefix=LOOP
#include <cstdio>

#define LOGE(...) do { std::fprintf(stderr, __VA_ARGS__); std::fprintf(stderr, "\n"); } while (0)

template <typename T> struct Layer {
  bool fused;
  void forward(int n) const {
    for (int i = 0; i < n; ++i) {
      if (!fused) {
        // LOOP: :[[@LINE+1]]:9: warning: this message repeats on every pass of a loop
        LOGE("this layer is deprecated");
        // CHECK: :[[@LINE-1]]:9: warning: this message repeats for every layer; log it once [logtidy-per-layer]
        // CHECK: :[[@LINE-5]]:5: note: it is printed again by this loop
        // CHECK: :[[@LINE-7]]:8: note: 'Layer::forward' runs for every layer, step or request
        // CHECK: :[[@LINE+1]]:9: note: the message goes on here
        LOGE("please use a dense layer");
      }
      if (!fused) LOGE("fusion is deprecated"); // NOLINT(logtidy-hot-loop)
      if (!fused) LOGE("fusion is deprecated"); // NOLINT(logtidy-per-layer)
    }
  }
};
template struct Layer<float>;
template struct Layer<double>;
