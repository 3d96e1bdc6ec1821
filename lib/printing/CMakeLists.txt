logtidy_add_layer(printing USES_AST
  SOURCES
    Calls.cpp
    Evaluation.cpp
    Globals.cpp
    Interpreter.cpp
    OpenLines.cpp
    Printing.cpp
    StandardLibrary.cpp
    Streams.cpp
    Tampering.cpp
    Twins.cpp
    UntracedOutput.cpp
  USES facts)
