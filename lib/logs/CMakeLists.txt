find_package(ZLIB REQUIRED)

logtidy_add_layer(logs
  SOURCES
    Attribution.cpp
    Catalogue.cpp
    Counters.cpp
    Envelope.cpp
    Fit.cpp
    LogReader.cpp
    Matcher.cpp
    Pattern.cpp
    Prefix.cpp
    Profiler.cpp
  USES summary)
target_link_libraries(logtidy_logs PRIVATE
  "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:LOGTIDY_STATIC>>>:ZLIB::ZLIB>")
