- Name: TensorFlow
  EntryPoints:
  - Methods: [tensorflow::OpKernel::Compute, tensorflow::AsyncOpKernel::ComputeAsync]
