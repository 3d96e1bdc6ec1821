- Name: Triton
  EntryPoints:
  - {Functions: [TRITONBACKEND_ModelInstanceExecute], ForEach: request}
