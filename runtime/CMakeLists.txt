# The runtime needs no LLVM: a project may add this folder alone.
cmake_minimum_required(VERSION 3.20)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(logtidy_runtime LANGUAGES C CXX)
endif()

add_library(logtidy_once INTERFACE)
add_library(logtidy::once ALIAS logtidy_once)
set_target_properties(logtidy_once PROPERTIES EXPORT_NAME once)
target_include_directories(logtidy_once INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

# spdlog's package stops a project that has neither C nor C++ enabled.
if(NOT TARGET spdlog::spdlog AND CMAKE_CXX_COMPILER_LOADED)
  find_package(spdlog 1.10 CONFIG QUIET)
endif()
if(NOT TARGET spdlog::spdlog)
  message(STATUS "logtidy: no logtidy::log, which needs C++ and spdlog 1.10")
  return()
endif()

# cmake/logtidyConfig.cmake.in makes the installed form of this target.
add_library(logtidy_log INTERFACE)
add_library(logtidy::log ALIAS logtidy_log)
target_compile_features(logtidy_log INTERFACE cxx_std_17)
target_link_libraries(logtidy_log INTERFACE logtidy::once spdlog::spdlog)
