logtidy_add_layer(report
  SOURCES
    Coverage.cpp
    EditSet.cpp
    Explanation.cpp
    Fixer.cpp
    Formatter.cpp
    FixExport.cpp
    GitHubReport.cpp
    JSONReport.cpp
    LineHashes.cpp
    LogProfile.cpp
    Patch.cpp
    Rehearsal.cpp
    SarifReport.cpp
    SiteList.cpp
    TextReport.cpp
  USES filter)
