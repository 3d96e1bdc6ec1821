logtidy_add_layer(tidy USES_AST
  SOURCES
    Analysis.cpp
    Host.cpp
    IndexCache.cpp
    LogtidyCheck.cpp
    Reporter.cpp
    Settings.cpp
  USES fixes policy)
