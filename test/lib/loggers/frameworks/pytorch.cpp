// What PyTorch or pybind11 is handed is per-layer code, if it takes a tensor.
// RUN: %outcomes %frameworks
// RUN: %tidy %repeats %s -- %frameworks | FileCheck %s
#include <iostream>
#include <optional>
#include <string>
#include <torch/extension.h>

#define SLOW(x) (x).size(-1) % 8 != 0

void defined(const at::Tensor &x, int64_t eps) { if (SLOW(x)) LOG_WARN("the plain kernel runs for %ld", eps); } // high [uniform-passes]
// CHECK: :[[@LINE-1]]:{{.*}} repeats for every layer; log it once per distinct 'eps'
// CHECK: :[[#DEF:]]:5: note: 'defined' is registered with PyTorch here, and runs for every layer or step
// CHECK-NEXT: m.def("defined"
void keyed(const std::optional<at::Tensor> &x) { if (x) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void listed(at::TensorList all) { if (all.size() > 2) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void shimmed(at::Tensor x) { if (SLOW(x)) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void old_style(at::Tensor x) { if (SLOW(x)) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void boxed(const c10::OperatorHandle &, std::vector<c10::IValue> *) { LOG_WARN("the CPU runs it"); } // high [uniform-passes]
void by_helper(at::Tensor x) { if (SLOW(x)) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]

// These take no tensor, are named for set-up, or are handed to nobody.
void set_threads(int64_t count) { if (count % 2) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
void load_weights(at::Tensor x) { if (SLOW(x)) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
void unbound(at::Tensor x) { if (SLOW(x)) LOG_WARN("the plain kernel runs"); } // low [outside-caller]

template <typename... T> auto shim(void (*function)(T...)) {
  return [function](T... values) { function(values...); };
}
static void offer(torch::Library &m, void (*function)(at::Tensor)) { m.def("by_helper", function); }

TORCH_LIBRARY(demo, m) {
  m.def("defined", &defined).def("set_threads", set_threads).def("load_weights", &load_weights);
  m.impl("keyed", torch::kCPU, &keyed);
  m.impl("listed", TORCH_FN(listed));
  m.impl("shimmed", shim(&shimmed));
  m.fallback(torch::CppFunction::makeFromBoxedFunction<&boxed>());
  offer(m, by_helper);
}
static auto registry = torch::RegisterOperators().op("demo::old_style", &old_style);

struct Gelu : torch::autograd::Function<Gelu> {
  static at::Tensor backward(torch::autograd::AutogradContext *, at::Tensor x) {
    // CHECK: :[[@LINE-1]]:21: note: 'Gelu::backward' is an entry point of PyTorch, and runs for every layer or step
    if (SLOW(x)) LOG_WARN("the plain kernel runs"); // high [uniform-passes]
    return x;
  }
};

struct Cache {
  virtual ~Cache() = default;
  virtual void append(at::Tensor) {}
  void resize(int pages) { if (pages % 2) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
};
struct PagedCache : Cache {
  void append(at::Tensor x) override { if (SLOW(x)) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
};

// A tensor's shape and device, and an operator's options, take few values. Its data does not.
void values(at::Tensor x, std::string reduce, std::string path) {
  if (SLOW(x)) std::cerr << "warning: copying " << x.sizes() << "\n"; // high [uniform-passes]
  if (SLOW(x)) std::cerr << "warning: copying to " << x.device() << "\n"; // high [uniform-passes]
  if (reduce != "sum") LOG_WARN("the plain kernel runs for %s", reduce.c_str()); // high [uniform-passes]
  if (SLOW(x)) LOG_WARN("the plain kernel runs for %s", path.c_str()); // low [unknown-argument]
  if (SLOW(x)) LOG_WARN("the plain kernel runs for %f", x.item<float>()); // low [unknown-argument]
}

PYBIND11_MODULE(demo, m) {
  m.def("values", &values, "A docstring");
  m.def("lambda", [](const at::Tensor &x) { if (SLOW(x)) LOG_WARN("the plain kernel runs"); }); // high [uniform-passes]
  m.def("plain", [](int count) { if (count % 2) LOG_WARN("the plain kernel runs"); }); // low [outside-caller]
  pybind11::class_<Cache>(m, "Cache")
      .def(pybind11::init([](at::Tensor x) {
        if (SLOW(x)) LOG_WARN("the plain kernel runs"); // low [outside-caller]
        return new Cache;
      }))
      .def("append", &Cache::append)
      .def("resize", &Cache::resize);
}
