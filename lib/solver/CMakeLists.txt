logtidy_add_layer(solver
  SOURCES
    CallGraph.cpp
    Heat.cpp
    Program.cpp
    Reach.cpp
    Steadiness.cpp
  USES summary)
