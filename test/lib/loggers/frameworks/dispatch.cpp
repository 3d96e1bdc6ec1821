// An operator's dispatch on types, shapes and devices hides no repeat.
// RUN: %outcomes %frameworks
#include <string>
#include <torch/extension.h>
#include <tuple>

at::Tensor slow(const at::Tensor &);
int get_env(const std::string &name, int otherwise = 0);

// Tests of a tensor's form are dispatch. Tests of its data make a rare branch.
static void byForm() { LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
static void byData() { LOG_WARN("the plain kernel runs"); } // low [remote]
static void formed(const at::Tensor &x) { if (x.size(0) > 8) byForm(); }
static void valued(const at::Tensor &x) { if (x.item<float>() > 8) byData(); }
void nested(const at::Tensor &x) {
  if (!x.is_contiguous()) formed(x);
  if (x.item<float>() > 0) valued(x);
}

// The macro makes two lambdas of one, and only the second can print.
#define FOR_TYPES(x, ...) \
  if ((x).size(0) == 4) { using T = float; __VA_ARGS__(); } else { using T = short; __VA_ARGS__(); }
void typed(const at::Tensor &x) {
  FOR_TYPES(x, [&] { if (sizeof(T) == 2) LOG_WARN("the plain kernel runs"); }) // high [uniform-passes]
}

// A tensor is a result, and a number may be a failure.
at::Tensor gives_tensor(const at::Tensor &x) {
  if (x.size(0) % 8) { LOG_WARN("the plain kernel runs"); return slow(x); } // high [uniform-passes]
  return x;
}
int gives_number(const at::Tensor &x) {
  if (x.size(0) % 8) { LOG_WARN("the plain kernel runs"); return slow(x).item<int>(); } // low [unknown-result]
  return 0;
}

// Each name of a structured binding has its own value.
std::tuple<int, int> get_shape(const at::Tensor &);
static std::tuple<int, int, float> prepare(const at::Tensor &x) {
  const auto [outer, inner] = get_shape(x);
  return {outer, inner * 2, x.item<float>()};
}
void bound(const at::Tensor &x) {
  const auto [outer, inner, peak] = prepare(x);
  if (outer % 8) LOG_WARN("the plain kernel runs for %d by %d", outer, inner); // high [uniform-passes]
  if (outer % 8) LOG_WARN("the plain kernel runs for %f", peak); // low [unknown-argument]
  if (get_env("GEMM_DEBUG"))
    LOG_WARN("the plain kernel runs"); // silent [opt-in]
}

// A list that has been filled passes the test for an empty one.
void filled(const at::Tensor &x) {
  if (x.size(0) % 8) LOG_WARN("the plain kernel runs"); // high [uniform-passes]
  std::vector<int> tiles;
  tiles.push_back(64);
  if (tiles.empty()) throw 0;
}
void unfilled(const at::Tensor &x) {
  if (x.size(0) % 8) LOG_WARN("the plain kernel runs"); // silent [ends-program]
  std::vector<int> tiles;
  if (tiles.empty()) throw 0;
}

TORCH_LIBRARY(demo, m) {
  m.def("nested", nested).def("typed", typed).def("bound", bound).def("filled", filled).def("unfilled", unfilled);
  m.def("gives_tensor", gives_tensor).def("gives_number", gives_number);
}
