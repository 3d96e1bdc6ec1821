# How the layers of lib/ and tools/logtidy/ are built.

# A precompiled header, which every target that needs the same reuses. It turns
# ten seconds for a file into two.
function(_logtidy_add_precompiled_header name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_link_libraries(${name} PRIVATE logtidy_llvm)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

_logtidy_add_precompiled_header(logtidy_llvm_headers
  <clang/Basic/LLVM.h>
  <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringSet.h>
  <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <llvm/Support/VirtualFileSystem.h>)
_logtidy_add_precompiled_header(logtidy_ast_headers
  <clang-tidy/ClangTidyCheck.h>
  <clang/AST/ASTContext.h>
  <clang/ASTMatchers/ASTMatchFinder.h>
  <clang/Analysis/CFG.h>
  <clang/Lex/Preprocessor.h>
  <llvm/Support/JSON.h>)

# logtidy_add_layer(NAME [USES_AST] SOURCES FILE... [USES LAYER...])
#
# Adds the library logtidy_NAME. Its headers are included as "FOLDER/Name.h".
function(logtidy_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg USES_AST "" "SOURCES;USES")
  list(TRANSFORM arg_USES PREPEND logtidy_)
  add_library(logtidy_${name} STATIC ${arg_SOURCES})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(logtidy_${name}
    PUBLIC "${parent}" PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(logtidy_${name} PUBLIC logtidy_llvm ${arg_USES})
  if(arg_USES_AST)
    target_precompile_headers(logtidy_${name} REUSE_FROM logtidy_ast_headers)
  else()
    target_precompile_headers(logtidy_${name} REUSE_FROM logtidy_llvm_headers)
  endif()
endfunction()

# Writes the file `output`, in which each further file is a string literal. The
# literals are separated by commas.
function(logtidy_embed output)
  set(literals "")
  set(separator "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(APPEND literals "${separator}R\"embedded(${text})embedded\"")
    set(separator ",\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@literals@\n" @ONLY)
endfunction()
