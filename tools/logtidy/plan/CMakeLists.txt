logtidy_add_layer(plan USES_AST
  SOURCES
    ConfigFile.cpp
    Configuration.cpp
    Exclusions.cpp
    Plan.cpp
    TidySession.cpp
  USES compdb policy clang_tidy)
