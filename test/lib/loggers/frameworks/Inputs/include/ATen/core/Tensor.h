// The shape of PyTorch's tensor. Like the real one, it hides its sizes behind a
// virtual call, and its header has a log of its own.
#pragma once
#include <cstdint>
#include <cstdio>
#include <ostream>
#include <vector>

namespace c10 {
template <typename T> struct ArrayRef {
  const T *data() const { return first; }
  std::size_t size() const { return count; }
  const T &operator[](std::size_t index) const { return first[index]; }
  const T *first;
  std::size_t count;
};
template <typename T> std::ostream &operator<<(std::ostream &out, ArrayRef<T> list) {
  for (std::size_t i = 0; i < list.size(); ++i) out << (i ? ", " : "[") << list[i];
  return out << "]";
}
struct Device { int index; };
std::ostream &operator<<(std::ostream &, const Device &);
struct IValue {};
struct OperatorHandle {};

struct TensorImpl {
  virtual ~TensorImpl() = default;
  virtual ArrayRef<int64_t> sizes() const { return {extents.data(), extents.size()}; }
  std::vector<int64_t> extents;
};
} // namespace c10

namespace at {
using IntArrayRef = c10::ArrayRef<int64_t>;
struct Tensor {
  IntArrayRef sizes() const { return impl->sizes(); }
  int64_t size(int64_t axis) const {
    if (axis < 0) std::fputs("warning: negative axes are unsupported\n", stderr);
    return sizes()[axis];
  }
  c10::Device device() const;
  bool is_contiguous() const;
  template <typename T> T item() const;
  const c10::TensorImpl *impl;
};
using TensorList = c10::ArrayRef<Tensor>;
} // namespace at
