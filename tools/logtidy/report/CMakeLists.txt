logtidy_add_layer(report
  SOURCES
    Coverage.cpp
    Fixer.cpp
    Explanation.cpp
    GitHubReport.cpp
    JSONReport.cpp
    LogProfile.cpp
    SarifReport.cpp
    SiteList.cpp
    TextReport.cpp
  USES filter)
