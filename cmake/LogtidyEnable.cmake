# logtidy_enable(TARGET... [CHECKS GLOB...] [WARNINGS_AS_ERRORS])
#
# Checks each C and C++ source of the targets whenever it is compiled.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

# Sets `result` to a clang-tidy command that is known to run `checks`.
function(_logtidy_command result checks)
  if(NOT TARGET logtidy::plugin)
    message(FATAL_ERROR
      "logtidy_enable needs the plugin, but only the runtime is installed.")
  endif()
  get_target_property(plugin logtidy::plugin LOCATION)
  get_target_property(version logtidy::plugin LOGTIDY_LLVM_VERSION)
  get_target_property(tools logtidy::plugin LOGTIDY_LLVM_TOOLS_DIR)
  find_program(LOGTIDY_CLANG_TIDY NAMES clang-tidy-${version} clang-tidy
    NAMES_PER_DIR HINTS "${tools}" NO_CMAKE_FIND_ROOT_PATH
    DOC "The clang-tidy that loads logtidy's plugin")

  # clang-tidy carries on when a plugin does not load, unless that leaves it
  # with no check. With all others off, the build fails if that happens later.
  set(command "${LOGTIDY_CLANG_TIDY}" "--load=${plugin}" "--checks=-*,${checks}")
  execute_process(COMMAND ${command} --list-checks
    OUTPUT_VARIABLE listed ERROR_VARIABLE errors RESULT_VARIABLE status)
  string(REGEX MATCHALL "\n +[^ \n]+" others "${listed}")
  list(FILTER others EXCLUDE REGEX " logtidy-")
  if(NOT status EQUAL 0 OR NOT listed MATCHES " logtidy-")
    message(FATAL_ERROR
      "'${LOGTIDY_CLANG_TIDY}' runs no logtidy check for '${checks}'. The "
      "plugin loads only into clang-tidy ${version}, which LOGTIDY_CLANG_TIDY "
      "must name.\n${errors}Result: ${status}")
  elseif(others)
    message(FATAL_ERROR
      "logtidy_enable runs only logtidy's checks, but '${checks}' names others.")
  endif()
  # The compiler gives its own warnings, and Clang may not know their flags.
  set(${result} ${command} --quiet --extra-arg=-w PARENT_SCOPE)
endfunction()

function(logtidy_enable)
  cmake_parse_arguments(PARSE_ARGV 0 arg WARNINGS_AS_ERRORS "" CHECKS)
  if(NOT arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR
      "Usage: logtidy_enable(TARGET... [CHECKS GLOB...] [WARNINGS_AS_ERRORS])")
  endif()
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR
      "CMake runs clang-tidy only under its Ninja and Makefile generators.")
  endif()
  if(NOT arg_CHECKS)
    set(arg_CHECKS logtidy-* -logtidy-startup-noise)
  endif()
  list(JOIN arg_CHECKS "," checks)
  _logtidy_command(command "${checks}")
  if(arg_WARNINGS_AS_ERRORS)
    list(APPEND command --warnings-as-errors=logtidy-*)
  endif()

  foreach(target IN LISTS arg_UNPARSED_ARGUMENTS)
    get_target_property(type "${target}" TYPE)
    get_target_property(imported "${target}" IMPORTED)
    if(imported OR type MATCHES "INTERFACE_LIBRARY|UTILITY")
      message(FATAL_ERROR "logtidy_enable: '${target}' compiles nothing.")
    endif()
    foreach(property C_CLANG_TIDY CXX_CLANG_TIDY)
      get_target_property(present "${target}" ${property})
      if(present AND NOT present MATCHES "--load=[^;]*logtidy")
        message(FATAL_ERROR
          "logtidy_enable would replace the ${property} of '${target}'. Run "
          "logtidy::command from a custom target instead.")
      endif()
      set_property(TARGET "${target}" PROPERTY ${property} ${command})
    endforeach()
  endforeach()
endfunction()

cmake_policy(POP)
