logtidy_add_layer(startup_noise USES_AST
  SOURCES
    StartupNoiseCheck.cpp
  USES tidy)
