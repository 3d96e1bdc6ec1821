logtidy_add_layer(ast USES_AST
  SOURCES
    Body.cpp
    Compilers.cpp
    Conditions.cpp
    Expressions.cpp
    Identifiers.cpp
    LibraryCalls.cpp
    Locations.cpp
    Macros.cpp
    Preamble.cpp
    Purity.cpp
    Stops.cpp
    Tokens.cpp
    Unit.cpp
  USES summary)
