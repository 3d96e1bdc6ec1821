logtidy_add_layer(summary
  SOURCES
    Index.cpp
    Migration.cpp
    Observations.cpp
    SummaryIO.cpp
  USES loggers support)
