logtidy_add_layer(summary
  SOURCES
    Index.cpp
    SummaryIO.cpp
  USES loggers support)
