- Name: TVM
  Tensors: [tvm::ffi::TensorView, DLTensor, 'DLManagedTensor{,Versioned}']
  EntryPoints:
  - TakesTensor: true
    Registrars:
    - 'tvm::ffi::reflection::GlobalDef::{def,def_method}'
    - 'tvm::ffi::reflection::ObjectDef::{def,def_static}'
    # What TVM_FFI_DLL_EXPORT_TYPED_FUNC expands to.
    - tvm::ffi::details::unpack_call
