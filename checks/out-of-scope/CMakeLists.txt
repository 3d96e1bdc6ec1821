logtidy_add_layer(out_of_scope USES_AST
  SOURCES
    ConditionalNames.cpp
    DanglingViews.cpp
    Doubts.cpp
    Invariants.cpp
    NameFaults.cpp
    OutOfScopeCheck.cpp
    ParseRecord.cpp
    Placeholders.cpp
    PointerFaults.cpp
    Shadows.cpp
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
