# Finds the LLVM to build against. A plugin loads only into the clang-tidy of
# the same major version, so everything is taken from one prefix.

set(LOGTIDY_SUPPORTED_LLVM 22 21 20 19)
set(LOGTIDY_LLVM "" CACHE STRING
  "Major version of LLVM to build against; empty for the newest installed")

if(LOGTIDY_LLVM)
  set(wanted_versions ${LOGTIDY_LLVM})
else()
  set(wanted_versions ${LOGTIDY_SUPPORTED_LLVM})
endif()
list(TRANSFORM wanted_versions PREPEND "/usr/lib/llvm-"
  OUTPUT_VARIABLE llvm_prefixes)

find_package(LLVM REQUIRED CONFIG HINTS ${llvm_prefixes})
if(NOT LLVM_VERSION_MAJOR IN_LIST wanted_versions)
  list(JOIN wanted_versions " or " wanted_text)
  message(FATAL_ERROR
    "logtidy needs LLVM ${wanted_text}, but found ${LLVM_PACKAGE_VERSION} in "
    "${LLVM_DIR}. Run tools/run.sh to install it, or set LLVM_DIR.")
endif()
find_package(Clang REQUIRED CONFIG NO_DEFAULT_PATH
  HINTS "${LLVM_LIBRARY_DIR}/cmake/clang")

# What every target that includes LLVM's headers compiles with.
add_library(logtidy_llvm INTERFACE)
separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_include_directories(logtidy_llvm SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_options(logtidy_llvm INTERFACE
  ${llvm_definitions} -Wall -Wextra -fno-exceptions
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
target_compile_definitions(logtidy_llvm INTERFACE
  LOGTIDY_VERSION="${PROJECT_VERSION}"
  LOGTIDY_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")

# What a program that runs clang-tidy checks links, after our own libraries. The
# archives are named by file: their targets would add a second, static Clang.
add_library(logtidy_clang_tidy INTERFACE)
set(libraries
  "$<TARGET_FILE:clangTidyUtils>" "$<TARGET_FILE:clangTidy>" clang-cpp LLVM)
# A program with the property LOGTIDY_STATIC brings its own.
target_link_libraries(logtidy_clang_tidy INTERFACE
  "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:LOGTIDY_STATIC>>>:${libraries}>")
