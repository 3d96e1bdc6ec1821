find_package(benchmark CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_library(LOGTIDY_GLOG glog REQUIRED)

# Optimised in every build type. Valgrind cannot read Clang's DWARF 5.
add_library(once_guards OBJECT OnceGuards.cpp)
target_compile_options(once_guards PUBLIC -O2 -g0)
target_link_libraries(once_guards PUBLIC logtidy::log ${LOGTIDY_GLOG})

add_executable(once_benchmark OnceBenchmark.cpp)
target_link_libraries(once_benchmark PRIVATE once_guards benchmark::benchmark)

add_executable(once_instructions OnceInstructions.cpp)
target_link_libraries(once_instructions PRIVATE once_guards)

# A count of instructions is repeatable, so it can be a test; a time is not.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_test(NAME runtime.instructions
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/once-instructions.sh"
            $<TARGET_FILE:once_instructions>)
endif()

# The two that docs/speed.md describes. speed.py runs the first.
add_executable(clang_commands ClangCommands.cpp)
target_compile_definitions(clang_commands PRIVATE
  LOGTIDY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
add_executable(solver_benchmark SolverBenchmark.cpp)
foreach(program clang_commands solver_benchmark)
  target_link_libraries(${program} PRIVATE logtidy_parse)
endforeach()
