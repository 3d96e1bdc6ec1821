logtidy_add_layer(policy
  SOURCES
    Checks.cpp
    RepeatFacts.cpp
    RepeatPolicy.cpp
    Rules.cpp
    StartupPolicy.cpp
    Verdict.cpp
  USES solver)
