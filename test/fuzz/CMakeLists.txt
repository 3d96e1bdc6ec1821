option(LOGTIDY_FUZZ "Build the fuzzers, which need Clang's libFuzzer" OFF)

add_library(fuzz_base INTERFACE)
target_link_libraries(fuzz_base INTERFACE logtidy_filter)

add_library(fuzz_replay OBJECT Harness.cpp Replay.cpp)
target_link_libraries(fuzz_replay PUBLIC fuzz_base)
# Only a fuzzer links it, but every build keeps it compiling.
add_library(fuzz_index_mutator OBJECT IndexMutator.cpp)
target_link_libraries(fuzz_index_mutator PRIVATE fuzz_base)

# Adds a test that replays Inputs/NAME through TARGET, and with LOGTIDY_FUZZ the
# program fuzz-NAME. The remaining arguments are the sources to instrument.
function(logtidy_add_fuzzer name target)
  add_executable(replay-${name} ${target})
  target_link_libraries(replay-${name} PRIVATE fuzz_replay)
  file(GLOB inputs CONFIGURE_DEPENDS "Inputs/${name}/*")
  add_test(NAME fuzz.${name} COMMAND replay-${name} ${inputs})
  if(NOT LOGTIDY_FUZZ)
    return()
  endif()

  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  add_executable(fuzz-${name} ${target} Harness.cpp ${ARGN})
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(fuzz-${name} PRIVATE
    ${sanitizers} -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  target_link_options(fuzz-${name} PRIVATE ${sanitizers})
  target_link_libraries(fuzz-${name} PRIVATE fuzz_base)
  # A second command for these sources would have them linted twice.
  set_target_properties(fuzz-${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

logtidy_add_fuzzer(format FormatTarget.cpp
  lib/sites/MessageText.cpp lib/vocabulary/Words.cpp)
logtidy_add_fuzzer(nvcc NvccTarget.cpp lib/compdb/Nvcc.cpp)
logtidy_add_fuzzer(command CommandTarget.cpp
  lib/compdb/DevicePass.cpp lib/compdb/Hipcc.cpp lib/compdb/Msvc.cpp
  lib/compdb/ParseCommand.cpp lib/compdb/Shell.cpp)
logtidy_add_fuzzer(config ConfigTarget.cpp
  tools/logtidy/plan/ConfigFile.cpp lib/support/Input.cpp)
logtidy_add_fuzzer(diff DiffTarget.cpp tools/logtidy/filter/Changes.cpp)
logtidy_add_fuzzer(options OptionsTarget.cpp
  lib/tidy/Settings.cpp lib/policy/Selection.cpp lib/sites/ArgumentRoles.cpp
  lib/fixes/Rewrites.cpp lib/loggers/Logger.cpp lib/vocabulary/Words.cpp)
logtidy_add_fuzzer(baseline BaselineTarget.cpp
  tools/logtidy/filter/Baseline.cpp lib/support/Input.cpp
  lib/support/Paths.cpp)
logtidy_add_fuzzer(index IndexTarget.cpp
  lib/policy/Assessment.cpp lib/policy/RepeatFacts.cpp lib/policy/RepeatPolicy.cpp
  lib/policy/RepeatRules.cpp lib/policy/RepeatVerdict.cpp
  lib/policy/StartupPolicy.cpp lib/solver/Heat.cpp lib/summary/Migration.cpp
  lib/solver/CallGraph.cpp
  lib/solver/Program.cpp lib/solver/Reach.cpp
  lib/solver/Steadiness.cpp lib/index/Index.cpp
  lib/index/Excerpt.cpp lib/index/IndexWriter.cpp
  lib/summary/SummaryIO.cpp)
logtidy_add_fuzzer(shard ShardTarget.cpp
  tools/logtidy/results/Conclusion.cpp lib/support/Paths.cpp
  tools/logtidy/results/Relocation.cpp tools/logtidy/results/Shard.cpp
  tools/logtidy/results/StoredResults.cpp
  tools/logtidy/results/UnitResult.cpp lib/summary/SummaryIO.cpp)
logtidy_add_fuzzer(log LogTarget.cpp
  lib/logs/Attribution.cpp lib/logs/Catalogue.cpp lib/logs/Counters.cpp
  lib/logs/Envelope.cpp lib/logs/Fit.cpp lib/logs/LogReader.cpp
  lib/logs/Matcher.cpp lib/logs/Pattern.cpp lib/logs/Prefix.cpp
  lib/logs/Profiler.cpp)
if(LOGTIDY_FUZZ)
  target_link_libraries(fuzz-index PRIVATE fuzz_index_mutator)
  # Logger.cpp includes the embedded entries.
  target_include_directories(fuzz-options PRIVATE "${PROJECT_BINARY_DIR}/lib/loggers")
endif()
