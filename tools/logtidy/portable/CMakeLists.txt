# The command, linked statically, for machines that have no LLVM. The target
# `portable` builds it, and packs it as an archive and as a wheel.

add_executable(logtidy_portable EXCLUDE_FROM_ALL NoSolver.cpp)
set_target_properties(logtidy_portable PROPERTIES LOGTIDY_STATIC ON
  OUTPUT_NAME logtidy RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(logtidy_portable PRIVATE logtidy_checks logtidy_main)

# LLVM's archives come last, and by file: their targets add shared libraries.
file(GLOB archives
  "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a" "${LLVM_LIBRARY_DIR}/libLLVM[A-Z]*.a")
list(JOIN archives " " archives)
set(CMAKE_CXX_STANDARD_LIBRARIES
  "-Wl,--start-group ${archives} -Wl,--end-group -lz -lzstd")
# With glibc inside, it runs on systems that are older than the builder's.
target_link_options(logtidy_portable PRIVATE -static -s LINKER:--gc-sections)

add_custom_target(portable
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pack.sh" "$<TARGET_FILE:logtidy_portable>"
          "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}" "${PROJECT_VERSION}"
          "${PROJECT_BINARY_DIR}"
  VERBATIM)
