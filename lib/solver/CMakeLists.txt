logtidy_add_layer(solver
  SOURCES
    CallGraph.cpp
    Conducts.cpp
    Heat.cpp
    Program.cpp
    Reach.cpp
    Steadiness.cpp
  USES summary)
