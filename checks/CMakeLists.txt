add_subdirectory(once-misuse)
add_subdirectory(out-of-scope)
add_subdirectory(repeat)
add_subdirectory(startup-noise)

# The module registers itself, and nothing refers to it. So it is an object, which
# the plugin and both tools link.
add_library(logtidy_checks OBJECT LogtidyModule.cpp)
target_link_libraries(logtidy_checks PUBLIC
  logtidy_once_misuse logtidy_out_of_scope logtidy_repeat logtidy_startup_noise)
target_precompile_headers(logtidy_checks REUSE_FROM logtidy_ast_headers)

# The plugin links nothing of LLVM: that comes from the clang-tidy that loads it.
add_library(logtidy_plugin MODULE)
add_library(logtidy::plugin ALIAS logtidy_plugin)
target_link_libraries(logtidy_plugin PRIVATE logtidy_checks)
set_target_properties(logtidy_plugin PROPERTIES OUTPUT_NAME logtidy)
