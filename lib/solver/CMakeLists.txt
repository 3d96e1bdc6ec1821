logtidy_add_layer(solver
  SOURCES
    CallGraph.cpp
    Program.cpp
    Reach.cpp
    Steadiness.cpp
  USES summary)
