find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(LOGTIDY_LIT NAMES lit lit.py llvm-lit REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# Each folder of lit tests is one ctest test.
function(logtidy_add_lit_suite folder)
  add_test(NAME lit.${folder}
    COMMAND Python3::Interpreter "${LOGTIDY_LIT}" --succinct --verbose
            "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
endfunction()

foreach(folder docs loggers once-misuse options repeat repeat-fixes robustness
               startup-noise)
  logtidy_add_lit_suite(${folder})
endforeach()
logtidy_add_lit_suite(driver)
if(LOGTIDY_CLANGD)
  logtidy_add_lit_suite(editor)
  logtidy_add_lit_suite(install)
endif()
logtidy_add_lit_suite(out-of-scope)
logtidy_add_lit_suite(scripts)
logtidy_add_lit_suite(runtime)
add_subdirectory(runtime)
add_subdirectory(bench)
add_subdirectory(fuzz)
logtidy_add_lit_suite(reference)
add_subdirectory(reference)
