logtidy_add_layer(results
  SOURCES
    Conclusion.cpp
    Dependency.cpp
    Findings.cpp
    FixReview.cpp
    Folding.cpp
    Inventory.cpp
    Relocation.cpp
    Shard.cpp
    SourceSummary.cpp
    SourceTexts.cpp
    StoredResults.cpp
    UnitResult.cpp
  USES index logs plan)
