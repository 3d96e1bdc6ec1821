logtidy_add_layer(parse USES_AST
  SOURCES
    Batch.cpp
    Cache.cpp
    DeviceCode.cpp
    DeviceConditions.cpp
    DiskWatch.cpp
    IncludePrefix.cpp
    MacroOrder.cpp
    Parse.cpp
    ProcessPool.cpp
    Progress.cpp
    SharedParse.cpp
    Statement.cpp
    SystemCode.cpp
  USES tidy results)
