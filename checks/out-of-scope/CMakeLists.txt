logtidy_add_layer(out_of_scope USES_AST
  SOURCES
    NameFaults.cpp
    OutOfScopeCheck.cpp
    ParseRecord.cpp
    PointerFaults.cpp
    ValueFaults.cpp
    Views.cpp
    VisibleNames.cpp
    WrittenCode.cpp
    fixes/AssignFix.cpp
    fixes/Independence.cpp
    fixes/MoveFix.cpp
    fixes/MovePlanner.cpp
    fixes/MoveText.cpp
  USES paths tidy)
