logtidy_add_layer(printing USES_AST
  SOURCES
    Calls.cpp
    Evaluation.cpp
    Globals.cpp
    Interpreter.cpp
    LineEvents.cpp
    OpenLines.cpp
    Printing.cpp
    StandardLibrary.cpp
    Streams.cpp
    Twins.cpp
  USES facts)
