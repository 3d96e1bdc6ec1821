# The reference needs the runtime and spdlog, but no LLVM.
cmake_minimum_required(VERSION 3.20)
project(moe VERSION 1.0 LANGUAGES CXX)

option(MOE_CUDA "Build the GPU paths if nvcc is found" ON)
set(LOGTIDY_RUNTIME_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../runtime" CACHE PATH
  "logtidy's runtime folder")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic>")

find_package(spdlog 1.10 CONFIG REQUIRED)
if(NOT TARGET logtidy::log)
  add_subdirectory("${LOGTIDY_RUNTIME_DIR}" runtime)
endif()

add_library(moe STATIC CpuGemm.cpp Dispatch.cpp Layer.cpp Model.cpp)
target_include_directories(moe PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(moe PUBLIC logtidy::log)

if(MOE_CUDA)
  include(Nvcc.cmake)
endif()
if(MOE_CUDA AND CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  target_sources(moe PRIVATE Cuda.cpp GemmKernel.cu)
  target_link_libraries(moe PRIVATE CUDA::cudart_static)
  if(TARGET CUDA::cublas)
    target_compile_definitions(moe PRIVATE MOE_HAS_CUBLAS)
    target_link_libraries(moe PRIVATE CUDA::cublas)
  endif()
else()
  target_sources(moe PRIVATE NoCuda.cpp)
endif()

add_executable(moe-bench Benchmark.cpp Options.cpp)
target_compile_definitions(moe-bench PRIVATE MOE_VERSION="${PROJECT_VERSION}")
target_link_libraries(moe-bench PRIVATE moe)
