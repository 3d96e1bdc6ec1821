- Name: PyTorch
  # `Tensor` is any class of that name. A boxed kernel takes a stack of values.
  Tensors: [Tensor, at::TensorBase, at::OptionalTensorRef, c10::IValue, StableIValue]
  EntryPoints:
  - TakesTensor: true
    Registrars:
    - 'torch::Library::{def,impl,fallback}'
    - 'torch::class_::{def,def_static}'
    - 'c10::RegisterOperators::{op,RegisterOperators}'
    - StableLibrary::impl
  - Methods:
    - 'torch::autograd::Function::{forward,backward}'
    - torch::autograd::Node::apply
    - torch::nn::Module::forward
