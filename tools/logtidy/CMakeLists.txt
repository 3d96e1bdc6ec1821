# `logtidy init` carries the runtime header within it.
set(once_header "${PROJECT_SOURCE_DIR}/runtime/include/logtidy/once.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${once_header}")
file(READ "${once_header}" once_text)
file(CONFIGURE OUTPUT OnceHeader.inc CONTENT "R\"once(@once_text@)once\"" @ONLY)

add_executable(logtidy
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
  Main.cpp
  Nvcc.cpp
  Observations.cpp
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
  SourceTexts.cpp
  Statement.cpp
  TextReport.cpp
  TidyHost.cpp
  UnitResult.cpp
)
target_include_directories(logtidy PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(logtidy PRIVATE
  LOGTIDY_VERSION="${PROJECT_VERSION}"
  LOGTIDY_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_precompile_headers(logtidy PRIVATE
  <clang/Basic/LLVM.h>
  <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringSet.h>
  <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <llvm/Support/VirtualFileSystem.h>)
# The archives are named by file: their CMake targets would link a second,
# static copy of Clang.
target_link_libraries(logtidy PRIVATE logtidy_checks
  "$<TARGET_FILE:clangTidyUtils>" "$<TARGET_FILE:clangTidy>" clang-cpp LLVM)
