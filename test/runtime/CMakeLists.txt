find_package(GTest CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
# glog's own CMake package asks for libunwind's headers, which it does not need.
find_library(LOGTIDY_GLOG glog REQUIRED)

function(logtidy_add_runtime_test name source sanitizers)
  set(target runtime_${name}_test)
  set(flags -fsanitize=${sanitizers} -fno-sanitize-recover=all)
  add_executable(${target} ${source})
  # Optimising instrumented code costs more time than it saves.
  target_compile_options(${target} PRIVATE ${flags} -O0 -Wall -Wextra)
  target_link_options(${target} PRIVATE ${flags})
  target_link_libraries(${target} PRIVATE GTest::gtest_main ${ARGN})
  add_test(NAME runtime.${name} COMMAND ${target})
  set_tests_properties(runtime.${name} PROPERTIES ENVIRONMENT LOGTIDY_ONCE=on)
endfunction()

logtidy_add_runtime_test(once OnceTest.cpp address,undefined
  logtidy::once ${LOGTIDY_GLOG})
logtidy_add_runtime_test(log LogTest.cpp address,undefined logtidy::log)
logtidy_add_runtime_test(race RaceTest.cpp thread logtidy::once)
# Its threads fill many sites, which is quicker with less room.
target_compile_definitions(runtime_race_test PRIVATE
  LOGTIDY_ONCE_KEY_BYTES=65536)

include("${PROJECT_SOURCE_DIR}/reference/Nvcc.cmake")
if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(runtime_cuda_test Inputs/device.cu)
  target_compile_options(runtime_cuda_test PRIVATE
    --Werror=all-warnings "-Xcompiler=-Wall,-Wextra,-Wshadow")
  target_link_libraries(runtime_cuda_test PRIVATE logtidy::once)
  add_test(NAME runtime.cuda.host COMMAND runtime_cuda_test)
  add_test(NAME runtime.cuda.device COMMAND runtime_cuda_test device)
else()
  add_test(NAME runtime.cuda.device COMMAND sh -c "exit 77")
endif()
set_tests_properties(runtime.cuda.device PROPERTIES SKIP_RETURN_CODE 77)
