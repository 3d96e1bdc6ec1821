logtidy_add_layer(fixes USES_AST
  SOURCES
    GuardFix.cpp
    Includes.cpp
    Keys.cpp
    LevelFix.cpp
    Rewrites.cpp
  USES facts)
