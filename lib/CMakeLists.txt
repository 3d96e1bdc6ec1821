# Lowest first. A layer includes only those before it, and tools/check_layers.py
# takes the order from the add_subdirectory() calls of the project.
add_subdirectory(support)
add_subdirectory(vocabulary)
add_subdirectory(loggers)
add_subdirectory(summary)
add_subdirectory(solver)
add_subdirectory(index)
add_subdirectory(policy)
add_subdirectory(logs)
add_subdirectory(compdb)
# Nothing above this line includes Clang's AST.
add_subdirectory(ast)
add_subdirectory(sites)
add_subdirectory(facts)
add_subdirectory(paths)
add_subdirectory(printing)
add_subdirectory(fixes)
add_subdirectory(tidy)
