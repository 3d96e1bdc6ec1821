cmake_minimum_required(VERSION 3.20)

# Within another project, as through FetchContent, logtidy is its runtime alone.
# This comes first because all that follows would change that project's build.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  add_subdirectory(runtime)
  return()
endif()

# Clang's CMake package runs C compile checks, so C must be enabled.
project(logtidy
  VERSION 0.2.0
  DESCRIPTION "Finds and fixes logging faults in C, C++ and CUDA"
  LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

option(LOGTIDY_TOOLS "Build the plugin and the command, which need LLVM" ON)
option(LOGTIDY_CLANGD "Build logtidy-clangd, which needs clangd's archives" ON)

add_subdirectory(runtime)
if(LOGTIDY_TOOLS)
  include(CTest)
  include(LogtidyLLVM)
  include(LogtidyLayer)
  add_subdirectory(lib)
  add_subdirectory(checks)
  add_subdirectory(tools/logtidy)
  if(LOGTIDY_CLANGD)
    add_subdirectory(tools/logtidy-clangd)
  endif()
  if(BUILD_TESTING)
    add_subdirectory(test)
  endif()
  include(LogtidyPackage)
endif()
include(LogtidyInstall)
