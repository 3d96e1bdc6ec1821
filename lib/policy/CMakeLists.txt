logtidy_add_layer(policy
  SOURCES
    Checks.cpp
    GuardRules.cpp
    Judgements.cpp
    RepeatFacts.cpp
    RepeatPolicy.cpp
    RepeatRules.cpp
    Rule.cpp
    ScopeRules.cpp
    Selection.cpp
    StartupPolicy.cpp
    StartupRules.cpp
    Verdict.cpp
  USES solver)
