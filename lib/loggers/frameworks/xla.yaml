# XLA_FFI_DEFINE_HANDLER and its kin expand to these calls.
- Name: XLA
  Tensors: ['xla::ffi::{Buffer,AnyBuffer,RemainingArgs,RemainingRets}']
  EntryPoints:
  - {Registrars: [xla::ffi::Binding::To, xla::ffi::Ffi::BindTo], TakesTensor: true}
