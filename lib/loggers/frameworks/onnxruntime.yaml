- Name: ONNX Runtime
  EntryPoints:
  - Methods: ['onnxruntime::OpKernel::{Compute,ComputeAsync}']
  # The kernel of a custom operator has no base class.
  - Functions: ['Compute{,V2}']
    Takes: [OrtKernelContext, Ort::Custom::Tensor]
  - Registrars: [Ort::Custom::CreateLiteCustomOp]
