logtidy_add_layer(policy
  SOURCES
    Assessment.cpp
    Checks.cpp
    GuardRules.cpp
    Judgements.cpp
    RepeatFacts.cpp
    RepeatPolicy.cpp
    RepeatRules.cpp
    RepeatVerdict.cpp
    Rule.cpp
    ScopeRules.cpp
    Selection.cpp
    StartupPolicy.cpp
    StartupRules.cpp
    Verdict.cpp
  USES solver)
