# The checks are an object library, so that the plugin and the tools share them.
add_library(logtidy_checks OBJECT
  LogtidyModule.cpp
)
target_include_directories(logtidy_checks PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(logtidy_checks PUBLIC logtidy_llvm)
target_precompile_headers(logtidy_checks PRIVATE
  <clang-tidy/ClangTidyCheck.h>
  <clang/AST/ASTContext.h>
  <clang/ASTMatchers/ASTMatchFinder.h>
  <clang/Analysis/CFG.h>
  <clang/Lex/Preprocessor.h>)

# The plugin links nothing: its symbols come from the clang-tidy that loads it.
add_library(logtidy_plugin MODULE $<TARGET_OBJECTS:logtidy_checks>)
add_library(logtidy::plugin ALIAS logtidy_plugin)
set_target_properties(logtidy_plugin PROPERTIES OUTPUT_NAME logtidy)
