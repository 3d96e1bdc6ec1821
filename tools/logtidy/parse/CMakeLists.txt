logtidy_add_layer(parse USES_AST
  SOURCES
    Batch.cpp
    Cache.cpp
    DeviceCode.cpp
    DeviceConditions.cpp
    IncludePrefix.cpp
    Observations.cpp
    Parse.cpp
    ProcessPool.cpp
    Progress.cpp
    SharedParse.cpp
    Statement.cpp
  USES tidy results)
