logtidy_add_layer(facts USES_AST
  SOURCES
    Callees.cpp
    Contexts.cpp
    KnownCalls.cpp
    Loops.cpp
    Meanings.cpp
    Message.cpp
    Registrations.cpp
    Roles.cpp
    Summarizer.cpp
    Surroundings.cpp
    Untraced.cpp
    Values.cpp
    Wording.cpp
    flow/Flow.cpp
    flow/Knowledge.cpp
    flow/Pauses.cpp
    guards/Flags.cpp
    guards/Guards.cpp
  USES sites)
