logtidy_add_layer(filter
  SOURCES
    Baseline.cpp
    Changes.cpp
    Diff.cpp
  USES parse)
