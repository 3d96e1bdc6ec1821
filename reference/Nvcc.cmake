# Sets CMAKE_CUDA_COMPILER to a working nvcc, or to a false value.

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  # The oldest that CUDA 13 accepts. Newer GPUs compile the PTX as it loads.
  set(CMAKE_CUDA_ARCHITECTURES 75 CACHE STRING "CUDA architectures")
endif()

include(CheckLanguage)
check_language(CUDA)
