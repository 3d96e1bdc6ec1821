// The shape of TVM's ways to export a function.
#pragma once

namespace tvm::ffi {
struct TensorView {
  int ndim() const;
};
namespace details {
template <typename F> void unpack_call(const F &, void *);
} // namespace details
namespace reflection {
struct GlobalDef {
  template <typename F> GlobalDef &def(const char *, F &&);
};
} // namespace reflection
} // namespace tvm::ffi

#define TVM_FFI_DLL_EXPORT_TYPED_FUNC(name, function) \
  extern "C" { void exported_##name(void *values) { tvm::ffi::details::unpack_call(function, values); } }
