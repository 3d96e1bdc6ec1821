logtidy_add_layer(solver
  SOURCES
    CallGraph.cpp
    Conducts.cpp
    Heat.cpp
    OpenLines.cpp
    Program.cpp
    Reach.cpp
    Solutions.cpp
    Steadiness.cpp
  USES summary)
