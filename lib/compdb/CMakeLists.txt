logtidy_add_layer(compdb
  SOURCES
    Database.cpp
    FallbackHeaders.cpp
    Nvcc.cpp
    ParseCommand.cpp
  USES support)
