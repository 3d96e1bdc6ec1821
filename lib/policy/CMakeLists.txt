logtidy_add_layer(policy
  SOURCES
    Checks.cpp
    RepeatPolicy.cpp
    StartupPolicy.cpp
    Verdict.cpp
  USES solver)
