// The handlers of XLA and TVM are per-layer code, if they take a buffer.
// RUN: %outcomes %frameworks
#include <tvm/ffi/tvm_ffi.h>
#include <xla/ffi/api/ffi.h>

namespace ffi = xla::ffi;
ffi::Error norm(ffi::Buffer<ffi::F32> x) {
  if (x.element_count() % 8) LOG_WARN("the plain kernel runs"); // high [uniform-passes]
  return ffi::Error::Success();
}
bool fused;
ffi::Error prepare() {
  if (!fused) LOG_WARN("the plain kernel runs"); // low [outside-caller]
  return ffi::Error::Success();
}
XLA_FFI_DEFINE_HANDLER(Norm, norm, ffi::Ffi::Bind().Arg<ffi::Buffer<ffi::F32>>());
XLA_FFI_DEFINE_HANDLER(Prepare, prepare, ffi::Ffi::Bind());

void gemm(tvm::ffi::TensorView x) { if (x.ndim() > 2) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void gemv(tvm::ffi::TensorView x) { if (x.ndim() > 2) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void tune(int count) { if (count > 2) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
TVM_FFI_DLL_EXPORT_TYPED_FUNC(gemm, gemm);
TVM_FFI_DLL_EXPORT_TYPED_FUNC(tune, tune);
void offer() { tvm::ffi::reflection::GlobalDef().def("gemv", gemv); }
