logtidy_add_layer(summary
  SOURCES
    Index.cpp
    Migration.cpp
    SummaryIO.cpp
  USES loggers support)
