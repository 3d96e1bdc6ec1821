logtidy_add_layer(plan USES_AST
  SOURCES
    Configuration.cpp
    Plan.cpp
    TidySession.cpp
  USES compdb policy clang_tidy)
