logtidy_add_layer(repeat USES_AST
  SOURCES
    RepeatCheck.cpp
  USES tidy)
