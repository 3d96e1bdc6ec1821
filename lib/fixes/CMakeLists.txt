logtidy_add_layer(fixes USES_AST
  SOURCES
    Conditionals.cpp
    GuardFix.cpp
    Includes.cpp
    Keys.cpp
    LevelFix.cpp
    LevelTest.cpp
    OnceForms.cpp
    Position.cpp
    Rewrites.cpp
    RuntimeCopy.cpp
    Wrapping.cpp
  USES printing)
