# `logtidy init` carries the runtime header within it.
set(once_header "${PROJECT_SOURCE_DIR}/runtime/include/logtidy/once.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${once_header}")
file(READ "${once_header}" once_text)
file(CONFIGURE OUTPUT OnceHeader.inc CONTENT "R\"once(@once_text@)once\"" @ONLY)

# An archive, from which logtidy-clangd takes what it needs.
add_library(logtidy_cli STATIC
  Baseline.cpp
  Batch.cpp
  Cache.cpp
  Changes.cpp
  Children.cpp
  Conclusion.cpp
  Configuration.cpp
  Database.cpp
  Diff.cpp
  FallbackHeaders.cpp
  Findings.cpp
  Fixer.cpp
  GitHubReport.cpp
  Init.cpp
  Input.cpp
  JSONReport.cpp
  Nvcc.cpp
  Observations.cpp
  Opening.cpp
  Output.cpp
  Parse.cpp
  ParseCommand.cpp
  Paths.cpp
  Plan.cpp
  Progress.cpp
  Publisher.cpp
  Run.cpp
  SarifReport.cpp
  Shard.cpp
  SharedParse.cpp
  SourceTexts.cpp
  Statement.cpp
  TextReport.cpp
  TidyHost.cpp
  UnitResult.cpp
)
target_include_directories(logtidy_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}"
  PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/checks")
target_link_libraries(logtidy_cli PUBLIC logtidy_llvm)
target_compile_definitions(logtidy_cli PUBLIC
  LOGTIDY_VERSION="${PROJECT_VERSION}"
  LOGTIDY_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_precompile_headers(logtidy_cli PRIVATE
  <clang/Basic/LLVM.h>
  <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringSet.h>
  <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <llvm/Support/VirtualFileSystem.h>)

add_executable(logtidy Main.cpp)
# The archives are named by file: their CMake targets would link a second,
# static copy of Clang.
target_link_libraries(logtidy PRIVATE logtidy_checks logtidy_cli
  "$<TARGET_FILE:clangTidyUtils>" "$<TARGET_FILE:clangTidy>" clang-cpp LLVM)
