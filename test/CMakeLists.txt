find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(LOGTIDY_LIT NAMES lit lit.py llvm-lit REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# Each folder of lit tests is one ctest test.
function(logtidy_add_lit_suite folder)
  cmake_path(GET folder FILENAME name)
  add_test(NAME lit.${name}
    COMMAND Python3::Interpreter "${LOGTIDY_LIT}" --succinct --verbose
            "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
endfunction()

foreach(folder
    lib/loggers lib/sites lib/printing lib/fixes lib/tidy
    checks/once-misuse checks/out-of-scope checks/repeat checks/robustness
    checks/startup-noise tools/logtidy tools/scripts docs runtime bazel)
  logtidy_add_lit_suite(${folder})
endforeach()
if(LOGTIDY_CLANGD)
  logtidy_add_lit_suite(tools/logtidy-clangd)
  logtidy_add_lit_suite(cmake)
endif()
# LLVM's include folder may hold libc++'s <cxxabi.h>, which clashes with
# libstdc++. GoogleTest wants that header only to print the names of types.
add_compile_definitions(GTEST_HAS_CXXABI_H_=0)
add_subdirectory(lib/logs)
add_subdirectory(lib/policy)
add_subdirectory(runtime)
add_subdirectory(bench)
add_subdirectory(fuzz)
logtidy_add_lit_suite(reference)
add_subdirectory(reference)
