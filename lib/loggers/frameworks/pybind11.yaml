- Name: pybind11
  Tensors: ['pybind11::{array,array_t}']
  EntryPoints:
  - TakesTensor: true
    Registrars: ['pybind11::{module,module_}::def', 'pybind11::class_::{def,def_static}']
