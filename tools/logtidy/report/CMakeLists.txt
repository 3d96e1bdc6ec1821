logtidy_add_layer(report
  SOURCES
    Fixer.cpp
    GitHubReport.cpp
    JSONReport.cpp
    SarifReport.cpp
    TextReport.cpp
  USES filter)
