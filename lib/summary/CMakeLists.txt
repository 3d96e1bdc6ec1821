logtidy_add_layer(summary
  SOURCES
    Migration.cpp
    Observations.cpp
    SummaryIO.cpp
  USES loggers support)
