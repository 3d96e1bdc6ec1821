- Name: nanobind
  Tensors: [nanobind::ndarray]
  EntryPoints:
  - TakesTensor: true
    Registrars: [nanobind::module_::def, 'nanobind::class_::{def,def_static}']
