# Lowest first, as in lib/.
add_subdirectory(plan)
add_subdirectory(results)
add_subdirectory(parse)
add_subdirectory(filter)
add_subdirectory(report)

# `logtidy init` carries the runtime headers within it.
logtidy_embed(OnceHeader.inc
  "${PROJECT_SOURCE_DIR}/runtime/include/logtidy/once.h")
logtidy_embed(MinimalOnceHeader.inc
  "${PROJECT_SOURCE_DIR}/runtime/minimal/logtidy/once.h")

add_library(logtidy_main OBJECT
  Check.cpp
  Explain.cpp
  Init.cpp
  Main.cpp
  Merge.cpp
  Project.cpp
  Publisher.cpp
  RunLogs.cpp
  Sites.cpp
  Summarise.cpp)
target_include_directories(logtidy_main PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(logtidy_main PUBLIC logtidy_report)
target_precompile_headers(logtidy_main REUSE_FROM logtidy_ast_headers)

add_executable(logtidy)
target_link_libraries(logtidy PRIVATE logtidy_checks logtidy_main)

add_subdirectory(portable)
