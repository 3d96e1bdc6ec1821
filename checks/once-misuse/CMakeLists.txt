logtidy_add_layer(once_misuse USES_AST
  SOURCES
    GuardRepair.cpp
    HiddenMessages.cpp
    OnceMisuseCheck.cpp
  USES tidy)
