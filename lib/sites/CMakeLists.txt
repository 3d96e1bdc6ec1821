logtidy_add_layer(sites USES_AST
  SOURCES
    AddedText.cpp
    ArgumentRoles.cpp
    BuiltText.cpp
    Expansion.cpp
    FormatCalls.cpp
    LogCalls.cpp
    LogMacros.cpp
    LogUnit.cpp
    MessageText.cpp
    NearMiss.cpp
    PointerCalls.cpp
    SiteFinder.cpp
    Wrappers.cpp
  USES ast)
