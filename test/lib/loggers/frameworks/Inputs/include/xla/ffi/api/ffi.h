// The shape of XLA's way to define a handler.
#pragma once

namespace xla::ffi {
enum DataType { F32 };
template <DataType> struct Buffer {
  unsigned long element_count() const;
};
struct Error {
  static Error Success();
};
struct Binding {
  template <typename T> Binding Arg();
  template <typename F> void *To(F);
};
struct Ffi {
  static Binding Bind();
};
} // namespace xla::ffi

#define XLA_FFI_DEFINE_HANDLER(name, function, binding) \
  static constexpr auto *name = +[] { static void *made = binding.To(function); return made; }
