# The runtime needs no LLVM: a project may add this folder alone.
cmake_minimum_required(VERSION 3.20)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(logtidy_runtime LANGUAGES C CXX)
endif()

add_library(logtidy_once INTERFACE)
add_library(logtidy::once ALIAS logtidy_once)
set_target_properties(logtidy_once PROPERTIES EXPORT_NAME once)
target_include_directories(logtidy_once INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:include>")
