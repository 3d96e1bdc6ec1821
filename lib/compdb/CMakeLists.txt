logtidy_add_layer(compdb
  SOURCES
    CudaToolkit.cpp
    Database.cpp
    DevicePass.cpp
    Discovery.cpp
    FallbackHeaders.cpp
    Hipcc.cpp
    Msvc.cpp
    Nvcc.cpp
    ParseCommand.cpp
    ResourceFolder.cpp
    Shell.cpp
  USES support)
