logtidy_add_layer(paths USES_AST
  SOURCES
    Accesses.cpp
    IntegerSet.cpp
    PathCondition.cpp
    PathSearch.cpp
    StepGraph.cpp
    TermReader.cpp
    Terms.cpp
    WalkCalls.cpp
  USES sites)
