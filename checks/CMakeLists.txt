# The checks are an object library, so that the plugin and the tools share them.
add_library(logtidy_checks OBJECT
  Analysis.cpp
  IndexCache.cpp
  LogtidyCheck.cpp
  LogtidyModule.cpp
  OnceMisuseCheck.cpp
  OutOfScopeCheck.cpp
  RepeatCheck.cpp
  RepeatPolicy.cpp
  Reporter.cpp
  Settings.cpp
  StartupNoiseCheck.cpp
  StartupPolicy.cpp
  Verdict.cpp
  analysis/ArgumentRoles.cpp
  analysis/Body.cpp
  analysis/Callees.cpp
  analysis/Conditions.cpp
  analysis/Expansion.cpp
  analysis/Expressions.cpp
  analysis/Flags.cpp
  analysis/Flow.cpp
  analysis/Guards.cpp
  analysis/Identifiers.cpp
  analysis/Knowledge.cpp
  analysis/Locations.cpp
  analysis/LogCalls.cpp
  analysis/LogMacros.cpp
  analysis/Macros.cpp
  analysis/Message.cpp
  analysis/MessageText.cpp
  analysis/Pauses.cpp
  analysis/Purity.cpp
  analysis/Roles.cpp
  analysis/SiteFinder.cpp
  analysis/Summarizer.cpp
  analysis/Surroundings.cpp
  analysis/Unit.cpp
  analysis/Values.cpp
  analysis/Wording.cpp
  analysis/Wrappers.cpp
  analysis/scope/Accesses.cpp
  analysis/scope/DeadEnds.cpp
  analysis/scope/IntegerSet.cpp
  analysis/scope/NameFaults.cpp
  analysis/scope/ParseRecord.cpp
  analysis/scope/PathCondition.cpp
  analysis/scope/PathSearch.cpp
  analysis/scope/PointerFaults.cpp
  analysis/scope/StepGraph.cpp
  analysis/scope/TermReader.cpp
  analysis/scope/Terms.cpp
  analysis/scope/ValueFaults.cpp
  analysis/scope/Views.cpp
  analysis/scope/VisibleNames.cpp
  analysis/scope/WalkCalls.cpp
  analysis/scope/WrittenCode.cpp
  fixes/AssignFix.cpp
  fixes/GuardFix.cpp
  fixes/GuardRepair.cpp
  fixes/Includes.cpp
  fixes/Keys.cpp
  fixes/LevelFix.cpp
  fixes/MoveFix.cpp
  fixes/MovePlanner.cpp
  fixes/MoveText.cpp
  fixes/Rewrites.cpp
  loggers/BuiltinLoggers.cpp
  loggers/Logger.cpp
  loggers/MacroLoggers.cpp
  loggers/Vocabulary.cpp
  loggers/Words.cpp
  summary/CallGraph.cpp
  summary/Program.cpp
  summary/Reach.cpp
  summary/Steadiness.cpp
  summary/SummaryIO.cpp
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
