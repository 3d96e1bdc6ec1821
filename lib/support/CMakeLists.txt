logtidy_add_layer(support
  SOURCES
    Input.cpp
    JSON.cpp
    Output.cpp
    Paths.cpp
    Printable.cpp)
