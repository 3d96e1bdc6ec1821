// The shape of PyTorch's ways to register an operator.
#pragma once
#include <ATen/core/Tensor.h>
#include <pybind11/pybind11.h>

namespace c10 {
template <typename F, F *Function> struct CompileTimeFunctionPointer {};
struct RegisterOperators {
  template <typename F> RegisterOperators &&op(const char *, F *) &&;
};
} // namespace c10

namespace torch {
using c10::RegisterOperators;
enum DispatchKey { kCPU };
struct CppFunction {
  template <void Function(const c10::OperatorHandle &, std::vector<c10::IValue> *)>
  static CppFunction makeFromBoxedFunction();
};
struct Library {
  template <typename F> Library &def(const char *, F &&);
  template <typename F> Library &impl(const char *, F &&);
  template <typename F> Library &impl(const char *, DispatchKey, F &&);
  template <typename F> Library &fallback(F &&);
};
namespace autograd {
struct AutogradContext;
template <typename T> struct Function {};
} // namespace autograd
namespace nn {
struct Module {};
} // namespace nn
} // namespace torch

#define TORCH_FN(f) c10::CompileTimeFunctionPointer<decltype(f), f>()
#define TORCH_LIBRARY(name, m) void define_##name(torch::Library &m)
