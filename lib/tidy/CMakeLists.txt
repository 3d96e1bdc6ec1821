logtidy_add_layer(tidy USES_AST
  SOURCES
    Actions.cpp
    Analysis.cpp
    Host.cpp
    LogtidyCheck.cpp
    Reporter.cpp
    Settings.cpp
  USES fixes index policy)
