logtidy_add_layer(results
  SOURCES
    Conclusion.cpp
    Findings.cpp
    FixReview.cpp
    Inventory.cpp
    Shard.cpp
    SourceTexts.cpp
    UnitResult.cpp
  USES logs plan)
