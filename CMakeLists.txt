cmake_minimum_required(VERSION 3.20)

# Clang's CMake package runs C compile checks, so C must be enabled.
project(logtidy
  VERSION 0.1.0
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

include(CTest)
include(LogtidyLLVM)

add_subdirectory(runtime)
add_subdirectory(checks)
add_subdirectory(tools/logtidy)
if(BUILD_TESTING)
  add_subdirectory(test)
endif()
